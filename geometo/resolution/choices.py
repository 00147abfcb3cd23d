"""A query's candidates as rows of numbers."""

import zlib
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from geometo.gazetteer.entries import Entry
from geometo.resolution.candidates import Finder, Found
from geometo.resolution.features import CUES, OF_CANDIDATE, OF_NAME, OF_QUERY, candidates
from geometo.resolution.queries import Query

# Grids over the globe, as cell size and shift in degrees. Sharing a cell in several shifted
# grids measures nearness without comparing every pair of places.
_GRIDS = ((1.8, 0.0), (1.8, 0.6), (1.8, 1.2), (16.0, 0.0), (16.0, 8.0))
AREA_LEVELS = 3
CELLS = AREA_LEVELS + len(_GRIDS)

Matrix = NDArray[np.float32]


class Choices(NamedTuple):
    """A row for each candidate, and a last one for "none of these".

    `features` is [rows, QUERY_FEATURES]. `cells` [rows, CELLS] are hashes of the areas and grid
    cells that hold each candidate, or 0; `own_cell` [rows] is that of the area that it is, or 0.
    """

    found: Found
    features: Matrix
    cells: NDArray[np.int64]
    own_cell: NDArray[np.int64]


class Describer:
    """`choices(query)` describes a query that has candidates, and remembers recent ones."""

    def __init__(self, finder: Finder) -> None:
        self._finder = finder
        self._of_name = lru_cache(maxsize=4096)(self._name_choices)
        self.choices = lru_cache(maxsize=4096)(self._query_choices)

    def _name_choices(self, name: str) -> Choices:
        found = self._finder.find(name)
        features = np.zeros((len(found.entries) + 1, len(OF_NAME) + len(OF_CANDIDATE)), np.float32)
        features[-1, : len(OF_NAME)] = [feature(found) for feature in OF_NAME.values()]
        features[:-1, len(OF_NAME) :] = [
            [feature(one) for feature in OF_CANDIDATE.values()] for one in candidates(name, found)
        ]
        cells = [_cells(entry) for entry in found.entries] + [[0] * CELLS]
        own = [_hash(entry.own_area) for entry in found.entries] + [0]
        return Choices(found, features, np.array(cells), np.array(own))

    def _query_choices(self, query: Query) -> Choices:
        choices = self._of_name(query.name)
        local = np.zeros((len(choices.cells), 2 * len(CUES) + len(OF_QUERY)), np.float32)
        for number, cue in enumerate(CUES.values()):
            if fits := cue(query, choices.found, self._finder):
                local[:-1, 2 * number] = fits
                local[-1, 2 * number + 1] = not any(fits)
        local[-1, 2 * len(CUES) :] = [feature(query) for feature in OF_QUERY.values()]
        return choices._replace(features=np.hstack([choices.features, local]))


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
