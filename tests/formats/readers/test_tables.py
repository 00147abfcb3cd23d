"""Parquet, workbooks and JSON."""

import gzip
import json
import re
import zipfile
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, date, datetime
from decimal import Decimal

import docx
import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given
from hypothesis import strategies as st

from geometo.errors import InputError
from geometo.formats.json_stream import JsonStream
from geometo.runs.destination import Targets
from geometo.runs.job import Job, Stage

PROSE = "Floods close the roads"


def test_parquet_keeps_its_types(files):
    moment = datetime(2020, 1, 2, 3, tzinfo=UTC)
    columns = {
        "id": [2**62, 2],
        "post": [{"body": "Rain in Oslo"}, None],
        "at": pa.array([moment] * 2, pa.timestamp("ns", "UTC")),
        "day": [date(2020, 1, 2)] * 2,
        "cost": [Decimal("1.10"), None],
        "share": [float("nan"), 0.5],
        "shape": [b"\x01\xff", None],
    }
    pq.write_table(pa.table(columns), path := files.folder / "a.parquet", row_group_size=1)
    first, second = files.run(path, text_fields=("post.body",)).read_text().splitlines()
    assert first.startswith(
        f'{{"id":{2**62},"post":{{"body":"Rain in Oslo"}},"at":"2020-01-02T03:00:00+00:00",'
        '"day":"2020-01-02","cost":1.10,"share":null,"shape":"01ff","toponyms":[{"text":"Oslo"'
    )
    assert json.loads(second)["toponyms"] == []
    table = files.run(path, "csv", text_fields=("post.body",)).read_text()
    assert ",2020-01-02T03:00:00+00:00,2020-01-02,1.10,,01ff" in table


def test_parquet_with_a_uuid_and_nanoseconds_inside_other_types(files):
    times = pa.timestamp("ns")
    columns = {
        "id": pa.array([bytes(16)], pa.uuid()),
        "text": ["Rain"],
        "seen": pa.array([[1]], pa.large_list(times)),
        "by": pa.array([[("ann", 1)]], pa.map_(pa.string(), times)),
    }
    pq.write_table(pa.table(columns), path := files.folder / "a.parquet")
    (document,) = files.read(path)
    assert document.id == "00000000-0000-0000-0000-000000000000"
    assert document.fields["seen"] == [document.fields["by"]["ann"]] == [datetime(1970, 1, 1)]


def test_parquet_that_is_compressed_cut_short_or_lacks_the_column(files):
    pq.write_table(pa.table({"note": [PROSE] * 2000}), path := files.folder / "a.parquet")
    whole = path.read_bytes()
    assert files.texts(files.write("a.parquet.gz", gzip.compress(whole))) == [PROSE] * 2000
    assert "among: note" in files.refusal(path, text_fields=("body",))
    assert "cannot be read as Parquet" in files.refusal(files.write("b.parquet", whole[:-9]))


