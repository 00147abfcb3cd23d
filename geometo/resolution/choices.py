"""A query's candidates as rows of numbers."""

import zlib
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from geometo.resolution.candidates import Found
from geometo.resolution.features import CUES, OF_CANDIDATE, OF_NAME, OF_QUERY
from geometo.resolution.namesakes import Namesakes
from geometo.resolution.queries import Query

# Grids over the globe, as cell size and shift in degrees. Sharing a cell in several shifted
# grids measures nearness without comparing every pair of places.
_GRIDS = np.array([(1.8, 0.0), (1.8, 0.6), (1.8, 1.2), (16.0, 0.0), (16.0, 8.0)])
AREA_LEVELS = 3
CELLS = AREA_LEVELS + len(_GRIDS)
# The prominence from which a name begins to need no context.
_STANDS_ALONE = 4.7
# About 10 MB.
_MOST_ROWS_KEPT = 25_000

Matrix = NDArray[np.float32]
Hashes = NDArray[np.int64]


class Rows(NamedTuple):
    """What a name alone says: a row for each candidate, and a last one for "none of these".

    `features` are those of `OF_NAME` and `OF_CANDIDATE`. `cells` [rows, CELLS + 1] are hashes of
    the areas and grid cells that hold each candidate, and last of the area that it is; or 0.
    `fame`, from 0 to 1, is how far the name could stand alone in any text.
    """

    features: Matrix
    cells: Hashes
    fame: float


class Choices(NamedTuple):
    """A query's `rows`, which are shared and must not be changed, and its other features.

    `fame` is 0 where the text says where it is. `is_bound` says that its own chain bears it out.
    `is_actor` says that it names a government, a team or a people, and not a scene.
    """

    found: Found
    rows: Rows
    cues: Matrix
    fame: float
    is_bound: bool
    is_actor: bool


class Describer:
    """Turns queries into choices, and keeps a bounded number of rows of recent ones."""

    def __init__(self) -> None:
        self._of_name: dict[tuple[str, Found], Rows] = {}
        self._of_query: dict[Query, Choices] = {}
        self._rows_kept = 0

    def describe(self, queries: Sequence[Query]) -> list[Choices]:
        """For queries that have candidates. Many at once take much less time for each."""
        if self._rows_kept > _MOST_ROWS_KEPT:
            self._of_name, self._of_query, self._rows_kept = {}, {}, 0
        # Another thread may start afresh meanwhile.
        of_name, of_query = self._of_name, self._of_query
        names = [(query.name, query.found) for query in queries]
        if new := [name for name in dict.fromkeys(names) if name not in of_name]:
            of_name.update(zip(new, _of_names(new), strict=True))
        described = []
        for query, name in zip(queries, names, strict=True):
            if (choices := of_query.get(query)) is None:
                choices = of_query[query] = _choices(query, of_name[name])
                self._rows_kept += len(choices.cues)
            described.append(choices)
        return described


def _choices(query: Query, rows: Rows) -> Choices:
    cues = np.zeros((len(rows.cells), 2 * len(CUES) + len(OF_QUERY)), np.float32)
    for number, cue in enumerate(CUES.values()):
        if fits := cue(query):
            cues[:-1, 2 * number] = fits
            cues[-1, 2 * number + 1] = not any(fits)
    cues[-1, 2 * len(CUES) :] = [feature(query) for feature in OF_QUERY.values()]
    is_stated = bool(query.bound or query.is_container or query.remembered.entries)
    is_bound = bool(query.bound or query.child.entries) and not query.found.loose
    is_actor = query.use in ("agent", "people")
    return Choices(query.found, rows, cues, 0.0 if is_stated else rows.fame, is_bound, is_actor)


def _of_names(names: list[tuple[str, Found]]) -> Iterator[Rows]:
    seen = Namesakes(names)
    ends = list(accumulate(len(found.entries) + 1 for _, found in names))
    is_none = np.zeros(ends[-1], bool)
    is_none[[end - 1 for end in ends]] = True
    features = np.zeros((ends[-1], len(OF_NAME) + len(OF_CANDIDATE)), np.float32)
    features[is_none, : len(OF_NAME)] = [[f(found) for f in OF_NAME.values()] for _, found in names]
    of_candidates = np.array([feature(seen) for feature in OF_CANDIDATE.values()], np.float32)
    features[~is_none, len(OF_NAME) :] = of_candidates.T
    cells = np.zeros((ends[-1], CELLS + 1), np.int64)
    cells[~is_none] = _cells(seen)
    fames = np.minimum(np.maximum(seen.top_meant - _STANDS_ALONE, 0), 1).tolist()
    for number, (start, end) in enumerate(pairwise([0, *ends])):
        yield Rows(features[start:end], cells[start:end], fames[start - number])


def area_hash(code: str) -> int:
    """The cell of an area, by its code in `Entry.areas`; 0 for none."""
    return zlib.crc32(code.encode()) | 1 << 32 if code else 0


def _cells(seen: Namesakes) -> Hashes:
    codes = [code for entry in seen.entries for code in (*entry.areas, entry.own_area)]
    areas = np.array(list(map(area_hash, codes))).reshape(-1, AREA_LEVELS + 1)
    size, shift = _GRIDS.T
    row = ((seen.lat[:, None] + 90 + shift) // size).astype(np.int64)
    column = ((seen.lon[:, None] + 180 + shift) // size).astype(np.int64)
    grids = np.arange(1, len(_GRIDS) + 1) << 20 | row << 10 | column
    # The centre of a country says little about what is near it.
    spread = (seen.precision == "country") | (seen.precision == "admin1") | (seen.country == "")
    grids[spread[:, None] & (size < 5)] = 0
    return np.concatenate([areas[:, :-1], grids, areas[:, -1:]], axis=1)
