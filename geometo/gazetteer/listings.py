"""The compressed text form of the built-in places, which is what the repository holds."""

import lzma
from collections.abc import Iterable, Iterator
from pathlib import Path

from geometo.gazetteer.entries import Entry, Listing


def write_listings(listings: Iterable[Listing], path: Path) -> None:
    with lzma.open(path, "wt", encoding="utf-8", newline="\n") as file:
        for entry, *names, iso_code in listings:
            cells = [*(str(value or "") for value in entry), *map("|".join, names), iso_code]
            file.write("\t".join(map(str, cells)) + "\n")


def read_listings(path: Path) -> Iterator[Listing]:
    with lzma.open(path, "rt", encoding="utf-8", newline="\n") as file:
        for line in file:
            row = line[:-1].split("\t")
            lat, lon, people, prominence, count = (float(row[at] or 0) for at in (2, 3, 8, 9, 10))
            id_, name, _, _, country, admin1, admin2, code = row[:8]
            where = lat, lon, country, admin1, admin2
            entry = Entry(id_, name, *where, code, int(people), prominence, int(count))
            alternates, short, demonyms = (cell.split("|") if cell else [] for cell in row[11:14])
            yield Listing(entry, alternates, short, demonyms, row[14])
