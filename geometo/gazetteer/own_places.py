"""The user's own places, from a table or from GeoJSON."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields
from pathlib import Path
from statistics import fmean
from typing import Any

import orjson
from xopen import xopen

from geometo.errors import InputError
from geometo.formats.catalogue import plain_suffix
from geometo.formats.fields import fold_header
from geometo.formats.readers.csv import read_rows
from geometo.gazetteer.entries import OWN_PREFIX, Entry, Listing

_USUAL_HEADERS = {
    "name": ("name", "text", "place name", "placename", "place", "toponym", "title"),
    "lat": ("lat", "latitude", "y"),
    "lon": ("lon", "longitude", "lng", "long", "x"),
    "id": ("id", "place id"),
    "alternates": ("alternates", "alternate names", "aliases", "variants", "other names"),
    "country": ("country code",),
    "population": ("population",),
    "feature_code": ("feature code",),
}
_GROUPED = re.compile(r"\d{1,3}([\s,.'’])\d{3}(?:\1\d{3})*")
_DEGREES = re.compile(r"([-+−]?\d{1,3}(?:[.,]\d*)?(?:[eE][-+]\d{1,2})?)\s*°?\s*([NSEW]?)")


@dataclass(frozen=True)
class Columns:
    """The header of each column, where it is not a usual one."""

    name: str | None = None
    lat: str | None = None
    lon: str | None = None
    id: str | None = None
    alternates: str | None = None
    country: str | None = None
    population: str | None = None
    feature_code: str | None = None

    def headers(self, role: str) -> tuple[str, ...]:
        return (given,) if (given := getattr(self, role)) else _USUAL_HEADERS[role]

    def locates(self, row: Mapping[str, Any]) -> bool:
        headers = {*map(fold_header, row)}
        return all(headers & {*map(fold_header, self.headers(role))} for role in ("lat", "lon"))

    def cells(self, row: Mapping[str, Any]) -> dict[str, str]:
        """The row's text by role; "" for a role that has no column."""
        folded = {fold_header(header): value for header, value in row.items()}
        cells = {}
        for role in (field.name for field in fields(self)):
            present = [h for h in map(fold_header, self.headers(role)) if h in folded]
            if getattr(self, role) and not present:
                raise ValueError(f"no column {getattr(self, role)!r} among {', '.join(row)}")
            value = folded[present[0]] if present else None
            parts = value if isinstance(value, list) else [] if value is None else [value]
            cells[role] = "|".join(map(str, parts)).strip()
        return cells


def read_own_places(path: Path, columns: Columns, encoding: str = "utf-8") -> Iterator[Listing]:
    geojson = plain_suffix(path).endswith("json")
    remedy = "rename its column, or name it with `geometo gazetteer build --name-column`"
    rows = (
        _features(path) if geojson else read_rows(path, columns.headers("name"), remedy, encoding)
    )
    points: dict[str, tuple[float, float]] = {}
    for number, row in rows:
        try:
            cells = columns.cells(row)
            if not columns.locates(row):
                raise ValueError(
                    f"no `lat` and `lon` among: {', '.join(row)}; rename them, or name them with "
                    "`geometo gazetteer build --lat-column --lon-column`"
                )
            if not (cells["lat"] or cells["lon"]):
                raise ValueError("the place has no point; give it one or remove it")
            # The file's name keeps its ids apart from those of another table.
            listing = _listing(cells, f"{OWN_PREFIX}{path.stem}:{cells['id'] or f'row{number}'}")
            point = listing.entry.lat, listing.entry.lon
            if cells["id"] and points.setdefault(cells["id"], point) != point:
                raise ValueError(f"the id {cells['id']!r} is another place's; give each its own")
        except ValueError as error:
            raise InputError(f"{path}:{number}: {error}") from error
        yield listing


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
        country=cells["country"].upper().replace("UK", "GB") if len(cells["country"]) == 2 else "",
        feature_code=cells["feature_code"].upper() or "PPL",
        population=int(people),
    )
    return Listing(entry, split_names(cells["alternates"]))


def split_names(cell: str) -> list[str]:
    return [name for part in re.split(r"[|;]", cell) if (name := part.strip())]


def coordinates(cells: Mapping[str, str]) -> tuple[float, float]:
    return _degrees(cells["lat"], "lat", 90), _degrees(cells["lon"], "lon", 180)


def _degrees(cell: str, role: str, limit: int) -> float:
    """Takes a decimal comma and a compass letter: neither can mean anything else here."""
    if found := _DEGREES.fullmatch(cell.removeprefix("'")):
        value = float(found[1].replace(",", ".").replace("−", "-"))
        if abs(value) <= limit:
            return -abs(value) if found[2] in ("S", "W") else value
    raise ValueError(f"{role} is {cell!r}; give a `{role}` column of degrees within ±{limit}")


def _features(path: Path) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each feature's properties, with the mean of its vertices as its point."""
    try:
        with xopen(path, encoding="utf-8-sig", threads=0) as file:
            features = orjson.loads(file.read())["features"]
        for number, feature in enumerate(features, 1):
            points = list(_vertices(feature["geometry"] or {}))
            if not all(isinstance(value, int | float) for point in points for value in point[:2]):
                raise InputError(f"{path}:{number}: a coordinate is not a number; correct it")
            lon, lat = _middle(points) if points else ("", "")
            properties = feature["properties"] or {}
            yield number, {"id": feature.get("id"), **properties, "lat": lat, "lon": lon}
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror or error})") from error
    except (ValueError, TypeError, LookupError, AttributeError) as error:
        raise InputError(f"{path}: not a GeoJSON FeatureCollection in UTF-8 ({error})") from error


def _middle(points: list[list[float]]) -> tuple[float, float]:
    """Longitudes are taken from the first, so that a shape may cross the antimeridian."""
    first = points[0][0]
    east = first + fmean((point[0] - first + 180) % 360 - 180 for point in points)
    lon = east if abs(east) <= 180 or abs(first) > 180 else (east + 180) % 360 - 180
    return round(lon, 6), round(fmean(point[1] for point in points), 6)


def _vertices(part: Any) -> Iterator[list[float]]:
    """Those of a geometry, or of a list of positions at any depth."""
    if isinstance(part, dict):
        yield from _vertices(part.get("geometries") or part.get("coordinates", []))
    elif part and not isinstance(part[0], list | dict):
        yield part
    else:
        # A ring ends with its first position again.
        for inner in part[:-1] if len(part) > 3 and part[0] == part[-1] else part:
            yield from _vertices(inner)
