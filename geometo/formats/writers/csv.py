"""CSV that a spreadsheet opens as text and numbers, never as formulas."""

import codecs
import csv
import io
import re
from collections.abc import Iterable

from geometo.formats.json_values import as_text
from geometo.formats.rows.base import Row, make_rows
from geometo.formats.settings import Inputs, WriteSettings
from geometo.formats.writer import Writer
from geometo.records import Document

_FORMULA = re.compile(r"[\t\r]|\s*[=+\-@]")
_NUMBER = re.compile(r"[-+]?(?:\d+[.,]?\d*|\.\d+)(?:[eE][-+]?\d+)?")


class CsvWriter(Writer):
    """A file starts with a byte-order mark, for Excel; a pipe gets none."""

    def __init__(self, settings: WriteSettings, inputs: Inputs) -> None:
        super().__init__(settings, inputs)
        self._rows = make_rows(settings, inputs)

    def start(self) -> bytes:
        return codecs.BOM_UTF8 if self.settings.to_file else b""

    def write(self, document: Document) -> bytes:
        return self._lines(list(self._rows.add(self.state, document)))

    def finish(self) -> bytes:
        return self._lines(self._rows.finish(self.state))

    def _lines(self, rows: Iterable[Row]) -> bytes:
        writer = csv.writer(text := io.StringIO())
        # The header waits for the first record, which may name some of the columns.
        if not self.state.get("header"):
            writer.writerow(map(_cell, self._rows.columns(self.state)))
            self.state["header"] = True
        writer.writerows(
            [None if value is None else _cell(value) for value in row.values()] for row in rows
        )
        return text.getvalue().encode(errors="replace")


def _cell(value: object) -> object:
    if isinstance(value, str):
        return f"'{value}" if _FORMULA.match(value) and not _NUMBER.fullmatch(value) else value
    # Python would write a tiny float with an exponent, and NaN as a word.
    is_plain = type(value) is int or (type(value) is float and abs(value) >= 1e-4)
    return value if is_plain else as_text(value)
