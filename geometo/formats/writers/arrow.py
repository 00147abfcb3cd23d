"""Spooled rows as Arrow batches with a point for each row, for Parquet and GeoPackage."""

import struct
from collections.abc import Iterable, Iterator
from datetime import date, datetime
from pathlib import Path
from typing import Any

import orjson
import pyarrow as pa

from geometo.formats.json_values import as_text
from geometo.formats.writers.table import ZonedTime, spooled_batches

_ARROW_TYPES = {
    str: pa.string(),
    int: pa.int64(),
    float: pa.float64(),
    bool: pa.bool_(),
    date: pa.date32(),
    datetime: pa.timestamp("us"),
    ZonedTime: pa.timestamp("us", "UTC"),
}
BINARY_TYPES = (pa.binary(), pa.large_binary())
# Well-known binary: little-endian, the type of a point, x and y.
_POINT = struct.Struct("<BIdd")


def unused_name(name: str, columns: Iterable[str]) -> str:
    """`name`, with underscores added while a column has it in any letter case."""
    taken = {column.casefold() for column in columns}
    while name in taken:
        name += "_"
    return name


def arrow_schema(types: dict[str, type]) -> pa.Schema:
    """The columns, and last the geometry."""
    fields = [(name, _ARROW_TYPES[kind]) for name, kind in types.items()]
    return pa.schema([*fields, (unused_name("geometry", types), pa.binary())])


def arrow_batches(spool: Path, schema: pa.Schema) -> Iterator[pa.RecordBatch]:
    """The geometry is null where `lat` is."""
    for rows in spooled_batches(spool):
        columns = dict(zip(schema.names[:-1], zip(*rows, strict=True), strict=True))
        points = [
            None if lat is None else _POINT.pack(1, 1, lon, lat)
            for lon, lat in zip(columns["lon"], columns["lat"], strict=True)
        ]
        arrays = map(_array, columns.values(), schema.types)
        yield pa.record_batch([*arrays, pa.array(points, pa.binary())], schema=schema)


def _array(values: Any, kind: pa.DataType) -> pa.Array:
    """The spool holds nested values as JSON, and bytes in hexadecimal."""
    if kind in BINARY_TYPES:
        values = [None if one is None else bytes.fromhex(one) for one in values]
    if pa.types.is_timestamp(kind):
        values = [None if one is None else datetime.fromisoformat(one) for one in values]
    if pa.types.is_nested(kind):
        values = [None if one is None else orjson.loads(one) for one in values]
    try:
        return pa.array(values, kind)
    except (pa.ArrowTypeError, pa.ArrowInvalid):  # Mixed values, dates or decimals.
        return pa.array(
            [None if one is None else as_text(one) for one in values], pa.string()
        ).cast(kind)
