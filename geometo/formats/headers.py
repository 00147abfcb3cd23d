"""Finds the header of a table, below any titles."""

import re
from collections.abc import Sequence
from statistics import mean, median_low

from geometo.formats.fields import fold_header, missing_column
from geometo.formats.text_column import FEWEST_WORDS, count_words

#: How far down a header is looked for.
TITLE_ROWS = 30
# Beyond the first column, a year may well be a header.
_YEAR = re.compile(r"(?:1[5-9]|20)\d\d")


class HeaderSearch:
    """Is shown a table's rows in order, until one names a `wanted` column."""

    def __init__(self, wanted: Sequence[str]) -> None:
        self._wanted = set(map(fold_header, wanted))
        # The most filled cells in a row, since the last blank one.
        self._width_above = 0

    def is_header(self, cells: list[str]) -> bool:
        """False for a row that only goes on with a table, as "1,text,Hi" under "id,type,body"."""
        names = filled(cells)
        if not self._wanted.isdisjoint(map(fold_header, names)):
            wordy = any(name[0].isdigit() or len(name.split()) > 2 for name in names)
            if not (1 < len(names) <= self._width_above and (wordy or len(names) > 2)):
                return True
        self._width_above = max(self._width_above, len(names)) if names else 0
        return False


def likely_header(rows: Sequence[list[str]]) -> int | None:
    """The index of the first row that is as wide as the table, if it reads like a header."""
    widths = [width for width in map(_width, rows) if width]
    if not widths:
        return None
    width = median_low(widths[len(widths) // 2 :])
    for index, cells in enumerate(rows):
        if _width(cells) >= width and 2 * len(filled(cells)) >= width:
            return index if _are_names(cells, rows[index + 1 :]) else None
    return None


def no_such_column(wanted: str, rows: Sequence[list[str]], remedy: str) -> str:
    """A message that lists what is most likely the header."""
    if (index := likely_header(rows)) is not None:
        rows = rows[index:]
    widest = max(map(len, map(filled, rows)), default=0)
    names = next((cells for cells in map(filled, rows) if 2 * len(cells) > widest), [])
    return missing_column(names, wanted, remedy)


def column_names(cells: list[str]) -> list[str]:
    """Names each column up to the last header, also where one is blank or repeated."""
    header: dict[str, None] = {}
    for number, cell in enumerate(cells[: _width(cells)], 1):
        name = cell.strip() or f"column_{number}"
        while name in header:
            name += f"_{number}"
        header[name] = None
    return list(header)


def filled(cells: Sequence[str]) -> list[str]:
    """The cells that are not blank, stripped."""
    return list(filter(None, map(str.strip, cells)))


def _width(cells: list[str]) -> int:
    return max((number for number, cell in enumerate(cells, 1) if cell.strip()), default=0)


def _are_names(cells: list[str], below: Sequence[list[str]]) -> bool:
    """In a table with no header, the first row has numbers, or prose like the rows below it."""
    for column, cell in enumerate(map(str.strip, cells)):
        if cell[:1].isdigit() and not count_words(cell) and not (column and _YEAR.fullmatch(cell)):
            return False
        if count_words(cell) >= FEWEST_WORDS and not cell.endswith(("?", ":")):
            values = filled([row[column] for row in below if column < len(row)])
            if FEWEST_WORDS <= mean(list(map(count_words, values)) or [0]) <= 2 * count_words(cell):
                return False
    return True
