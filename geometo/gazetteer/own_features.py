"""GeoJSON and Linked Places files, as the rows of a table of places."""

import re
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean
from typing import Any

import orjson
from xopen import xopen

from geometo.errors import InputError
from geometo.formats.catalogue import plain_suffix

# A title may end in a remark: "Abingdon (UK)".
_REMARKED = re.compile(r"(.+?)\s*\([^()]*\)")
_WKT_POSITION = re.compile(r"(-?[\d.]+)\s+(-?[\d.]+)[^,)]*")


def read_features(path: Path) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each feature's number and properties, with its id, other names and point among them."""
    try:
        for number, feature in enumerate(_features(path), 1):
            is_linked = "@id" in feature or "names" in feature
            points = _positions(feature["geometry"] or {}, is_linked)
            if not all(isinstance(value, int | float) for point in points for value in point[:2]):
                raise InputError(f"{path}:{number}: a coordinate is not a number; correct it")
            lon, lat = _middle(points) if points else ("", "")
            row = {"id": feature.get("id"), **(feature["properties"] or {}), "lat": lat, "lon": lon}
            yield number, (row | _linked_place(feature) if is_linked else row)
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror or error})") from error
    except (ValueError, TypeError, LookupError, AttributeError, EOFError) as error:
        raise InputError(f"{path}: not a GeoJSON FeatureCollection in UTF-8 ({error})") from error


def _features(path: Path) -> Iterator[dict[str, Any]]:
    with xopen(path, encoding="utf-8-sig", threads=0) as file:
        if plain_suffix(path).endswith("l"):
            yield from (orjson.loads(line) for line in file if line.strip())
        else:
            yield from orjson.loads(file.read())["features"]


def _linked_place(feature: dict[str, Any]) -> dict[str, Any]:
    """The cells that the Linked Places format keeps outside a feature's properties."""
    properties = feature["properties"] or {}
    names = [name["toponym"] for name in feature.get("names") or () if name.get("toponym")]
    title = properties.get("title") or properties.get("name") or next(iter(names), "")
    if remarked := _REMARKED.fullmatch(title):
        names.append(remarked[1])
    return {"id": feature.get("@id") or feature.get("id"), "name": title, "alternates": names}


def _positions(geometry: dict[str, Any], is_linked: bool) -> list[list[float]]:
    """A linked place's geometries are its sites at different times, or by different sources."""
    if not is_linked:
        return list(_vertices(geometry))
    sites = (list(_vertices(part)) for part in geometry.get("geometries") or [geometry])
    return next(filter(None, sites), [])


def _middle(points: list[list[float]]) -> tuple[float, float]:
    """Longitudes are taken from the first, so that a shape may cross the antimeridian."""
    first = points[0][0]
    east = first + fmean((point[0] - first + 180) % 360 - 180 for point in points)
    lon = east if abs(east) <= 180 or abs(first) > 180 else (east + 180) % 360 - 180
    return round(lon, 6), round(fmean(point[1] for point in points), 6)


def _vertices(part: Any) -> Iterator[list[float]]:
    """Those of a geometry, or of a list of positions at any depth."""
    if isinstance(part, dict):
        written = [[*map(float, pair)] for pair in _WKT_POSITION.findall(part.get("geowkt") or "")]
        yield from _vertices(part.get("geometries") or part.get("coordinates") or written)
    elif part and not isinstance(part[0], list | dict):
        yield part
    else:
        # A ring ends with its first position again.
        for inner in part[:-1] if len(part) > 3 and part[0] == part[-1] else part:
            yield from _vertices(inner)
