"""Distances, and the areas that `--prefer` and `--within` name."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from geometo.errors import OptionError
from geometo.gazetteer.entries import OWN_PREFIX, Entry
from geometo.gazetteer.names import Match, key
from geometo.gazetteer.store import Gazetteer

# A hundred miles: the field's usual bound for "the right place".
NEAR_KM = 161
_EARTH_KM = 6371.0088


def distance_km(lat: float, lon: float, other_lat: float, other_lon: float) -> float:
    north, east = math.radians(other_lat - lat), math.radians(other_lon - lon)
    across = math.cos(math.radians(lat)) * math.cos(math.radians(other_lat))
    haversine = math.sin(north / 2) ** 2 + across * math.sin(east / 2) ** 2
    return 2 * _EARTH_KM * math.asin(min(math.sqrt(haversine), 1.0))


class Area(NamedTuple):
    """Countries and admin units by code, or a box: west, south, east, north."""

    codes: frozenset[str] = frozenset()
    box: tuple[float, ...] = ()

    def holds(self, entry: Entry) -> bool:
        if not self.box:
            # The user's own table need not say which country its places are in.
            unstated = not entry.country and entry.id.startswith(OWN_PREFIX)
            return unstated or not self.codes.isdisjoint(entry.areas)
        west, south, east, north = self.box
        # A box whose west is past its east crosses the antimeridian, as in RFC 7946.
        between = west <= entry.lon <= east if west <= east else not east < entry.lon < west
        return between and south <= entry.lat <= north

    @property
    def is_countries(self) -> bool:
        return not self.box and not any("." in code for code in self.codes)


def parse_area(text: str, gazetteers: Sequence[Gazetteer]) -> Area:
    parts = [part.strip().upper() for part in text.split(",")]
    try:
        box = tuple(map(float, parts))
    except ValueError:
        return Area(codes=frozenset(_code(part, gazetteers) for part in parts))
    if len(box) != 4 or not -90 <= box[1] <= box[3] <= 90 or not all(abs(x) <= 180 for x in box):
        raise OptionError(f"{text!r} is not a box; give west,south,east,north in degrees")
    return Area(box=box)


def _code(part: str, gazetteers: Sequence[Gazetteer]) -> str:
    for gazetteer in gazetteers:
        if code := gazetteer.area_code(part):
            return code
        # Feeds also name a country in words, or as "UK" or "USA".
        named = sorted(gazetteer.named(key(part)), key=lambda pair: pair[1])
        for entry, match in named:
            if (
                entry.precision == "country"
                and entry.own_area
                and (len(part) > 2 or match == Match.ABBREVIATION)
            ):
                return entry.own_area
        provinces = [
            e.own_area for e, match in named if e.precision == "admin1" and match == Match.NAME
        ]
        if len(provinces) == 1 and provinces[0]:
            return provinces[0]
    raise OptionError(
        f"{part!r} is not an area; give an ISO code such as GB or US-TX, or west,south,east,north"
    )
