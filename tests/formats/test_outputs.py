"""Each format, read back by the programs that users read it with."""

import csv
import io
import json
import os
import pty

import duckdb
import pandas as pd
import pyogrio
import pytest
from hypothesis import given
from hypothesis import strategies as st

from geometo import Document
from geometo.formats.catalogue import OUTPUT_FORMATS
from geometo.formats.entries import STDIN, Source
from geometo.formats.settings import Inputs, WriteSettings
from geometo.formats.writer import make_writer
from geometo.formats.writers.jsonl import JsonlWriter

RECORDS = [
    {"id": 1, "text": "Moscow denied it, but floods hit Lima and Windhoek.", "zip": "00123"},
    {"id": 2, "text": "Nothing happened.", "zip": "=1+1", "tags": ["a"]},
    {"id": 3, "text": "The road from Lima to Qorvanteshlu is shut.", "Name": "late", "zip": "-5"},
]


@pytest.fixture
def tagged(geometo, parser):
    geometo.write("in.jsonl", RECORDS)
    documents = parser.pipe(Document(record["text"], fields=record) for record in RECORDS)
    return geometo.write("tagged.jsonl", b"".join(map(JsonlWriter().write, documents)))


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text, newline="")))


def test_jsonl_keeps_each_record_and_has_the_documented_keys(tagged):
    records = [json.loads(line) for line in tagged.read_text().splitlines()]
    toponyms = [toponym for record in records for toponym in record.pop("toponyms")]
    for record in records:
        del record["main_place"], record["detected_language"], record["paragraph_of"]
    assert records == RECORDS
    keys = "text start_char end_char span_score reading literal_score type place_status place"
    keys += " enclosing corrected dateline offset page field"
    assert {" ".join(toponym) for toponym in toponyms} == {keys}
    assert " ".join(toponyms[0]["place"]) == (
        "id name lat lon country_code country admin1 admin2 feature_code precision population score"
        " match country_iso3 admin1_code admin1_id admin2_id"
    )
    query = f"SELECT t.place.country_code FROM (SELECT unnest(toponyms) t FROM '{tagged}')"
    assert [code for (code,) in duckdb.sql(query).fetchall()] == ["RU", "PE", "NA", "PE", None]


@pytest.mark.parametrize("name", ["map.geojson", "map.geojsonl"])
def test_gdal_reads_the_literal_placed_mentions(geometo, tagged, name):
    result = geometo("export", tagged, "-o", name)
    assert "left out 1 associative and 1 without a place" in result.err
    meta, _, _, values = pyogrio.raw.read(geometo.folder / name)
    columns = {field: column.tolist() for field, column in zip(meta["fields"], values, strict=True)}
    assert columns["text"] == ["Lima", "Windhoek", "Lima"]
    assert columns["doc_id"] == ["1", "1", "3"]
    assert columns["doc_Name"] == [None, None, "late"]
    bounds = pyogrio.read_info(geometo.folder / name, force_total_bounds=True)["total_bounds"]
    assert bounds == pytest.approx((-77.03, -22.56, 17.08, -12.04), abs=0.02)


def test_duckdb_finds_a_main_place_after_many_records_with_none(tagged):
    placed, empty, _ = tagged.read_bytes().splitlines(keepends=True)
    tagged.write_bytes(empty * 30_000 + placed)
    query = f"SELECT count(main_place.lat) FROM read_json('{tagged}', sample_size = -1)"
    assert duckdb.sql(query).fetchall() == [(1,)]


def test_duckdb_reads_a_feature_sequence(geometo, tagged):
    geometo("export", tagged, "-o", "map.geojsonl", "--only", "associative")
    query = f"SELECT text FROM read_json('{geometo.folder}/map.geojsonl')"
    assert duckdb.sql(query).fetchall() == [("Moscow",)]


def test_csv_has_every_document_and_no_formula(geometo, tagged):
    geometo("export", tagged, "-o", "out.csv")
    path = geometo.folder / "out.csv"
    assert path.read_bytes().startswith(b"\xef\xbb\xbfdoc_id,text,")
    table = pd.read_csv(path, dtype={"zip": str}, keep_default_na=False, na_values=[""])
    assert table.doc_id.tolist() == [1, 1, 1, 2, 3, 3]
    assert table.zip.tolist() == ["00123"] * 3 + ["'=1+1", "-5", "-5"]
    assert table.lon.min() == pytest.approx(-77.03, abs=0.01)
    assert table.context[3] == "Nothing happened."
    assert duckdb.sql(f"SELECT count(*) FROM '{path}' WHERE country_code = 'NA'").fetchall() == [
        (1,)
    ]


