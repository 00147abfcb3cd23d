"""A place as a gazetteer holds it."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from geometo.gazetteer.names import Match
from geometo.records import Precision

# Starts the id of a place from the user's own table, which is favoured over its namesakes.
OWN_PREFIX = "own:"

_AREA_LEVELS = dict.fromkeys(("PCL", "PCLI", "PCLD", "PCLF", "PCLS", "PCLIX"), 0) | {
    "ADM1": 1,
    "ADM2": 2,
}
# Feature codes of things too wide for their point to be where anything happened.
_WIDE = re.compile(
    "CONT|RGN[HEL]?|AREA|ZN|OCN|SEA|GULF|BAY|STRT|CHN|SD|LKS?|STM|MTS|DSRT|PLAT|PLN|PEN|ISLS?|CST"
)


@lru_cache(maxsize=1024)
def _precision(code: str) -> Precision:
    if code.startswith(("PPL", "ADM3", "ADM4", "ADM5")):
        return "city"
    if code.startswith(("PCL", "TERR")):
        return "country"
    if code.startswith("ADM"):
        return "admin1" if code.startswith("ADM1") else "admin2"
    return "region" if _WIDE.fullmatch(code) else "site"


def is_geocoded(place_id: str) -> bool:
    """Whether the id is one that only a geocoder gives: OpenStreetMap's, or a bare point."""
    return place_id.startswith("osm:") or "," in place_id


class Entry(NamedTuple):
    """`admin1` and `admin2` are codes within the country and within admin1, as in GeoNames.

    `prominence` is on the scale of log10(population). `name_count` is how many names it has.
    Nearly all of a unit or a wide feature lies within `radius_km` of its point; 0 if unknown.
    """

    id: str
    name: str
    lat: float
    lon: float
    country: str = ""
    admin1: str = ""
    admin2: str = ""
    feature_code: str = ""
    population: int = 0
    prominence: float = 0.0
    name_count: int = 0
    radius_km: int = 0

    @property
    def precision(self) -> Precision:
        return _precision(self.feature_code)

    @property
    def areas(self) -> tuple[str, str, str]:
        """The codes of its country, admin1 and admin2 ("US", "US.TX", "US.TX.001"), or ""."""
        first = self.country and self.admin1 and f"{self.country}.{self.admin1}"
        return self.country, first, first and self.admin2 and f"{first}.{self.admin2}"

    @property
    def own_area(self) -> str:
        """The code of the country or admin unit that this place is, or ""."""
        level = _AREA_LEVELS.get(self.feature_code)
        return "" if level is None else self.areas[level]

    @property
    def around(self) -> set[str]:
        """Its `areas`, less the one that it is."""
        return {*self.areas} - {self.own_area, ""}


class Listing(NamedTuple):
    """An entry with its other names, on its way into a gazetteer."""

    entry: Entry
    alternates: Sequence[str] = ()
    abbreviations: Sequence[str] = ()
    demonyms: Sequence[str] = ()
    iso_code: str = ""
    # Its name without a word such as "Provincia di".
    short: Sequence[str] = ()
    known: Sequence[str] = ()
    # Each with the bits of its languages: see `names.language_bit`.
    foreign: Sequence[tuple[str, int]] = ()


class ExtraName(NamedTuple):
    """A name for a place that is listed elsewhere in the same build."""

    place_id: str
    name: str
    match: Match
    languages: int = 0


class AreaName(NamedTuple):
    """A country or an admin unit by its code: its name, its place's id and its ISO 3166 code."""

    code: str
    name: str
    id: str = ""
    iso_code: str = ""


class Unlocated:
    """A row of the user's that has no point, and is only counted."""


Listed = Listing | ExtraName | AreaName | Unlocated


def stated_area(entry: Entry, level: int) -> str:
    """The code under which an own place's table names its country (0), admin1 or admin2."""
    return f"{entry.id}/{level}"
