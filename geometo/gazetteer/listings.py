"""The compressed text form of the built-in places, which is what the repository holds."""

import lzma
from collections.abc import Iterable, Iterator
from pathlib import Path

from geometo.gazetteer.entries import Entry, Listing


def write_listings(listings: Iterable[Listing], path: Path) -> None:
    """A line for each place: the entry's fields, its ISO code, then its names of each kind."""
    with lzma.open(path, "wt", encoding="utf-8", newline="\n") as file:
        for one in listings:
            foreign = [f"{name}={languages}" for name, languages in one.foreign]
            names = one.alternates, one.abbreviations, one.demonyms, one.short, one.known, foreign
            cells = [*(str(value or "") for value in one.entry), one.iso_code]
            file.write("\t".join([*cells, *map("|".join, names)]) + "\n")


def read_listings(path: Path) -> Iterator[Listing]:
    """The reverse of `write_listings`."""
    with lzma.open(path, "rt", encoding="utf-8", newline="\n") as file:
        for line in file:
            row = line[:-1].split("\t")
            id_, name, _, _, country, admin1, admin2, code = row[:8]
            lat, lon, prominence = (float(row[at] or 0) for at in (2, 3, 9))
            people, count, radius = (int(row[at] or 0) for at in (8, 10, 11))
            where = lat, lon, country, admin1, admin2
            entry = Entry(id_, name, *where, code, people, prominence, count, radius)
            alternates, abbreviations, demonyms, short, known, marked = (
                cell.split("|") if cell else [] for cell in row[13:]
            )
            pairs = (one.rpartition("=") for one in marked)
            foreign = [(name, int(languages)) for name, _, languages in pairs]
            yield Listing(
                entry, alternates, abbreviations, demonyms, row[12], short, known, foreign
            )