def test_export_gives_what_tag_would_have(geometo, tagged):
    for form in ("jsonl", "csv", "geojson", "html", "pretty"):
        direct = geometo("tag", "in.jsonl", "--format", form, "--candidates", 0).out
        assert geometo("export", tagged, "--format", form).out == direct


def test_a_field_that_appears_late_in_a_pipe_is_not_lost(geometo, tagged):
    result = geometo("export", "--format", "csv", stdin=tagged.read_text())
    assert result.out.startswith("doc_id")
    assert rows_of(result.out)[-1]["other_fields"] == '{"Name":"late"}'


def test_keep_narrows_the_fields(geometo, tagged):
    rows = rows_of(geometo("export", tagged, "--format", "csv", "--keep", "text,tags").out)
    assert list(rows[3].items())[-2:] == [("doc_text", "Nothing happened."), ("tags", '["a"]')]
    assert "zip" not in rows[3]
    assert (
        "no field 'zap'" in geometo("export", tagged, "-o", "a.csv", "--keep", "zap", status=2).err
    )


def test_by_place_counts_mentions_and_documents(geometo, tagged):
    rows = rows_of(geometo("export", tagged, tagged, "--format", "csv", "--by", "place").out)
    assert [(r["text"], r["mentions"], r["literal_mentions"], r["documents"]) for r in rows] == [
        ("Lima", "4", "4", "4"),
        ("Moscow", "2", "0", "2"),
        ("Windhoek", "2", "2", "2"),
        ("Qorvanteshlu", "2", "2", "2"),
    ]
    assert rows[-1]["place_status"] == "no_match"


def test_only_and_no_resolve(geometo):
    result = geometo("tag", "--only", "associative", "--no-resolve", stdin=RECORDS[0]["text"])
    assert [(t["text"], t["place_status"], t["place"]) for t in result.toponyms] == [
        ("Moscow", "skipped", None)
    ]
    assert "a map needs places" in geometo("tag", "--no-resolve", "-o", "a.geojson", status=2).err


def test_a_reviewer_s_own_keys_survive_and_a_later_format_is_refused(geometo, tagged):
    record = json.loads(tagged.read_text().splitlines()[0])
    record["toponyms"][0]["note"] = "checked"
    assert geometo("resolve", stdin=json.dumps(record)).records == [record]
    record["toponyms"][0]["format"] = 2
    assert "upgrade geometo" in geometo("export", stdin=json.dumps(record), status=1).err


@pytest.mark.parametrize("form", [[], ["--format", "csv"], ["--format", "jsonl"]])
def test_a_terminal_is_shown_text_and_never_given_escapes(geometo, form):
    ours, theirs = pty.openpty()
    text = "Rain fell in Izmir today. See [bold]Rain[/bold] \x1b]0;title\x07\x9b2J"
    geometo("tag", *form, stdin=text, stdout=theirs)
    screen = os.read(ours, 65536).decode()
    assert "[bold]Rain[/bold]" in screen
    assert not any(escape in screen for escape in ("\x1b]", "\x07", "\x9b"))
    if not form:
        assert "\x1b[1;32mIzmir" in screen
        assert "38.41 N 27.14 E" in screen


@given(st.text(st.characters(codec="utf-8")), st.text(st.characters(codec="utf-8"), min_size=1))
def test_every_output_parses_whatever_the_text(parser, noise, key):
    text = f"{noise}\n\nFloods hit Lima."
    document = parser.parse(Document(text, noise, {key: noise, "text": text}))
    document.toponyms = document.toponyms[-1:]

    def written(form):
        writer = make_writer(WriteSettings(OUTPUT_FORMATS[form]), Inputs((Source.at(STDIN),)))
        return (writer.start() + writer.write(document) + writer.finish()).decode()

    (line,) = written("jsonl").splitlines()
    assert json.loads(line)["text"] == text
    assert json.loads(written("geojson"))["features"] == [json.loads(written("geojsonseq"))]
    (row,) = rows_of(written("csv"))
    assert row["doc_id"] in (noise, f"'{noise}")
    assert not any(cell.startswith(("=", "@")) for cell in (*row, *row.values()))
