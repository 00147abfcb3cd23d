"""One sheet of an Excel workbook, read row by row as the same table in CSV would be."""

import warnings
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime, time
from itertools import chain, islice
from typing import Any

import openpyxl
from openpyxl.utils.escape import unescape

from geometo.formats.entries import Damaged, Entry, ReadNotes, Record, Source, Unreadable
from geometo.formats.fields import CHOOSE_TEXT, TEXT, find_field, fold_header
from geometo.formats.headers import (
    TITLE_ROWS,
    HeaderSearch,
    column_names,
    likely_header,
    no_such_column,
)
from geometo.formats.json_values import as_text
from geometo.formats.settings import ReadSettings
from geometo.formats.text_column import AmbiguousText, with_text_column
from geometo.formats.whole_files import check_archive, parsing, seekable

_MOST_ROWS = 1 << 20

# openpyxl warns of each feature that it would lose on saving, which is never done here.
warnings.filterwarnings("ignore", module="openpyxl")


def read(source: Source, settings: ReadSettings, notes: ReadNotes) -> Iterator[Entry]:
    """The sheet that the user named, or else the first visible one that has a column of text."""
    with parsing("a workbook"), seekable(source, notes) as file:
        check_archive(file)
        with closing(openpyxl.load_workbook(file, read_only=True, data_only=True)) as book:
            sheets = _sheets(book, settings.sheet)
            title, entries = _first_table(sheets, settings, notes)
            if len(sheets) > 1:
                notes.remark(f"read only the sheet {title!r}; `sheet=` names another")
            for entry in entries:
                yield _with_text_as_text(entry, settings) if isinstance(entry, Record) else entry


def _sheets(book: Any, name: str | None) -> list[Any]:
    if name is None:
        return [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    for sheet in book.worksheets:
        if fold_header(sheet.title) == fold_header(name):
            return [sheet]
    raise Unreadable(f"no sheet {name!r} among: {', '.join(book.sheetnames)}; check `sheet=`")


def _first_table(
    sheets: list[Any], settings: ReadSettings, notes: ReadNotes
) -> tuple[str, Iterator[Entry]]:
    """A sheet that names the text's column goes before one where it has to be guessed."""
    wanted = settings.text_fields or (TEXT,)
    sheets = sorted(sheets, key=lambda sheet: _named_header(_opening(sheet), wanted) is None)
    failures = []
    for sheet in sheets:
        try:
            entries = with_text_column(_records(sheet, settings), settings, notes)
            if first := next(entries, None):
                return sheet.title, chain([first], entries)
        except Unreadable as error:
            failures.append(Unreadable(f"sheet {sheet.title!r}: {error.reason}"))
            if isinstance(error, AmbiguousText):
                raise failures[-1] from error
    if failures:
        raise failures[0]
    return "", iter(())


def _records(sheet: Any, settings: ReadSettings) -> Iterator[Record]:
    opening, wanted = _opening(sheet), settings.text_fields or (TEXT,)
    if not any(map(any, opening)):
        return
    index = _named_header(opening, wanted)
    if index is None and not settings.text_fields:
        index = likely_header(opening)
    if index is None:
        raise Unreadable(no_such_column(wanted[0], opening, CHOOSE_TEXT))
    header = column_names(opening[index])
    for number, values in enumerate(islice(_rows(sheet), index + 1, None), index + 2):
        if any(as_text(value).strip() for value in values):
            fields = dict.fromkeys(header) | dict(zip(header, values, strict=False))
            # A note beside the table is kept, though no header names it.
            for column, value in enumerate(values[len(header) :], len(header) + 1):
                if value is not None:
                    fields.setdefault(f"column_{column}", value)
            yield Record(number, fields, as_text(fields))


def _named_header(rows: list[list[str]], wanted: tuple[str, ...]) -> int | None:
    search = HeaderSearch(wanted)
    return next((index for index, cells in enumerate(rows) if search.is_header(cells)), None)


def _opening(sheet: Any) -> list[list[str]]:
    return [list(map(as_text, values)) for values in islice(_rows(sheet), TITLE_ROWS)]


def _rows(sheet: Any) -> Iterator[list[object]]:
    sheet.reset_dimensions()  # Many programs state them wrongly.
    for number, row in enumerate(sheet.iter_rows(values_only=True), 1):
        if number > _MOST_ROWS:
            raise Damaged(f"the sheet goes on past Excel's limit of {_MOST_ROWS:,} rows", number)
        yield list(map(_value, row))


def _value(value: object) -> object:
    if isinstance(value, str):
        return unescape(value)
    # Excel has no type for a day, other than its midnight.
    return value.date() if isinstance(value, datetime) and value.time() == time() else value


def _with_text_as_text(record: Record, settings: ReadSettings) -> Record:
    """Excel makes a number or a date of a text that looks like one."""
    for name in record.text_fields or settings.text_fields or (TEXT,):
        if (key := find_field(record.fields, name)) and record.fields[key] is not None:
            record.fields[key] = as_text(record.fields[key])
    return record
