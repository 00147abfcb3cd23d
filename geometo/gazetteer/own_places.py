"""The user's own places, from a table, GeoJSON or Linked Places."""

import re
from collections.abc import Generator, Iterator, Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from geometo.errors import InputError
from geometo.formats.catalogue import plain_suffix
from geometo.formats.readers.csv import read_rows
from geometo.gazetteer import own_features, pleiades
from geometo.gazetteer.degrees import coordinates, has_point
from geometo.gazetteer.entries import (
    OWN_PREFIX,
    AreaName,
    Entry,
    Listed,
    Listing,
    Unlocated,
    stated_area,
)
from geometo.gazetteer.layers import FEATURE_SUFFIXES
from geometo.gazetteer.own_areas import AreaFinder
from geometo.gazetteer.own_columns import Columns, split_names
from geometo.gazetteer.store import BUILT_IN, Gazetteer

_GROUPED = re.compile(r"\d{1,3}([\s,.'’])\d{3}(?:\1\d{3})*")


class OwnTables:
    """Reads tables that were given together, since one may hold the names of another's places."""

    def __init__(self, paths: Sequence[Path], columns: Columns, encoding: str = "utf-8") -> None:
        self._columns, self._encoding = columns, encoding
        self._areas = AreaFinder(Gazetteer(BUILT_IN))
        self._name_tables = [path for path in paths if self._holds_names(path)]
        self.paths = [path for path in paths if path not in self._name_tables]
        if self._name_tables and not self.paths:
            raise InputError(f"{paths[0]}: holds only names; give Pleiades's table of places too")

    def read(self, path: Path) -> Iterator[Listed]:
        """One of `paths`. Raises at a bad row, but only reports one that has no point."""
        points: dict[str, tuple[float, float]] = {}
        for number, row in self._places(path):
            try:
                cells = self._cells(row)
                if not has_point(cells):
                    yield Unlocated()
                    continue
                # The file's name keeps its ids apart from those of another table.
                place_id = f"{OWN_PREFIX}{path.stem}:{cells['id'] or f'row{number}'}"
                listing = _listing(cells, place_id)
                point = listing.entry.lat, listing.entry.lon
                if cells["id"] and points.setdefault(cells["id"], point) != point:
                    raise ValueError(
                        f"the id {cells['id']!r} is another place's; give each its own"
                    )
            except ValueError as error:
                raise InputError(f"{path}:{number}: {error}") from error
            yield from self._with_areas(listing, cells)

    def _cells(self, row: Mapping[str, Any]) -> dict[str, str]:
        cells = self._columns.cells(row)
        if not self._columns.locates(row):
            raise ValueError(
                f"no `lat` and `lon` among: {', '.join(row)}; rename them, or name them with "
                "`geometo gazetteer build --lat-column --lon-column`"
            )
        return cells

    def _with_areas(self, listing: Listing, cells: dict[str, str]) -> Iterator[Listed]:
        """The place keeps the user's names for its areas, whether or not we know them."""
        country = "" if "|" in cells["country"] else cells["country"]
        entry = self._areas.locate(listing.entry, country, cells["admin1"], cells["admin2"])
        yield listing._replace(entry=entry)
        names = country if len(country) > 3 else "", cells["admin1"], cells["admin2"]
        for level, name in enumerate(names):
            if name:
                yield AreaName(stated_area(entry, level), name)

    def _places(self, path: Path) -> Iterator[tuple[int, Mapping[str, Any]]]:
        names = None
        for number, row in self._rows(path):
            if not pleiades.is_places_row(row):
                yield number, row
                continue
            if names is None:
                names = self._pleiades_names(path)
            if named := pleiades.as_own_row(row, names):
                yield number, named

    def _pleiades_names(self, places: Path) -> dict[str, list[str]]:
        """From the tables that were given, or else from the one that Pleiades ships beside it."""
        beside = places.with_name(places.name.replace("places", "names"))
        tables = self._name_tables or [p for p in [beside] if p.is_file() and self._holds_names(p)]
        return pleiades.names_by_place(row for path in tables for _, row in self._rows(path))

    def _holds_names(self, path: Path) -> bool:
        if plain_suffix(path) in FEATURE_SUFFIXES:
            return False
        with closing(self._rows(path)) as rows:
            return pleiades.is_names_row(next(rows, (0, {}))[1])

    def _rows(self, path: Path) -> Generator[tuple[int, dict[str, Any]], None, None]:
        if plain_suffix(path) in FEATURE_SUFFIXES:
            yield from own_features.read_features(path)
        else:
            remedy = "rename its column, or name it with `geometo gazetteer build --name-column`"
            headers = (*self._columns.headers("name"), *pleiades.NAME_HEADERS)
            yield from read_rows(path, headers, remedy, self._encoding)


def _listing(cells: dict[str, str], place_id: str) -> Listing:
    if not cells["name"]:
        raise ValueError("the place has no name; fill it in or remove the row")
    people = cells["population"] or "0"
    people = re.sub(r"\D" if _GROUPED.fullmatch(people) else r"\.0+$", "", people)
    if not (people.isdecimal() and len(people) < 12):
        raise ValueError(f"population {cells['population']!r} is not a whole number; correct it")
    entry = Entry(
        place_id,
        cells["name"],
        *coordinates(cells),
        feature_code=cells["feature_code"].upper() or "PPL",
        population=int(people),
    )
    return Listing(entry, split_names(cells["alternates"]))
