"""CSV and TSV as spreadsheets save them."""

import csv
from collections import deque
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from geometo.errors import InputError
from geometo.formats.lines import (
    LONGEST_DOCUMENT,
    Idle,
    Line,
    Rejection,
    Unreadable,
    read_lines,
    source_name,
)

_DELIMITERS = ",;\t|"
# In a table of one column, a comma or a semicolon is part of the text.
_NO_DELIMITER = "\x1f"
_TITLE_LINES = 30
csv.field_size_limit(LONGEST_DOCUMENT)


class Record(NamedTuple):
    """The fields of one record, with the line where it starts and its text as it was read."""

    line: int
    fields: dict[str, Any]
    raw: str


def fold_header(header: str) -> str:
    return " ".join(header.replace("_", " ").casefold().split())


def read_table(
    lines: Iterator[Line | Idle], source: str, wanted: Sequence[str], remedy: str
) -> Iterator[Record | Rejection | Idle]:
    """The rows below the first line that has one of the `wanted` headers."""
    if not (found := _find_header(lines, wanted, remedy)):
        return
    header, delimiter = found
    feed = _Feed(lines)
    while line := feed.next():
        if isinstance(line, Idle):
            yield line
            continue
        raw, cells, fault = feed.row(line, delimiter, len(header))
        if any(cell.strip() for cell in cells[len(header) :]):
            fault = f"{len(cells)} cells under {len(header)} headers; quote a text that holds "
            fault += f"{delimiter!r}, and give every column a header"
        if fault:
            yield Rejection(source, line.number, fault, raw)
        elif any(cell.strip() for cell in cells):
            cells += [""] * (len(header) - len(cells))
            yield Record(line.number, dict(zip(header, cells, strict=False)), raw)


def read_rows(
    path: Path, wanted: Sequence[str], remedy: str, encoding: str = "utf-8"
) -> Iterator[tuple[int, dict[str, str]]]:
    """For a table of settings, where any bad row is an error."""
    try:
        for item in read_table(read_lines(path, encoding), source_name(path), wanted, remedy):
            if isinstance(item, Rejection):
                raise Unreadable(item.reason, item.line)
            if isinstance(item, Record):
                yield item.line, item.fields
    except Unreadable as error:
        reason = error.reason
        if "--encoding" in reason:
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
                return _distinct(cells), delimiter if len(cells) > 1 else _NO_DELIMITER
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


class _Feed:
    """Lines that can be put back, so that a stray quote costs its own row and no other."""

    def __init__(self, lines: Iterator[Line | Idle]) -> None:
        self._lines = lines
        self._returned: deque[Line] = deque()

    def next(self) -> Line | Idle | None:
        return self._returned.popleft() if self._returned else next(self._lines, None)

    def row(self, first: Line, delimiter: str, columns: int) -> tuple[str, list[str], str | None]:
        """The text of the row that starts at `first`, its cells, and what is wrong with it."""
        taken = [first]
        if fault := first.fault:
            return first.text, [], fault
        try:
            cells = next(csv.reader(self._texts(taken), delimiter=delimiter, strict=True), [])
            # Two stray quotes must not make one cell of the whole rows between them.
            tabs = {line.text.count("\t") for line in taken}
            if len(taken) > 1 and delimiter == "\t" and tabs == {columns - 1}:
                raise csv.Error
        except csv.Error:
            self._returned.extendleft(reversed(taken[1:]))
            # Tab-separated files are mostly written with no quoting at all.
            if delimiter in ("\t", _NO_DELIMITER):
                return first.text, first.text.rstrip("\r\n").split(delimiter), None
            return first.text, [], 'a quote is not closed; quote the whole cell and double each "'
        whole = Line(first.number, "".join(line.text for line in taken))
        return whole.text, cells, whole.fault

    def _texts(self, taken: list[Line]) -> Iterator[str]:
        yield taken[0].text
        size = len(taken[0].text)
        while size <= LONGEST_DOCUMENT and (line := self.next()):
            if isinstance(line, Line):
                taken.append(line)
                size += len(line.text)
                yield line.text
