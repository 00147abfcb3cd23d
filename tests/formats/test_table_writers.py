"""Parquet, xlsx and GeoPackage, each read back by another library."""

import io
import sys
from datetime import UTC, date, datetime
from decimal import Decimal

import duckdb
import geopandas
import openpyxl
import orjson
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pyogrio
import pytest

from geometo import Document, GeometoError
from geometo.formats.catalogue import OUTPUT_FORMATS, ROW_KINDS
from geometo.formats.json_values import Number, dumps
from geometo.formats.settings import Inputs, WriteSettings
from geometo.formats.writer import make_writer
from geometo.formats.writers import table, xlsx

TEXTS = ["Floods hit Lima and Qorvanteshlu.", "Nothing here.", "Windhoek denied it."]


@pytest.fixture
def write(parser, tmp_path):
    """Writes a document for each value of the fields, each by a new writer, as on resuming."""

    def run(name, by="mention", texts=None, **fields):
        texts = texts or ["To Oslo."] * len(next(iter(fields.values())))
        documents = [
            Document(text, str(n), {key: values[n] for key, values in fields.items()})
            for n, text in enumerate(texts)
        ]
        keep = tuple(fields) if ROW_KINDS[by].passes_fields else None
        settings = WriteSettings(OUTPUT_FORMATS[name], by=ROW_KINDS[by], keep=keep)
        writer, spool = make_writer(settings, Inputs()), tmp_path / "spool"
        with spool.open("wb") as file:
            for document in parser.pipe(documents):
                file.write(writer.write(document))
                state, writer = orjson.loads(dumps(writer.state)), make_writer(settings, Inputs())
                writer.state = state
            file.write(writer.finish())
        (target := tmp_path / f"out.{name}").unlink(missing_ok=True)
        writer.assemble(spool, target)
        return target

    return run


def test_each_holds_the_rows_of_the_csv(geometo):
    records = [{"text": text, "day": n, "lat": "x"} for n, text in enumerate(TEXTS)]
    geometo("tag", geometo.write("in.jsonl", records), "-o", "tagged.jsonl")
    for name in ("out.csv", "out.parquet", "out.xlsx", "out.gpkg"):
        geometo("export", "tagged.jsonl", "-o", name)
    folder, plain = geometo.folder, {"keep_default_na": False, "na_values": [""]}
    expected = pd.read_csv(folder / "out.csv", **plain)
    assert list(expected.country_code.dropna()) == ["PE", "NA"]
    # pandas reads a sheet's truth values as numbers where the column has gaps.
    sheet = pd.read_excel(folder / "out.xlsx", **plain)
    pd.testing.assert_frame_equal(sheet, expected, check_dtype=False)

    points = geopandas.read_parquet(folder / "out.parquet")
    assert points.drop(columns="geometry").to_csv() == expected.to_csv()
    assert list(points.geometry.isna()) == [False, True, True, False]
    assert (points.geometry[0].x, points.geometry[0].y) == (expected.lon[0], expected.lat[0])
    query = f"SELECT typeof(population), sum(day) FROM '{folder / 'out.parquet'}' GROUP BY 1"
    assert duckdb.sql(query).fetchall() == [("BIGINT", 3)]

    layer = geopandas.read_file(folder / "out.gpkg")
    assert (list(layer.text), layer.crs.to_epsg()) == (["Lima"], 4326)
    assert (layer.geometry[0], list(layer.columns)) == (points.geometry[0], list(points.columns))


def test_parquet_comes_back_with_its_types_in_every_shard(geometo):
    values = {
        "small": (7, pa.int8()),
        "large": (2**64 - 1, pa.uint64()),
        "price": (Decimal("1234567.1234567891"), pa.decimal128(20, 10)),
        "cents": (Decimal("1.50"), pa.decimal128(5, 2)),
        "then": (datetime(1850, 1, 2, tzinfo=UTC), pa.timestamp("us", "Europe/Oslo")),
        "when": (datetime(2020, 1, 2, 12, 0, 0, 5000, UTC), pa.timestamp("ms", "Asia/Tokyo")),
        "day": (date(1819, 4, 17), pa.date32()),
        "vector": ([0.1, 2.0], pa.list_(pa.float32())),
        "user": ({"tags": ["a"]}, pa.struct({"tags": pa.list_(pa.string())})),
        "geometry": (b"\x00\xff", pa.binary()),
    }
    columns = {name: pa.array([value, None], kind) for name, (value, kind) in values.items()}
    pq.write_table(pa.table({"text": TEXTS[:2], **columns}), geometo.folder / "in.parquet")
    for shard in (1, 2):
        geometo(
            "tag", "in.parquet", "--by=document", f"--shard={shard}/2", "-o", f"{shard}.parquet"
        )
    source, *shards = (pq.read_table(geometo.folder / f"{name}.parquet") for name in ("in", 1, 2))
    assert pa.concat_tables(shards).select(source.column_names).equals(source)


