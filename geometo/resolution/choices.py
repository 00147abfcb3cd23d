"""A query's candidates as rows of numbers."""

import zlib
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from geometo.gazetteer.entries import Entry
from geometo.resolution.candidates import Found
from geometo.resolution.features import CUES, OF_CANDIDATE, OF_NAME, OF_QUERY, candidates
from geometo.resolution.queries import Query

# Grids over the globe, as cell size and shift in degrees. Sharing a cell in several shifted
# grids measures nearness without comparing every pair of places.
_GRIDS = ((1.8, 0.0), (1.8, 0.6), (1.8, 1.2), (16.0, 0.0), (16.0, 8.0))
AREA_LEVELS = 3
CELLS = AREA_LEVELS + len(_GRIDS)

Matrix = NDArray[np.float32]
Hashes = NDArray[np.int64]


class Choices(NamedTuple):
    """A row for each candidate, and a last one for "none of these".

    `features` is [rows, QUERY_FEATURES]. `cells` [rows, CELLS] are hashes of the areas and grid
    cells that hold each candidate, or 0; `own_cell` [rows] is that of the area that it is, or 0.
    `fame`, from 0 to 1, is how far the name could stand alone in any text.
    `is_bound` says that its own chain bears it out.
    """

    found: Found
    features: Matrix
    cells: Hashes
    own_cell: Hashes
    fame: float
    is_bound: bool


@lru_cache(maxsize=8192)
def describe(query: Query) -> Choices:
    """For a query that has candidates. The arrays are shared, and must not be changed."""
    features, cells, own_cell, fame = _of_name(query.name, query.found)
    local = np.zeros((len(cells), 2 * len(CUES) + len(OF_QUERY)), np.float32)
    for number, cue in enumerate(CUES.values()):
        if fits := cue(query):
            local[:-1, 2 * number] = fits
            local[-1, 2 * number + 1] = not any(fits)
    local[-1, 2 * len(CUES) :] = [feature(query) for feature in OF_QUERY.values()]
    is_stated = bool(query.bound or query.is_container or query.remembered.entries)
    is_bound = bool(query.bound or query.child.entries) and not query.found.loose
    features = np.concatenate([features, local], axis=1)
    return Choices(query.found, features, cells, own_cell, 0.0 if is_stated else fame, is_bound)


@lru_cache(maxsize=4096)
def _of_name(name: str, found: Found) -> tuple[Matrix, Hashes, Hashes, float]:
    seen = list(candidates(name, found))
    features = np.zeros((len(seen) + 1, len(OF_NAME) + len(OF_CANDIDATE)), np.float32)
    features[-1, : len(OF_NAME)] = [feature(found) for feature in OF_NAME.values()]
    values = [feature(one) for one in seen for feature in OF_CANDIDATE.values()]
    features[:-1, len(OF_NAME) :] = np.fromiter(values, np.float32).reshape(len(seen), -1)
    cells = [_cells(entry) for entry in found.entries] + [[0] * CELLS]
    own = [_hash(entry.own_area) for entry in found.entries] + [0]
    return features, np.array(cells), np.array(own), min(max(seen[0].top_meant - 4.7, 0), 1)


def _cells(entry: Entry) -> list[int]:
    cells = [_hash(code) for code in entry.areas]
    # The centre of a country says little about what is near it.
    spread = entry.precision in ("country", "admin1") or not entry.country
    for number, (size, shift) in enumerate(_GRIDS, 1):
        row, column = (entry.lat + 90 + shift) // size, (entry.lon + 180 + shift) // size
        cells.append(0 if spread and size < 5 else number << 20 | int(row) << 10 | int(column))
    return cells


@lru_cache(maxsize=8192)
def _hash(code: str) -> int:
    return zlib.crc32(code.encode()) | 1 << 32 if code else 0
