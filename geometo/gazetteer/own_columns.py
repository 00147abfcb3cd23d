"""Which column of a user's table of places holds what."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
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
        """The header that the user named for this role, or else the usual ones."""
        return (given,) if (given := getattr(self, role)) else _USUAL_HEADERS[role]

    def locates(self, row: Mapping[str, Any]) -> bool:
        """Whether the row has columns for a point."""
        return {"lat", "lon"} <= _headers_by_role(self, tuple(row)).keys()

    def cells(self, row: Mapping[str, Any]) -> dict[str, str]:
        """The row's text by role; "" for a role that has no column."""
        cells = dict.fromkeys(_USUAL_HEADERS, "")
        for role, header in _headers_by_role(self, tuple(row)).items():
            if isinstance(value := row[header], list):
                cells[role] = "|".join(map(str, value)).strip()
            elif value is not None:
                cells[role] = str(value).strip()
        return cells


def split_names(cell: str) -> list[str]:
    """The names in a cell, which has bars or semicolons between them."""
    return [name for part in re.split(r"[|;]", cell) if (name := part.strip())]


@lru_cache(maxsize=64)
def _headers_by_role(columns: Columns, headers: tuple[str, ...]) -> dict[str, str]:
    """Raises ValueError if a column that the user named is not there."""
    folded = {fold_header(header): header for header in headers}
    chosen = {}
    for role in _USUAL_HEADERS:
        if present := [one for one in map(fold_header, columns.headers(role)) if one in folded]:
            chosen[role] = folded[present[0]]
        elif given := getattr(columns, role):
            raise ValueError(f"no column {given!r} among {', '.join(headers)}")
    return chosen