def test_a_refused_workbook_leaves_nothing_behind(geometo, parser):
    record = parser.parse("To Oslo." + " " * 20_000).to_dict()
    geometo.write("in.jsonl", [record] * 12 + [record | {"note": "x" * 40_000}])
    refusal = geometo("export", "in.jsonl", "--by=document", "-o", "out.xlsx", status=1)
    assert "--keep" in refusal.err
    assert [path.name for path in geometo.folder.iterdir()] == ["in.jsonl"]


def test_parquet_can_go_through_a_pipe(geometo):
    process = geometo.start("tag", "--format", "parquet")
    out, _ = process.communicate(b"To Oslo.")
    assert pq.read_table(io.BytesIO(out))["name"].to_pylist() == ["Oslo"]


@pytest.mark.parametrize("by", ROW_KINDS)
def test_the_schema_does_not_depend_on_what_was_found(write, by):
    full, empty = (pq.read_schema(write("parquet", by, texts)) for texts in (TEXTS, ["No."]))
    assert full == empty
    assert str(full.field("lat").type) == "double"
    assert pyogrio.read_info(write("gpkg", by, ["To Oslo."]))["features"] == 1
    assert "lat" in pd.read_excel(write("xlsx", by, ["No."]))


NOON = datetime(2020, 1, 2, 12)


@pytest.mark.parametrize(
    ("values", "kind", "stored"),
    [
        ([1, None, Number("1234567890123456789")], "int64", [1, None, 1234567890123456789]),
        ([1, Number("2.50"), Decimal("0.1")], "double", [1.0, 2.5, 0.1]),
        ([0.5, 2**60], "string", ["0.5", str(2**60)]),
        ([1, Number("9" * 30)], "string", ["1", "9" * 30]),
        ([1, True, "007", [1], "a\ud83d"], "string", ["1", "true", "007", "[1]", "a\ufffd"]),
        ([None], "string", [None]),
        ([True, None], "bool", [True, None]),
        ([date(1819, 4, 17)], "date32[day]", [date(1819, 4, 17)]),
        ([NOON, NOON.date()], "timestamp[us]", [NOON, datetime(2020, 1, 2)]),
        ([NOON.replace(tzinfo=UTC)], "timestamp[us, tz=UTC]", [NOON.replace(tzinfo=UTC)]),
    ],
)
def test_an_input_s_column_gets_a_type_that_holds_it_all(write, monkeypatch, values, kind, stored):
    monkeypatch.setattr(table, "_BATCH_BYTES", 1)
    column = pq.read_table(write("parquet", value=values))["value"]
    assert (str(column.type), column.to_pylist()) == (kind, stored)


def test_fields_may_have_the_names_of_a_geopackage_s_own_columns(write):
    layer = pyogrio.read_arrow(write("gpkg", FID=["a", "a"], geometry=["b", "c"], day=[NOON] * 2))[
        1
    ]
    assert (layer["FID"].to_pylist(), layer["geometry"].to_pylist()) == (["a", "a"], ["b", "c"])
    assert layer["day"][0].as_py().replace(tzinfo=None) == NOON


def test_a_missing_library_is_named(write, monkeypatch):
    monkeypatch.delitem(sys.modules, "geometo.formats.writers.gpkg", raising=False)
    monkeypatch.setitem(sys.modules, "pyogrio", None)
    with pytest.raises(GeometoError, match="gpkg needs pyogrio"):
        write("gpkg", n=[1])


def test_text_stays_text_in_a_workbook(write):
    notes = ["=1+1", "007", "1-2", "https://example.org", "<r>a & b</r>", " two\nlines "]
    days = [date(1819, 4, 17), date(2020, 1, 2), *[None] * 4]
    sheet = openpyxl.load_workbook(write("xlsx", note=notes, day=days, n=[2**60, *range(5)])).active
    note, day, number = (column[1:] for column in list(sheet.columns)[-3:])
    assert [(cell.value, cell.data_type, cell.hyperlink) for cell in note] == [
        (text, "s", None) for text in notes
    ]
    assert [cell.value for cell in day[:2]] == ["1819-04-17", datetime(2020, 1, 2)]
    assert [cell.value for cell in number[:2]] == [str(2**60), 0]


def test_what_a_sheet_cannot_hold_is_refused(write, monkeypatch):
    with pytest.raises(GeometoError, match="one of 'note' has 40,000"):
        write("xlsx", note=["x" * 40_000])
    monkeypatch.setattr(xlsx, "MOST_ROWS", 2)
    assert len(pd.read_excel(write("xlsx", n=[1, 2]))) == 2
    with pytest.raises(GeometoError, match="holds 2 rows"):
        write("xlsx", n=[1, 2, 3])
