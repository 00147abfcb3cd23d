"""Which field holds the text: a nested one, several, or one that has to be found."""

import csv
import json

import pytest

from geometo.errors import OptionError
from geometo.runs.job import Job

STORY = {"id": 1, "Title": "Snow in Scotland", "body": "The road to Perth is shut.", "desk": "uk"}
BOTH = ("title", "body")


def test_a_path_leads_into_objects_and_lists(files):
    path = files.write("a.jsonl", [{"Tweet": {"parts": [{"full": "a"}]}, "user": {"id": 7}}])
    (document,) = files.read(path, text_fields=("tweet.parts.0.full",), id_field="user.id")
    assert (document.text, document.id) == ("a", "7")
    flat = files.write("a.csv", "tweet.full\nb\n")
    assert files.texts(flat, text_fields=("tweet.full",)) == ["b"]


def test_a_title_helps_to_place_the_body_and_offsets_are_each_field_s_own(files):
    output = files.run(files.write("a.jsonl", [STORY]), text_fields=BOTH)
    record = json.loads(output.read_text())
    found = record["toponyms"]
    assert [record[t["field"]][t["start_char"] : t["end_char"]] for t in found] == [
        "Scotland",
        "Perth",
    ]
    assert found[1]["place"]["country_code"] == "GB"


@pytest.mark.parametrize("form", ["jsonl", "csv", "geojson"])
@pytest.mark.parametrize("names", [BOTH, ("more.text",)])
def test_export_needs_no_field_named_again(files, names, form):
    records = [{"id": 0, "Title": "Rain", "more": None}, STORY | {"more": {"text": "Rain in Oslo"}}]
    source = files.write("a.jsonl", records)
    exported = files.run(files.run(source, text_fields=names), form, tagged=True).read_text()
    assert exported == files.run(source, form, text_fields=names).read_text()


def test_a_row_names_its_field_and_holds_neither_text(files):
    output = files.run(files.write("a.jsonl", [STORY]), "csv", text_fields=BOTH)
    _, row = csv.DictReader(output.read_text().splitlines())
    assert (row["field"], row["start_char"], row["desk"]) == ("body", "12", "uk")
    assert not {"Title", "body"} & set(row)


def test_one_of_several_fields_is_enough_but_one_that_no_record_has_is_noted(files):
    path = files.write("a.jsonl", [{"title": "a"}, {"other": "b"}])
    assert files.texts(path, text_fields=BOTH) == ["a\n\n", 2]
    assert files.notes.fields_found == {"title": True, "body": False}


FIRST, SECOND = "Floods close the roads", "Snow falls early, they say"


@pytest.mark.parametrize(
    "table",
    [
        f'ref,what,where\n1,{FIRST},Costa Rica\n2,"{SECOND}",Peru\n',
        f"Notes, week 2;\n;\nref;what\n1;{FIRST}\n\n2;{SECOND}\n",
        f"\twhat\n0\t{FIRST}\n1\t{SECOND}\n",
        f'ref, what\n1, {FIRST}\n2, "{SECOND}"\n',
        f"what\n{FIRST}\n{SECOND}\n",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_the_one_column_of_prose_is_taken_and_named(files, table, encoding):
    assert files.texts(files.write("a.csv", table.encode(encoding))) == [FIRST, SECOND]
    assert list(files.notes.remarks) == ["text taken from 'what'"]


def test_two_columns_of_prose_are_listed(files):
    path = files.write("a.csv", f"ref,title,lead\n1,{FIRST},{FIRST} again\n")
    assert "may be in 'title' or 'lead'; choose with --text-field" in files.refusal(path)


@pytest.mark.parametrize("table", [f"1,{FIRST}\n2,{FIRST}\n", f"{FIRST}\n{FIRST}\n"])
def test_a_table_with_no_header_does_not_lose_its_first_row(files, table):
    assert "no column 'text'" in files.refusal(files.write("a.csv", table))


def test_a_space_is_passed_over_before_a_quote_and_kept_before_a_text(files):
    path = files.write("a.csv", 'id,text\n1, "Oslo, Bern"\n2, Riga\n')
    assert files.texts(path) == ["Oslo, Bern", " Riga"]


def test_a_reviewer_s_key_outlives_a_release_that_takes_its_name(files):
    toponym = {"text": "Oslo", "start_char": 0, "end_char": 4, "page": "12r"}
    output = files.run(
        files.write("a.jsonl", [{"text": "Oslo", "toponyms": [toponym]}]), tagged=True
    )
    assert json.loads(output.read_text())["toponyms"][0]["page"] == "12r"


@pytest.mark.parametrize("name", ["main_place", "detected_language", "paragraph_of"])
@pytest.mark.parametrize("value", ["Welsh", None, {"name": "Conwy"}])
@pytest.mark.parametrize("was_tagged", [False, True])
def test_the_user_s_field_keeps_a_name_that_we_write_too(files, name, value, was_tagged):
    record = {"id": "a", "text": "Floods hit Lima.", name: value}
    if was_tagged:
        record["toponyms"] = [{"start_char": 11, "end_char": 15}]
    first = files.run(files.write("a.jsonl", [record]), tagged=was_tagged)
    written = json.loads(first.read_text())
    assert (written[name], f"geometo_{name}" in written) == (value, True)
    assert json.loads(files.run(first, tagged=True).read_text()) == written
    (document,) = files.read(first, tagged=True)
    assert document.to_dict() == written
    if not was_tagged:
        assert (document.main_place.name, document.detected_language) == ("Lima", "en")
    (row,) = csv.DictReader(files.run(first, "csv", tagged=True).read_text().splitlines())
    assert (row.get(name) == "Welsh", f"geometo_{name}" in row) == (value == "Welsh", False)


def test_jsonl_with_one_field_of_prose_needs_no_name(files):
    story = "Floods hit the north."
    records = [{"id": 1, "body": story}] * 100 + [{"text": "Rain."}, {"id": 2}]
    assert files.texts(files.write("a.jsonl", records)) == [*[story] * 100, "Rain.", 102]
    assert list(files.notes.remarks) == ["text taken from 'body'"]


@pytest.mark.parametrize("lacking", [{"deleted": 1}, {"a": "One two three", "b": "Uno dos tres"}])
def test_a_line_of_jsonl_with_no_text_costs_no_other(files, lacking):
    path = files.write("a.jsonl", [lacking] * 101 + [{"text": "Rain."}])
    assert files.texts(path) == [*range(1, 102), "Rain."]


@pytest.mark.parametrize("indent", [None, 2])
def test_records_inside_an_answer_of_an_api_are_pointed_out(files, indent):
    answer = {"status": "ok", "articles": [{"text": "Rain in Oslo."}]}
    path = files.write("a.json", json.dumps(answer, indent=indent))
    assert "jq -c '.[\"articles\"][]'" in files.refusal(path)


@pytest.mark.parametrize("name", ["a.txt", "a.html"])
def test_a_text_field_is_not_ignored_where_there_are_no_fields(files, name):
    inputs = files.inputs(files.write(name, "id\tbody\n1\tRain"), text_fields=("body",))
    with pytest.raises(OptionError, match="input_format='csv'"):
        Job(inputs).check()
