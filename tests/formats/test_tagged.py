"""Tagged JSONL is checked where it is read."""

import copy
import json
import tempfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from geometo import Document
from geometo.formats.catalogue import OUTPUT_FORMATS, ROW_KINDS
from geometo.formats.entries import STDIN, Source
from geometo.formats.reading import read_inputs
from geometo.formats.settings import Inputs, ReadSettings, WriteSettings
from geometo.formats.writer import make_writer
from geometo.formats.writers.jsonl import JsonlWriter

LIMA = {"id": "own:1", "name": "Lima", "lat": -12.0, "lon": -77.0, "precision": "city", "score": 1}
TOPONYM = {"text": "Lima", "start_char": 3, "end_char": 7, "place": LIMA}
TEXT_OUTPUTS = [
    WriteSettings(form, by=by)
    for form in OUTPUT_FORMATS.values()
    for by in list(ROW_KINDS.values())[: None if form.flat else 1]
    if form.name in ("jsonl", "csv", "geojson", "html", "pretty")
]


def read(*records):
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "a.jsonl")).write_text("\n".join(map(json.dumps, records)))
        return list(read_inputs(Inputs((Source.at(path),), ReadSettings(tagged=True))))


def test_keys_that_a_file_lacks_take_their_defaults():
    (document,) = read({"text": "To Lima", "toponyms": [TOPONYM]})
    (toponym,) = document.toponyms
    assert (toponym.text, toponym.place_status, toponym.place.country) == ("Lima", "resolved", None)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"place_status": "documents"}, '`place_status` is "documents"; make it one of resolved'),
        ({"place_status": "no_match"}, "has a place, but"),
        ({"span_score": "high"}, "make it a number"),
        ({"place": LIMA | {"lat": 91}}, "off the globe"),
        ({"place": LIMA | {"id": None}}, "`id` is missing or null"),
        ({"candidates": [LIMA | {"precision": "town"}]}, "`precision`"),
    ],
)
def test_a_wrong_value_is_named(change, cause):
    (rejection,) = read({"text": "To Lima", "toponyms": [TOPONYM | change]})
    assert cause in rejection.reason


def slots(value):
    """Each container and key in a JSON value."""
    keys = value if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from slots(value[key])


SCALARS = st.sampled_from([None, True, 0, 7, -1, 0.5, 1e300, 1e999, 10**30, "", "city", "\ud83d"])
VALUES = SCALARS | st.lists(SCALARS, max_size=2) | st.dictionaries(st.just("id"), SCALARS)


@given(VALUES)
def test_any_value_anywhere_is_rejected_or_can_be_written(parser, value):
    text = "Floods hit Lima."
    whole = json.loads(JsonlWriter().write(parser.parse(Document(text, fields={"text": text}))))
    records = []
    for number, _ in enumerate(slots(whole)):
        container, key = list(slots(record := copy.deepcopy(whole)))[number]
        container[key] = value
        records.append(record)
    items = read(*records)
    assert len(items) == len(records)
    documents = [item for item in items if isinstance(item, Document)]
    for settings in TEXT_OUTPUTS:
        writer = make_writer(settings, Inputs((Source.at(STDIN),)))
        writer.start()
        placed = [one for one in documents if all(t.place for t in one.toponyms)]
        for document in placed if settings.format.needs_place else documents:
            writer.write(document)
        writer.finish()


def test_a_record_with_no_toponyms_has_its_text_where_the_others_have():
    url = "https://example.org/a-long-address"
    documents = read(
        {"url": url, "body": None, "toponyms": []},
        {"url": url, "body": "Rain.", "toponyms": []},
        {"url": url, "body": "To Lima", "toponyms": [TOPONYM]},
        {"body": None, "toponyms": []},
    )
    assert [document.text for document in documents] == ["", "Rain.", "To Lima", ""]


@pytest.mark.parametrize("source", ["a.jsonl", "-"])
def test_a_null_text_does_not_make_the_text_a_column(geometo, source):
    records = [{"body": None, "toponyms": []}, {"body": "To Lima", "toponyms": [TOPONYM]}]
    stored = geometo.write("a.jsonl", records).read_text()
    header, *rows = geometo("export", source, "--format", "csv", stdin=stored).out.splitlines()
    assert ("body" in header, len(rows)) == (False, 2)


@pytest.mark.parametrize("key", ["corrected", "enclosing", "dateline", "page"])
def test_a_reviewer_s_key_is_kept_though_a_later_release_has_one_of_that_name(key):
    (document,) = read({"text": "To Lima", "toponyms": [TOPONYM | {key: "by Ana"}]})
    assert json.loads(JsonlWriter().write(document))["toponyms"][0][key] == "by Ana"
