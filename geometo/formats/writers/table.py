"""What the formats with typed columns share: rows wait in a spool until their types are known."""

import math
from collections.abc import Iterable, Iterator
from datetime import date, datetime
from decimal import Decimal
from pathlib import Path
from typing import Any

import orjson

from geometo.formats.json_values import Number, as_text, whole_characters
from geometo.formats.rows.base import Row, make_rows
from geometo.formats.settings import Inputs, WriteSettings
from geometo.formats.writer import WholeFileWriter
from geometo.records import Document

# Past this, a whole number would lose digits as a float.
_EXACT_IN_FLOAT = 1 << 53
_FLOAT_DIGITS = 17
_BATCH_BYTES = 8 << 20


class ZonedTime:
    """The type of a column of datetimes that have a time zone."""


_TYPES = {kind.__name__: kind for kind in (bool, int, float, str, date, datetime, ZonedTime)}


class TableWriter(WholeFileWriter):
    """The spool has a JSON array for each row, with dates and times as ISO 8601 text."""

    def __init__(self, settings: WriteSettings, inputs: Inputs) -> None:
        super().__init__(settings, inputs)
        self.rows = make_rows(settings, inputs)

    def write(self, document: Document) -> bytes:
        return self.spooled(self.rows.add(self.state, document))

    def finish(self) -> bytes:
        return self.spooled(self.rows.finish(self.state))

    def spooled(self, rows: Iterable[Row]) -> bytes:
        """The rows' lines of the spool. Notes what the input's own columns hold."""
        kinds = self.state.setdefault("kinds", {})
        lines = []
        for row in rows:
            for column in row.keys() - self.rows.types.keys():
                if (value := row[column]) is not None:
                    row[column], kind = _plain(value)
                    kinds.setdefault(column, {})[kind] = True
            lines.append(orjson.dumps(list(row.values()), option=orjson.OPT_APPEND_NEWLINE))
        return b"".join(lines)

    def column_types(self) -> dict[str, type]:
        """Each column's type, in order. An input's column of mixed values, or of none, is text."""
        types = {}
        for column in self.rows.columns(self.state):
            kinds = set(self.state.get("kinds", {}).get(column, ()))
            types[column] = self.rows.types.get(column) or _common_type(kinds)
        return types


def spooled_batches(spool: Path) -> Iterator[list[list[Any]]]:
    """The rows again, some megabytes at a time."""
    with spool.open("rb") as file:
        while lines := file.readlines(_BATCH_BYTES):
            yield list(map(orjson.loads, lines))


def _plain(value: object) -> tuple[object, str]:
    """The value for the spool, and its kind. A number that would lose digits becomes text."""
    if isinstance(value, Number):
        value = _number(value.digits)
    elif isinstance(value, Decimal):
        value = float(value) if Decimal(repr(float(value))) == value else str(value)
    if isinstance(value, datetime):
        return value.isoformat(), "ZonedTime" if value.tzinfo else "datetime"
    if isinstance(value, date):
        return value.isoformat(), "date"
    if isinstance(value, int) and abs(value) > _EXACT_IN_FLOAT:
        return (value, "long") if abs(value) < 1 << 63 else (str(value), "str")
    if isinstance(value, bool | int | float):
        return value, type(value).__name__
    return whole_characters(as_text(value)), "str"


def _number(digits: str) -> int | float | str:
    if digits.lstrip("-").isdecimal() and len(digits) <= 20:
        return int(digits)
    significant = digits.lower().partition("e")[0].strip("-0.").replace(".", "")
    fits = len(significant) <= _FLOAT_DIGITS and math.isfinite(float(digits))
    return float(digits) if fits else digits


def _common_type(kinds: set[str]) -> type:
    if kinds and kinds <= {"int", "long"}:
        return int
    if kinds == {"int", "float"}:
        return float
    if kinds == {"date", "datetime"}:
        return datetime
    return _TYPES[kinds.pop()] if len(kinds) == 1 else str
