"""An Excel workbook in which text stays text, and is never a formula, a link or a date."""

from collections.abc import Iterable
from datetime import date, datetime
from itertools import chain
from pathlib import Path
from typing import Any

import xlsxwriter
from xlsxwriter.exceptions import XlsxFileError

from geometo.errors import OutputError, OutputLimitError
from geometo.formats.rows.base import Row
from geometo.formats.writers.table import TableWriter, spooled_batches

# Excel's limits. One row is the header.
MOST_ROWS, _MOST_COLUMNS, _LONGEST_CELL = 1_048_575, 16_384, 32_767
# Excel keeps fifteen digits, so a longer id is written as text.
_LARGEST_WHOLE = 10**15 - 1
# Nor has it time zones or early dates, so those stay ISO 8601 text.
_FIRST_DATE = "1900-03-01"
_DATES: dict[type, str] = {date: "yyyy-mm-dd", datetime: "yyyy-mm-dd hh:mm:ss"}


class XlsxWriter(TableWriter):
    """Stops at the first row that a sheet cannot hold, not at the end of the run."""

    def spooled(self, rows: Iterable[Row]) -> bytes:
        rows = list(rows)
        self.state["rows"] = self.state.get("rows", 0) + len(rows)
        if self.state["rows"] > MOST_ROWS:
            raise OutputLimitError(
                f"a sheet of Excel holds {MOST_ROWS:,} rows, and there are more; "
                "write csv or parquet, or give `by='place'`"
            )
        for row in rows:
            _check_cells(row)
        return super().spooled(rows)

    def assemble(self, spool: Path, target: Path) -> None:
        options = {"constant_memory": True, "use_zip64": True, "tmpdir": str(spool.parent)}
        try:
            with xlsxwriter.Workbook(target, options) as book:
                self._fill(book, spool)
        except XlsxFileError as error:
            raise OutputError(f"the workbook cannot be written ({error})") from error

    def _fill(self, book: Any, spool: Path) -> None:
        sheet, columns = book.add_worksheet(self.settings.by.name), self.column_types()
        book.set_properties({"author": "geometo"})
        formats = {kind: book.add_format({"num_format": code}) for kind, code in _DATES.items()}
        date_formats = [formats.get(kind) for kind in columns.values()]
        sheet.set_row(0, cell_format=book.add_format({"bold": True}))
        sheet.set_column(0, len(columns) - 1, 18)
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, self.state["rows"], len(columns) - 1)
        for column, name in enumerate(columns):
            _write_cell(sheet, 0, column, name)
        for number, row in enumerate(chain.from_iterable(spooled_batches(spool)), 1):
            for column, value in enumerate(row):
                if value is None or value == "":
                    continue
                if (shown := date_formats[column]) and value >= _FIRST_DATE:
                    sheet.write_datetime(number, column, datetime.fromisoformat(value), shown)
                else:
                    _write_cell(sheet, number, column, value)


def _check_cells(row: Row) -> None:
    if len(row) > _MOST_COLUMNS:
        raise OutputLimitError(
            f"a sheet of Excel holds {_MOST_COLUMNS:,} columns; choose with `keep=`"
        )
    for column, value in row.items():
        if isinstance(value, str) and len(value) > _LONGEST_CELL:
            raise OutputLimitError(
                f"a cell of Excel holds {_LONGEST_CELL:,} characters, and one of {column!r} has "
                f"{len(value):,}; name the other fields in `keep=`, or write csv or parquet"
            )


def _write_cell(sheet: Any, row: int, column: int, value: str | float) -> None:
    if isinstance(value, bool):
        sheet.write_boolean(row, column, value)
    elif isinstance(value, int) and abs(value) > _LARGEST_WHOLE:
        sheet.write_string(row, column, str(value))
    elif not isinstance(value, str):
        sheet.write_number(row, column, value)
    elif value.startswith("<r>") and value.endswith("</r>"):
        # XlsxWriter would take this for its own markup, and copy it into the sheet unescaped.
        sheet.write_rich_string(row, column, value[0], value[1], value[2:])
    else:
        sheet.write_string(row, column, value)
