"""Middles and reaches of groups of towns, and of shapes."""

import math
from collections.abc import Sequence

import numpy as np
import shapely

from geometo.gazetteer.areas import distance_km
from geometo.gazetteer.entries import Entry

Point = tuple[float, float]
# The share of a place that its radius covers. The rest is far islands, and towns coded wrongly.
_COVERED = 0.95
# Many far islands, as Portugal has, at most double the radius that covers this share.
_MOST = 0.8
_SAMPLE = 200


def on_sphere(lat: float, lon: float) -> tuple[float, float, float]:
    lat, lon = math.radians(lat), math.radians(lon)
    return math.cos(lat) * math.cos(lon), math.cos(lat) * math.sin(lon), math.sin(lat)


def km_apart(one: Entry, other: Entry) -> float:
    return distance_km(one.lat, one.lon, other.lat, other.lon)


def middle_town(towns: Sequence[Entry]) -> Point:
    """The point of the most central town, which unlike a mean is never at sea."""
    points = np.array([on_sphere(town.lat, town.lon) for town in towns])
    town = towns[np.linalg.norm(points - np.median(points, axis=0), axis=1).argmin()]
    return town.lat, town.lon


def inner_point(shape: shapely.Geometry) -> Point:
    """The centre of the largest part, or another point in it where the centre lies outside."""
    part = max(shapely.get_parts(shape), key=lambda part: part.area)
    point = part.centroid if part.contains(part.centroid) else part.representative_point()
    return round(point.y, 3), round(point.x, 3)


def radius_km(point: Point, towns: Sequence[Entry], shape: shapely.Geometry | None = None) -> int:
    """How far a place reaches from `point`, by its towns and its outline; 0 if neither tells."""
    groups = [[(town.lat, town.lon) for town in towns]] if len(towns) > 2 else []
    if shape is not None:
        largest = max(part.area for part in shapely.get_parts(shape))
        parts = [part for part in shapely.get_parts(shape) if part.area >= largest / 20]
        groups.append(shapely.get_coordinates(parts)[:, ::-1].tolist())
    return max((_reach(point, group) for group in groups), default=0)


def _reach(point: Point, others: Sequence[Point]) -> int:
    sample = others[:: len(others) // _SAMPLE + 1]
    distances = sorted(distance_km(*point, *other) for other in sample)
    covered, most = (distances[int(share * len(distances))] for share in (_COVERED, _MOST))
    return math.ceil(min(covered, 2 * most))


def towns_inside(shapes: Sequence[shapely.Geometry], towns: Sequence[Entry]) -> list[list[Entry]]:
    """The towns in each shape."""
    tree = shapely.STRtree(shapely.points([(town.lon, town.lat) for town in towns]))
    inside: list[list[Entry]] = [[] for _ in shapes]
    for shape, town in tree.query(shapes, "intersects").T.tolist():
        inside[shape].append(towns[town])
    return inside
