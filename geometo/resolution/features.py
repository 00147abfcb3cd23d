"""The ranker's view of one query: a row for each candidate, and a last row for "none of these".

No feature names a place or a country, so the ranker cannot learn a table of names.
"""

import math
import zlib
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from geometo.gazetteer.areas import distance_km
from geometo.gazetteer.entries import Entry
from geometo.gazetteer.names import PRECISIONS_OF_KIND, Match
from geometo.records import PRECISIONS
from geometo.resolution.candidates import Finder, Found
from geometo.resolution.queries import Query, own_areas

# Grids over the globe, as cell size and shift in degrees. Sharing a cell in several shifted
# grids measures nearness without comparing every pair of places.
_GRIDS = ((1.8, 0.0), (1.8, 0.6), (1.8, 1.2), (16.0, 0.0), (16.0, 8.0))
AREA_LEVELS = 3
CELLS = AREA_LEVELS + len(_GRIDS)
_SAME_TOWN_KM = 60
# In a small country every village is a first-order unit, and is no better known for that.
_SMALLEST_PROVINCE = 4.7

Matrix = NDArray[np.float32]


class Options(NamedTuple):
    """`cells` [rows, CELLS] are hashes of the areas and grid cells that hold each candidate, or
    0; `own_cell` [rows] is the hash of the area that a candidate is, or 0.
    """

    found: Found
    features: Matrix
    cells: NDArray[np.int64]
    own_cell: NDArray[np.int64]


class Describer:
    def __init__(self, finder: Finder) -> None:
        self._finder = finder
        self._of_name = lru_cache(maxsize=4096)(self._name_options)
        self.options = lru_cache(maxsize=4096)(self._query_options)

    def _name_options(self, name: str) -> Options:
        found = self._finder.find(name)
        top = found.entries[0].prominence
        shared = [
            math.log(len(found.entries)) / 3,
            top / 4 - 1,
            min(found.matches) >= Match.PART_OF,
        ]
        rows = [
            [0.0, 0.0, 0.0, 0.0, *_place_features(name, entry, match, top), *rivalry]
            for entry, match, rivalry in zip(
                found.entries, found.matches, _rivalries(found), strict=True
            )
        ]
        rows.append([1.0, *shared] + [0.0] * (len(rows[0]) - 4))
        cells = [_cells(entry) for entry in found.entries] + [[0] * CELLS]
        own = [_hash(entry.own_area) for entry in found.entries] + [0]
        return Options(found, np.array(rows, np.float32), np.array(cells), np.array(own))

    def _query_options(self, query: Query) -> Options:
        options = self._of_name(query.name)
        entries = options.found.entries
        precisions = [entry.precision for entry in entries]
        kind = options.found.kind or query.kind
        fits = [precision in PRECISIONS_OF_KIND[kind] for precision in precisions] if kind else []
        capital = [entry.feature_code == "PPLC" for entry in entries] * (query.use == "agent")
        large = [one in ("country", "region") for one in precisions] * (query.use == "people")
        columns = [
            self._inside(entries, query.qualifier),
            self._inside(entries, query.remembered),
            self._inside(entries, query.owner),
            self._around(entries, query.child),
            self._beside(entries, query.qualifier),
            fits,
            capital,
            large,
            [one in ("region", "site") for one in precisions] * (query.use == "with article"),
        ]
        local = np.zeros((len(entries) + 1, 2 * len(columns) + 1), np.float32)
        for number, column in enumerate(columns):
            if column:
                local[:-1, 2 * number] = column
                # Evidence that fits no candidate speaks for "none".
                local[-1, 2 * number + 1] = not any(column)
        local[-1, -1] = query.use == "building"
        return options._replace(features=np.hstack([options.features, local]))

    def _inside(self, entries: tuple[Entry, ...], name: str) -> list[bool]:
        areas = own_areas(name, self._finder) if name else None
        return [bool(areas & e.around) for e in entries] if areas else []

    def _around(self, entries: tuple[Entry, ...], name: str) -> list[bool]:
        children = self._finder.anywhere(name).entries if name else ()
        areas = {code for child in children for code in child.around}
        return [bool(e.own_area) and e.own_area in areas for e in entries] if areas else []

    def _beside(self, entries: tuple[Entry, ...], name: str) -> list[bool]:
        """For a town as qualifier, as in "Soho, London"."""
        best = self._finder.anywhere(name).entries[:2] if name else ()
        towns = [town for town in best if town.precision == "city"]
        return [
            any(distance_km(*entry[2:4], *town[2:4]) < _SAME_TOWN_KM for town in towns)
            for entry in (entries if towns else ())
        ]


def _place_features(name: str, entry: Entry, match: Match, top: float) -> list[float]:
    precision = entry.precision
    # New York City has as good a claim to "New York" as the state has.
    if match == Match.SHORT and precision == "city":
        name, match = entry.name, Match.NAME
    return [
        entry.prominence / 2 - 2,
        (entry.prominence - top) / 2,
        entry.prominence == top,
        max(entry.prominence - 5, 0),
        math.log1p(entry.name_count) / 2 - 1,
        entry.name.casefold() == name.casefold(),
        entry.feature_code == "PPLC",
        entry.prominence / 2 - 2 if precision == "region" else 0,
        entry.prominence / 2 - 2 if match == Match.FUZZY else 0,
        entry.feature_code.startswith("PPLA"),
        entry.feature_code in ("PPLX", "ADM3", "ADM4"),
        *(precision == one for one in PRECISIONS),
        *(match == one for one in Match),
    ]


def _rivalries(found: Found) -> Iterator[list[float]]:
    """Whether a place only borrows the name of a notable one, and how much of a province is
    the city of the same name.
    """
    pairs = list(zip(found.entries, found.matches, strict=True))
    owner = max((e.prominence for e, match in pairs if match <= Match.SHORT), default=0.0)
    provinces = {
        entry.own_area: entry.prominence
        for entry in found.entries
        if entry.precision == "admin1" and entry.prominence >= _SMALLEST_PROVINCE
    }
    filled: dict[str, float] = {}
    for town in reversed(found.entries):
        if town.precision == "city" and (code := town.areas[1]) in provinces:
            filled[code] = filled[town.id] = (
                min(10 ** (town.prominence - provinces[code]), 1) ** 0.5
            )
    for entry, match in pairs:
        borrowed = max(owner - 3, 0) / 2 * (match == Match.ALTERNATE)
        yield [borrowed, filled.get(entry.id, 0.0), filled.get(entry.own_area, 0.0)]


def _cells(entry: Entry) -> list[int]:
    cells = [_hash(code) for code in entry.areas]
    # The centre of a country says little about what is near it.
    spread = entry.precision in ("country", "admin1") or not entry.country
    for number, (size, shift) in enumerate(_GRIDS, 1):
        row, column = (entry.lat + 90 + shift) // size, (entry.lon + 180 + shift) // size
        cells.append(0 if spread and size < 5 else number << 20 | int(row) << 10 | int(column))
    return cells


def _hash(code: str) -> int:
    return zlib.crc32(code.encode()) | 1 << 32 if code else 0
