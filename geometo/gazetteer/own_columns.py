"""Which column of a user's table of places holds what."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import lru_cache
from typing import Any

from geometo.formats.fields import fold_header

_USUAL_HEADERS = {
    "name": ("name", "text", "place name", "placename", "place", "toponym", "title"),
    "lat": ("lat", "latitude", "y"),
    "lon": ("lon", "longitude", "lng", "long", "x"),
    "id": ("id", "place id"),
    "alternates": ("alternates", "alternate names", "aliases", "variants", "other names"),
    "country": ("country code", "iso2", "iso3", "ccodes", "ccode", "country", "adm0 en", "admin0"),
    "admin1": (
        "admin1",
        "admin1 name",
        "adm1",
        "adm1 en",
        "adm1 name",
        "province",
        "state",
        "governorate",
        "region",
    ),
    "admin2": (
        "admin2",
        "admin2 name",
        "adm2",
        "adm2 en",
        "adm2 name",
        "district",
        "county",
        "lga",
    ),
    "population": ("population",),
    "feature_code": ("feature code",),
}
_folded = lru_cache(maxsize=1024)(fold_header)


@dataclass(frozen=True)
class Columns:
    """The header of each column, where it is not a usual one."""

    name: str | None = None
    lat: str | None = None
    lon: str | None = None
    id: str | None = None
    alternates: str | None = None
    country: str | None = None
    admin1: str | None = None
    admin2: str | None = None
    population: str | None = None
    feature_code: str | None = None

    def headers(self, role: str) -> tuple[str, ...]:
        return (given,) if (given := getattr(self, role)) else _USUAL_HEADERS[role]

    def locates(self, row: Mapping[str, Any]) -> bool:
        headers = {*map(_folded, row)}
        return all(headers & {*map(_folded, self.headers(role))} for role in ("lat", "lon"))

    def cells(self, row: Mapping[str, Any]) -> dict[str, str]:
        """The row's text by role; "" for a role that has no column."""
        folded = {_folded(header): value for header, value in row.items()}
        cells = {}
        for role in (field.name for field in fields(self)):
            present = [h for h in map(_folded, self.headers(role)) if h in folded]
            if getattr(self, role) and not present:
                raise ValueError(f"no column {getattr(self, role)!r} among {', '.join(row)}")
            value = folded[present[0]] if present else None
            parts = value if isinstance(value, list) else [] if value is None else [value]
            cells[role] = "|".join(map(str, parts)).strip()
        return cells
