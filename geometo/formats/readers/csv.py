"""CSV and TSV as spreadsheets save them."""

import csv
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path
from statistics import mode
from typing import NamedTuple

from geometo.errors import InputError
from geometo.formats.csv_rows import NO_DELIMITER, RowCutter
from geometo.formats.entries import Entry, Idle, ReadNotes, Record, Rejection, Source, Unreadable
from geometo.formats.fields import CHOOSE_TEXT, TEXT
from geometo.formats.headers import (
    TITLE_ROWS,
    HeaderSearch,
    column_names,
    filled,
    likely_header,
    no_such_column,
)
from geometo.formats.lines import Line, read_lines
from geometo.formats.settings import ReadSettings
from geometo.formats.text_column import with_text_column

_DELIMITERS = ",;\t|"


class _Header(NamedTuple):
    """`rest` are the lines below it that had to be read to find it."""

    cells: list[str]
    delimiter: str
    text: str
    rest: Sequence[Line] = ()

    @property
    def spaced(self) -> bool:
        return self.text.count(f"{self.delimiter} ") >= len(self.cells) - 1 > 0


def read(source: Source, settings: ReadSettings, notes: ReadNotes) -> Iterator[Entry]:
    """A record for each row below the header."""
    lines = read_lines(source, settings.encoding, notes.advance)
    wanted = settings.text_fields or (TEXT,)
    header = _find_header(lines, wanted, CHOOSE_TEXT, may_guess=not settings.text_fields)
    return with_text_column(_entries(lines, header, source), settings, notes)


def read_rows(
    path: Path, wanted: Sequence[str], remedy: str, encoding: str = "utf-8"
) -> Iterator[tuple[int, dict[str, str]]]:
    """For a table of settings, whose header has one of the `wanted`. Any bad row is an error."""
    source = Source.at(path)
    lines = read_lines(source, encoding)
    try:
        for item in _entries(lines, _find_header(lines, wanted, remedy), source):
            if isinstance(item, Rejection):
                raise Unreadable(item.reason, item.line)
            if isinstance(item, Record):
                yield item.line, item.fields
    except Unreadable as error:
        reason = error.reason
        if "`encoding=" in reason or "`input_format=" in reason:
            reason = "not UTF-8 text; save it as CSV UTF-8"
        raise InputError(f"{path}:{error.line}: {reason}") from error


def _entries(
    lines: Iterator[Line | Idle], header: _Header | None, source: Source
) -> Iterator[Entry]:
    if header is None:
        return
    names = column_names(header.cells)
    delimiter = header.delimiter if len(header.cells) > 1 else NO_DELIMITER
    cutter = RowCutter(chain(header.rest, lines), delimiter, len(names), header.spaced)
    while line := cutter.next_line():
        if isinstance(line, Idle):
            yield line
            continue
        raw, cells, fault = cutter.row(line)
        if fault:
            yield Rejection(source.name, line.number, fault, raw)
        elif filled(cells):
            cells += [""] * (len(names) - len(cells))
            yield Record(line.number, dict(zip(names, cells, strict=False)), raw)


def _find_header(
    lines: Iterator[Line | Idle], wanted: Sequence[str], remedy: str, may_guess: bool = False
) -> _Header | None:
    """The header decides the delimiter too: it is the one under which a wanted cell appears."""
    searches = {delimiter: HeaderSearch(wanted) for delimiter in _DELIMITERS}
    seen: list[Line] = []
    row = ""
    for line in islice((line for line in lines if isinstance(line, Line)), TITLE_ROWS):
        seen.append(line)
        # A header cell may hold a line break, and leave its quote open.
        row = row + line.text if row.count('"') % 2 else line.text
        if row.count('"') % 2 == 0 and not line.fault:
            splits = [_Header(_cells(row, mark), mark, row) for mark in _DELIMITERS]
            for split in sorted(splits, key=lambda split: -len(split.cells)):
                if searches[split.delimiter].is_header(split.cells):
                    return split
    if not filled([line.text for line in seen]):
        return None
    delimiter = max(_DELIMITERS, key=lambda delimiter: _regularity(_rows(seen, delimiter)))
    if may_guess and (guess := _guess_header(seen, delimiter)):
        return guess
    for line in seen:
        if line.fault:
            raise Unreadable(line.fault, line.number)
    rows = [cells for cells, _ in _rows(seen, delimiter)]
    raise Unreadable(no_such_column(wanted[0], rows, remedy))


def _guess_header(lines: list[Line], delimiter: str) -> _Header | None:
    """Under a lone name, commas that come and go are part of the text."""
    is_regular = _regularity(_rows(lines, delimiter))[0] == 1
    for mark in (delimiter,) if is_regular else (delimiter, NO_DELIMITER):
        rows = _rows(lines, mark)
        if (index := likely_header([cells for cells, _ in rows])) is not None:
            cells, end = rows[index]
            if not lines[end - 1].fault and (mark == delimiter or delimiter not in cells[0]):
                return _Header(cells, mark, lines[end - 1].text, lines[end:])
    return None


def _regularity(rows: list[tuple[list[str], int]]) -> tuple[float, int]:
    """The share of the later rows that have the usual number of cells, if over one, and that."""
    widths = [len(cells) for cells, _ in rows if filled(cells)]
    widths = widths[len(widths) // 3 :]
    usual = mode(widths or [0])
    return (widths.count(usual) / len(widths), usual) if usual > 1 else (0, 1)


def _rows(lines: list[Line], delimiter: str) -> list[tuple[list[str], int]]:
    """Each row's cells, and how many lines have been read at its end."""
    reader = csv.reader((line.text for line in lines), delimiter=delimiter, skipinitialspace=True)
    rows = []
    with suppress(csv.Error):
        for cells in reader:
            rows.append((cells, reader.line_num))
    return rows


def _cells(text: str, delimiter: str) -> list[str]:
    return next((cells for cells, _ in _rows([Line(1, text)], delimiter)), [])
