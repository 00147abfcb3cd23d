"""Cuts the lines of a CSV file into rows, so that a stray quote costs its own row and no other."""

import csv
import re
from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from geometo.formats.entries import Idle
from geometo.formats.lines import LONGEST_DOCUMENT, TOO_LONG, Line

# In a table of one column, a comma or a semicolon is part of the text.
NO_DELIMITER = "\x1f"
# How far the end of a broken row is looked for.
_REACH_LINES = 1000
_STRAY_QUOTE = 'a quote is stray or not closed; quote the whole cell and double each "'
csv.field_size_limit(LONGEST_DOCUMENT)


class CutRow(NamedTuple):
    """A row's text as it was read, its cells, and what is wrong with it."""

    raw: str
    cells: list[str]
    fault: str | None


class RowCutter:
    """Holds the lines below a header of so many `columns`, which is `spaced` if typed as "a, b"."""

    def __init__(
        self, lines: Iterator[Line | Idle], delimiter: str, columns: int, spaced: bool
    ) -> None:
        self._lines, self._delimiter, self._columns = lines, delimiter, columns
        self._returned: deque[Line] = deque()
        mark = re.escape(delimiter)
        self._spaced = spaced
        self._spaced_quote = re.compile(rf'(?:[^"]|"[^"]*+")*?{mark} +"')
        self._opens_cell = re.compile(rf'(?:^|{mark} *)"(?!{mark}|\s*$)')
        self._padded_cell = re.compile(rf'("(?:[^"]|"")*+") *(?={mark}|[\r\n]*$)')
        self._closes_cell = re.compile(rf'"(?:{mark}|\s*$)')

    def next_line(self) -> Line | Idle | None:
        """The line that the next row starts at; None at the end."""
        return self._returned.popleft() if self._returned else next(self._lines, None)

    def row(self, first: Line) -> CutRow:
        """The row that starts at `first`. A broken one takes all its lines with it."""
        if len(first.text) > LONGEST_DOCUMENT:
            return CutRow(first.text, [], TOO_LONG)
        taken = [first]
        try:
            cells = self._cells(taken)
        except csv.Error:
            self._put_back(taken[1:])
            taken = [first]
            if (unpadded := self._without_padding(first)) is None:
                return self._misquoted(first)
            cells = unpadded
        if any(cell.strip() for cell in cells[self._columns :]):
            fault = f"{len(cells)} cells under {self._columns} headers; quote a text that holds "
            fault += f"{self._delimiter!r}, and give every column a header"
            if '"' in first.text:
                taken += self._rest_of_broken_row(first)
            return CutRow(_joined(taken), [], fault)
        whole = Line(first.number, _joined(taken))
        return CutRow(whole.text, cells, whole.fault)

    def _cells(self, taken: list[Line]) -> list[str]:
        cells = self._first_row(self._texts(taken), taken[0])
        # Two stray quotes must not make one cell of the whole rows between them.
        if len(taken) > 1 and self._delimiter == "\t" and all(map(self._is_full, taken)):
            raise csv.Error
        return cells

    def _without_padding(self, line: Line) -> list[str] | None:
        """The cells of a line whose only fault is a space after a closing quote."""
        try:
            return self._first_row([self._padded_cell.sub(r"\1", line.text)], line)
        except csv.Error:
            return None

    def _first_row(self, texts: Iterable[str], first: Line) -> list[str]:
        reader = csv.reader(
            texts,
            delimiter=self._delimiter,
            strict=True,
            # Elsewhere a cell keeps the space that it starts with, so that offsets hold.
            skipinitialspace=self._spaced or bool(self._spaced_quote.match(first.text)),
        )
        return next(reader, [])

    def _misquoted(self, first: Line) -> CutRow:
        unquoted = CutRow(first.text, first.text.rstrip("\r\n").split(self._delimiter), first.fault)
        if self._delimiter == NO_DELIMITER:
            return unquoted
        rest = self._rest_of_broken_row(first)
        # Tab-separated files are mostly written with no quoting at all.
        if self._delimiter == "\t" and all(map(self._is_full, rest)):
            self._put_back(rest)
            if not any(cell.strip() for cell in unquoted.cells[self._columns :]):
                return unquoted
            rest = []
        return CutRow(_joined([first, *rest]), [], first.fault or _STRAY_QUOTE)

    def _rest_of_broken_row(self, first: Line) -> list[Line]:
        """Up to the quote that closes its cell or, if none does, to what looks like a new row."""
        ahead: list[Line] = []
        while len(ahead) < _REACH_LINES and (line := self.next_line()):
            if isinstance(line, Idle):
                break
            ahead.append(line)
            if self._opens_cell.search(line.text) and self._starts_like(line, first):
                break
            if self._closes_cell.search(line.text) and not self._opens_cell.search(line.text):
                return ahead
        starts = (n for n, line in enumerate(ahead) if self._starts_like(line, first))
        end = next(starts, len(ahead))
        self._put_back(ahead[end:])
        return ahead[:end]

    def _starts_like(self, line: Line, first: Line) -> bool:
        """Whether a line has cells, and starts as the broken row does, and not as prose goes on."""
        (ours, _, our_rest), (theirs, mark, rest) = (
            one.text.partition(self._delimiter) for one in (first, line)
        )
        opens_cell = self._opens_cell.search(line.text)
        if not mark or not (opens_cell or self._is_full(line)):
            return False
        if not opens_cell and self._delimiter != "\t" and _is_prose(rest, our_rest):
            return False
        return not _is_code(ours) or _is_code(theirs)

    def _is_full(self, line: Line) -> bool:
        return line.text.count(self._delimiter) >= self._columns - 1

    def _put_back(self, lines: list[Line]) -> None:
        self._returned.extendleft(reversed(lines))

    def _texts(self, taken: list[Line]) -> Iterator[str]:
        yield taken[0].text
        size = len(taken[0].text)
        while size <= LONGEST_DOCUMENT and (line := self.next_line()):
            if isinstance(line, Line):
                taken.append(line)
                size += len(line.text)
                yield line.text


def _is_prose(after_delimiter: str, in_a_row: str) -> bool:
    """Prose has a space after its commas, or ends a line with one. Few tables have."""
    return after_delimiter[:1].isspace() and not in_a_row.startswith(" ")


def _is_code(cell: str) -> bool:
    return any(map(str.isdigit, cell)) and len(cell.split()) == 1


def _joined(lines: list[Line]) -> str:
    return "".join(line.text for line in lines)