def workbook(files, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(path := files.folder / "a.xlsx")
    return path


@pytest.mark.parametrize("name", ["Text", "What happened"])
def test_a_sheet_as_people_keep_it(files, name):
    rows = [["Incidents"], [], ["ID", "Day", name], ["007", date(2020, 1, 2), f"{PROSE}_x000D_"]]
    rows += [[], [8, None, 1914], [9, None, f"{PROSE} in the north", None, "check"]]
    path = workbook(files, About=[["Compiled in 2020"]], Log=rows)
    found = [(one.id, one.text) for one in files.read(path)]
    assert found == [("007", f"{PROSE}\r"), ("8", "1914"), ("9", f"{PROSE} in the north")]
    assert "read only the sheet 'Log'; `sheet=` names another" in files.notes.remarks
    first, _, last = map(json.loads, files.run(path).read_text().splitlines())
    assert (first["Day"], last["column_5"]) == ("2020-01-02", "check")


def test_a_sheet_is_named_in_any_letter_case(files):
    path = workbook(files, One=[["text"], ["a"]], Two=[["text"], ["b"]])
    assert files.texts(path, sheet="two") == ["b"]
    assert "among: One, Two; check --sheet" in files.refusal(path, sheet="three")


@pytest.mark.parametrize("name", ["a.xlsx", "a.docx"])
def test_an_archive_that_swells_is_refused_unopened(files, name):
    with zipfile.ZipFile(path := files.folder / name, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("part.xml", bytes(65 << 20))
    assert "past the limit of 64 MB" in files.refusal(path)
    assert "password" in files.refusal(files.write(name, b"\xd0\xcf\x11\xe0" + bytes(600)))


RECORDS = [{"id": 1, "text": "a"}, {"id": 2, "text": 'b ]}"\n'}]
FEATURES = [
    {"type": "Feature", "id": one["id"], "geometry": None, "properties": {"text": one["text"]}}
    for one in RECORDS
]


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize(
    "values",
    [
        [RECORDS],
        RECORDS,
        [{"type": "FeatureCollection", "crs": {"type": "name"}, "features": FEATURES}],
        [{"bbox": [0, 0, 1, 1], "features": FEATURES, "type": "FeatureCollection"}],
        FEATURES,
    ],
    ids=["array", "objects", "collection", "sorted collection", "features"],
)
def test_json_as_programs_save_it(files, values, indent):
    path = files.write("a.json", "\n".join(json.dumps(one, indent=indent) for one in values))
    assert [{"id": int(one.id), "text": one.text} for one in files.read(path)] == RECORDS


def test_a_bad_item_costs_no_other_and_a_cut_array_is_reported(files):
    assert files.texts(files.write("a.json", '[{"text": "a"},\n5,\n{"text": "b"}]')) == [
        "a",
        2,
        "b",
    ]
    assert files.texts(files.write("a.json", '{"text": "a",\n{"text": "b"}\n')) == [1, "b"]
    assert "a.json:2: not valid JSON, or cut" in files.refusal(
        files.write("a.json", '[{"text": "a"},\n{"text": "b')
    )


VALUES = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=6,
)


@given(st.lists(VALUES, max_size=4), st.integers(1, 9))
def test_values_are_the_same_wherever_the_text_is_cut(values, size):
    text = json.dumps(values)
    stream = JsonStream(text[at : at + size] for at in range(0, len(text), size))
    stream.expect("[")
    assert [stream.value().text for _ in stream.members("]")] == list(map(json.dumps, values))


def many_rows(files, suffix):
    rows = [{"id": number, "note": f"{PROSE} on day {number}"} for number in range(9)]
    if suffix == "xlsx":
        return workbook(files, Log=[list(rows[0]), *(list(row.values()) for row in rows)])
    if suffix == "parquet":
        pq.write_table(pa.Table.from_pylist(rows), files.folder / "a.parquet", row_group_size=4)
        return files.folder / "a.parquet"
    items = "".join(f"<item><title>{row['note']}</title></item>" for row in rows)
    feed = f'<rss version="2.0"><channel>{items}</channel></rss>'
    return files.write(f"a.{suffix}", feed if suffix == "rss" else json.dumps(rows))


@pytest.mark.parametrize("suffix", ["parquet", "xlsx", "json", "rss"])
def test_a_shard_that_is_resumed_gives_its_own_records_once(files, suffix):
    inputs = replace(files.inputs(many_rows(files, suffix)), shard=(1, 2))
    job = Job(inputs, targets=Targets(output := files.folder / "out.jsonl"), resume=True)
    seen = []

    def run(batches):
        for batch in batches:
            seen.extend(document.text[-1] for document in batch)
            if len(seen) == 2:
                raise KeyboardInterrupt
            yield batch

    with pytest.raises(KeyboardInterrupt):
        job.run(Stage(run, batch_chars=1), pytest.fail)
    job.run(Stage(run, batch_chars=1), pytest.fail)
    assert "".join(seen) == "022468"
    assert "".join(re.findall(r'day (\d)","toponyms"', output.read_text())) == "02468"


@pytest.mark.parametrize("kind", ["outside", "swelling"])
@pytest.mark.parametrize("suffix", ["xlsx", "docx"])
def test_entities_in_an_office_file_give_nothing(files, suffix, kind):
    path = workbook(files, Log=[["text"], ["MARK"]])
    if suffix == "docx":
        (document := docx.Document()).add_paragraph("To MARK")
        document.save(path := files.folder / "a.docx")
    entities = f'<!ENTITY e9 SYSTEM "{files.write("secret", "Oslo").as_uri()}">'
    if kind == "swelling":
        steps = (f'<!ENTITY e{n} "{f"&e{n - 1};" * 10}">' for n in range(1, 10))
        entities = '<!ENTITY e0 "Oslo">' + "".join(steps)
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(path, "w") as archive:
        for name, part in parts.items():
            if b"MARK" in part:
                body = re.sub(rb"<\?xml.*?\?>", b"", part).replace(b"MARK", b"&e9;")
                part = f"<!DOCTYPE a [{entities}]>".encode() + body
            archive.writestr(name, part)
    with suppress(InputError):
        assert "Oslo" not in str(files.texts(path))
