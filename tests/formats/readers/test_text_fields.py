"""Which field holds the text: a nested one, several, or one that has to be found."""

import csv
import json

import pytest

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


def test_an_old_record_keeps_its_own_field_under_a_name_that_is_now_written(files):
    old = files.write("a.jsonl", [{"text": "a", "detected_language": "Welsh", "toponyms": []}])
    assert json.loads(files.run(old, tagged=True).read_text())["detected_language"] == "Welsh"
    (row,) = csv.DictReader(files.run(old, "csv", tagged=True).read_text().splitlines())
    assert "Welsh" in row.values()
