"""Parquet, a few rows at a time. Values keep their types."""

from collections.abc import Iterator
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from geometo.formats.entries import Entry, ReadNotes, Record, Source, Unreadable
from geometo.formats.fields import find_field, missing_column
from geometo.formats.json_values import as_text
from geometo.formats.settings import ReadSettings
from geometo.formats.text_column import with_text_column
from geometo.formats.whole_files import parsing, seekable

_BATCH_ROWS, _BATCH_BYTES = 512, 4 << 20


def read(source: Source, settings: ReadSettings, notes: ReadNotes) -> Iterator[Entry]:
    """A record for each row. Its line is its number, from 1."""
    return with_text_column(_records(source, settings, notes), settings, notes)


def _records(source: Source, settings: ReadSettings, notes: ReadNotes) -> Iterator[Record]:
    with parsing("Parquet"), seekable(source) as file:
        # With a buffer, a row group is read page by page, and never held whole.
        table = pq.ParquetFile(file, buffer_size=1 << 20, pre_buffer=False)
        _check_columns(table.schema_arrow.names, settings)
        number = done = 0
        for batch in table.iter_batches(_batch_rows(table.metadata), use_threads=False):
            for fields in _in_microseconds(batch).to_pylist(maps_as_pydicts="strict"):
                number += 1
                yield Record(number, fields, as_text(fields))
            if notes.advance and source.is_file:
                share = source.path.stat().st_size * number // table.metadata.num_rows
                notes.advance(share - done)
                done = share


def _check_columns(names: list[str], settings: ReadSettings) -> None:
    """One message for the file is better than one for each row."""
    if len(set(names)) < len(names):
        raise Unreadable("two columns have the same name; rename one")
    tops = [name for path in settings.text_fields for name in (path, path.partition(".")[0])]
    if tops and not any(find_field(dict.fromkeys(names), name) for name in tops):
        raise Unreadable(missing_column(names, tops[0]))


def _batch_rows(metadata: Any) -> int:
    groups = map(metadata.row_group, range(metadata.num_row_groups))
    row_bytes = max((one.total_byte_size // max(one.num_rows, 1) for one in groups), default=0)
    return int(max(min(_BATCH_ROWS, _BATCH_BYTES // max(row_bytes, 1)), 1))


def _in_microseconds(batch: Any) -> Any:
    """Python's times hold no nanoseconds. pyarrow would give pandas' own types, or fail."""
    schema = pa.schema(field.with_type(_coarser(field.type)) for field in batch.schema)
    return batch if schema.types == batch.schema.types else batch.cast(schema, safe=False)


def _coarser(kind: Any) -> Any:
    if pa.types.is_struct(kind):
        return pa.struct(field.with_type(_coarser(field.type)) for field in kind)
    if pa.types.is_map(kind):
        return pa.map_(kind.key_field, kind.item_field.with_type(_coarser(kind.item_type)))
    if pa.types.is_list(kind) or pa.types.is_large_list(kind) or pa.types.is_fixed_size_list(kind):
        inner = _coarser(kind.value_type)
        return kind if inner == kind.value_type else pa.list_(kind.value_field.with_type(inner))
    if getattr(kind, "unit", None) != "ns":
        return kind
    if pa.types.is_timestamp(kind):
        return pa.timestamp("us", kind.tz)
    return pa.duration("us") if pa.types.is_duration(kind) else pa.time64("us")
