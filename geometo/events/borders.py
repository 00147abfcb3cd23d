"""Which country's land a point is on, to a few kilometres, by the outlines that the map draws."""

import json
from functools import cache
from importlib.resources import files

import numpy as np
from numpy.typing import NDArray

# [corners, 2]: latitudes and longitudes, of which the last repeats the first.
Outline = NDArray[np.float64]


def land_around(lat: float, lon: float) -> Outline | None:
    """The outline of the mainland or island of one country that holds the point; None at sea."""
    lowest, highest = _boxes()
    in_box = ((lowest <= (lat, lon)) & (highest >= (lat, lon))).all(axis=1)
    near = (_outlines()[row] for row in np.flatnonzero(in_box))
    # Lesotho lies within South Africa's outline, which has more corners.
    return min((one for one in near if is_inside(one, lat, lon)), key=len, default=None)


def is_inside(outline: Outline, lat: float, lon: float) -> bool:
    """Whether a line from the point to the east crosses the outline an odd number of times."""
    is_above = outline[:, 0] > lat
    crossing = np.flatnonzero(is_above[:-1] != is_above[1:])
    (lat_1, lon_1), (lat_2, lon_2) = outline[crossing].T, outline[crossing + 1].T
    crossed_at = lon_1 + (lat - lat_1) * (lon_2 - lon_1) / (lat_2 - lat_1)
    return bool(np.count_nonzero(crossed_at > lon) % 2)


@cache
def _outlines() -> list[Outline]:
    base = json.loads(files("geometo").joinpath("data/map/base.json").read_bytes())
    return [_decoded(line) for line in base["land"]]


@cache
def _boxes() -> tuple[Outline, Outline]:
    """The south-west and the north-east corner of each outline's box."""
    outlines = _outlines()
    return np.array([one.min(0) for one in outlines]), np.array([one.max(0) for one in outlines])


def _decoded(polyline: str) -> Outline:
    """Steps in hundredths of a degree. Each has five bits a character, and its sign in the last."""
    steps, value, shift = [], 0, 0
    for code in polyline.encode():
        value |= ((code - 63) & 31) << shift
        shift += 5
        if code - 63 < 32:
            steps.append(~(value >> 1) if value & 1 else value >> 1)
            value = shift = 0
    outline: Outline = np.cumsum(np.reshape(steps, (-1, 2)), axis=0) / 100
    return outline
