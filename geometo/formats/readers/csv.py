"""CSV and TSV as spreadsheets save them."""

import csv
from collections.abc import Iterator, Sequence
from pathlib import Path

from geometo.errors import InputError
from geometo.formats.csv_rows import NO_DELIMITER, RowCutter
from geometo.formats.entries import Entry, Idle, ReadNotes, Record, Rejection, Source, Unreadable
from geometo.formats.fields import TEXT, fold_header
from geometo.formats.lines import Line, read_lines
from geometo.formats.settings import ReadSettings

_DELIMITERS = ",;\t|"
_TITLE_LINES = 30


def read(source: Source, settings: ReadSettings, notes: ReadNotes) -> Iterator[Entry]:
    """A record for each row below the header that names the text's column."""
    lines = read_lines(source, settings.encoding, notes.advance)
    wanted = [settings.text_field or TEXT]
    return _read_table(lines, source.name, wanted, "choose one with `text_field=`")


def _read_table(
    lines: Iterator[Line | Idle], source: str, wanted: Sequence[str], remedy: str
) -> Iterator[Entry]:
    """The rows below the first line that has one of the `wanted` headers."""
    if not (found := _find_header(lines, wanted, remedy)):
        return
    header, delimiter = found
    cutter = RowCutter(lines, delimiter, len(header))
    while line := cutter.next_line():
        if isinstance(line, Idle):
            yield line
            continue
        raw, cells, fault = cutter.row(line)
        if fault:
            yield Rejection(source, line.number, fault, raw)
        elif any(cell.strip() for cell in cells):
            cells += [""] * (len(header) - len(cells))
            yield Record(line.number, dict(zip(header, cells, strict=False)), raw)


def read_rows(
    path: Path, wanted: Sequence[str], remedy: str, encoding: str = "utf-8"
) -> Iterator[tuple[int, dict[str, str]]]:
    """For a table of settings, where any bad row is an error."""
    source = Source.at(path)
    try:
        for item in _read_table(read_lines(source, encoding), source.name, wanted, remedy):
            if isinstance(item, Rejection):
                raise Unreadable(item.reason, item.line)
            if isinstance(item, Record):
                yield item.line, item.fields
    except Unreadable as error:
        reason = error.reason
        if "`encoding=" in reason:
            reason = "not UTF-8 text; save it as CSV UTF-8"
        raise InputError(f"{path}:{error.line}: {reason}") from error


def _find_header(
    lines: Iterator[Line | Idle], wanted: Sequence[str], remedy: str
) -> tuple[list[str], str] | None:
    """The header decides the delimiter too: it is the one under which a wanted cell appears."""
    folded = set(map(fold_header, wanted))
    widest: list[str] = []
    above = ""
    # The most filled cells under each delimiter, since the last blank line.
    widths = dict.fromkeys(_DELIMITERS, 0)
    for line in (line for line in lines if isinstance(line, Line)):
        if line.fault:
            raise Unreadable(line.fault, line.number)
        # A header cell may hold a line break, and leave its quote open.
        above = above + line.text if above.count('"') % 2 else line.text
        splits = [(_cells(above, delimiter), delimiter) for delimiter in _DELIMITERS]
        splits = [split for split in splits if above.count('"') % 2 == 0]
        splits.sort(key=lambda split: -len(split[0]))
        for cells, delimiter in splits:
            named = not folded.isdisjoint(map(fold_header, cells))
            if named and not _is_data(cells, widths[delimiter]):
                return _distinct(cells), delimiter if len(cells) > 1 else NO_DELIMITER
            width = len(_filled(cells))
            widths[delimiter] = width and max(widths[delimiter], width)
        if splits and len(filled := _filled(splits[0][0])) > len(widest):
            widest = filled
        if line.number >= _TITLE_LINES:
            break
    if not widest and not above.strip():
        return None
    present = ", ".join(cell.strip()[:40] for cell in widest[:30])
    raise Unreadable(f"no column {wanted[0]!r} among: {present}; {remedy}")


def _filled(cells: list[str]) -> list[str]:
    return list(filter(str.strip, cells))


def _is_data(cells: list[str], width_above: int) -> bool:
    """Whether a line only goes on with a table, as "1,text,Hello" does under "id,type,body"."""
    filled = _filled(cells)
    wordy = any(cell.strip()[0].isdigit() or len(cell.split()) > 2 for cell in filled)
    return 1 < len(filled) <= width_above and (wordy or len(filled) > 2)


def _cells(line: str, delimiter: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=delimiter), [])
    except csv.Error:
        return []


def _distinct(cells: list[str]) -> list[str]:
    """Names each column up to the last header, also where one is blank or repeated."""
    while not cells[-1].strip():
        cells = cells[:-1]
    header: dict[str, None] = {}
    for number, cell in enumerate(cells, 1):
        name = cell.strip() or f"column_{number}"
        while name in header:
            name += f"_{number}"
        header[name] = None
    return list(header)
