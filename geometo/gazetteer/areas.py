"""Distances, and the areas that `prefer=` and `within=` name."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import itemgetter

from geometo.errors import OptionError
from geometo.gazetteer.countries import countries_of
from geometo.gazetteer.entries import OWN_PREFIX, Entry, is_geocoded
from geometo.gazetteer.names import Match
from geometo.gazetteer.store import Gazetteer
from geometo.text.folding import key

# A hundred miles: the field's usual bound for "the right place".
NEAR_KM = 161
_EARTH_KM = 6371.0088
KM_A_DEGREE = math.radians(_EARTH_KM)
# How many degrees an area may reach past its outermost town.
_MARGIN = 0.3


def distance_km(lat: float, lon: float, other_lat: float, other_lon: float) -> float:
    """Along a great circle, between two points in degrees."""
    north, east = math.radians(other_lat - lat), math.radians(other_lon - lon)
    across = math.cos(math.radians(lat)) * math.cos(math.radians(other_lat))
    haversine = math.sin(north / 2) ** 2 + across * math.sin(east / 2) ** 2
    return 2 * _EARTH_KM * math.asin(min(math.sqrt(haversine), 1.0))


@dataclass(frozen=True)
class Area:
    """Countries and admin units by code, or a box: west, south, east, north."""

    codes: frozenset[str] = frozenset()
    box: tuple[float, ...] = ()
    built_in: Gazetteer | None = None

    def holds(self, entry: Entry) -> bool:
        """Whether the place lies in the area."""
        if self.box:
            return _in_box(entry, self.box, 0)
        if not self.codes.isdisjoint(entry.areas):
            return True
        if not entry.id.startswith(OWN_PREFIX) and not is_geocoded(entry.id):
            return False
        # Such a place may not say what country or province it is in, but its point does.
        stated = entry.areas[1] or entry.areas[0]
        return any(
            code.startswith(f"{stated}." if stated else "") and _in_box(entry, box, _MARGIN)
            for code, box in self._extents.items()
        )

    @cached_property
    def _extents(self) -> dict[str, tuple[float, ...]]:
        layer = self.built_in
        return {code: box for code in self.codes if layer and (box := layer.extent(code))}


def _in_box(entry: Entry, box: tuple[float, ...], margin: float) -> bool:
    west, south, east, north = box[0] - margin, box[1] - margin, box[2] + margin, box[3] + margin
    # A box whose west is past its east crosses the antimeridian, as in RFC 7946.
    between = west <= entry.lon <= east if west <= east else not east < entry.lon < west
    return between and south <= entry.lat <= north


def parse_area(text: str, layers: Sequence[Gazetteer]) -> Area:
    """The area that a user's names, codes or box stand for. Raises OptionError."""
    parts = [part.strip() for part in text.split(",") if part.strip()]
    try:
        box = tuple(map(float, parts))
    except ValueError:
        return Area(frozenset(_codes(parts, layers)), built_in=layers[-1])
    if len(box) != 4 or not -90 <= box[1] <= box[3] <= 90 or not all(abs(x) <= 180 for x in box):
        raise OptionError(f"{text!r} is not a box; give west,south,east,north in degrees")
    return Area(box=box)


def _codes(parts: list[str], layers: Sequence[Gazetteer]) -> list[str]:
    """ "Kerala, India" is one area, and "Nepal, India" two."""
    if len(parts) == 2:
        outer = tuple(f"{code}." for code in countries_of(parts[1]) or _meanings(parts[1], layers))
        if inner := [code for code in _units(parts[0], layers) if code.startswith(outer)]:
            return inner[:1]
    codes = [code for part in parts for code in countries_of(part) or [_code(part, layers)]]
    # "Portland, ME" is a town in Maine, and not a parish of Jamaica with Montenegro.
    if len(parts) == 2 and "." in codes[0] and parts[0].istitle() and len(parts[1]) == 2:
        raise OptionError(f"{parts[0]!r} is no area in {parts[1]}; give a list by codes alone")
    return codes


def _code(part: str, layers: Sequence[Gazetteer]) -> str:
    if len(codes := _meanings(part, layers)) == 1:
        return codes[0]
    if codes:
        countries = " or ".join(dict.fromkeys(f"'{part}, {code[:2]}'" for code in codes))
        raise OptionError(f"{part!r} is the name of several areas; give {countries}")
    raise OptionError(
        f"{part!r} is not an area; give a continent, country or province by its name, by a code "
        "such as GB, KEN or US-TX, or as west,south,east,north"
    )


def _meanings(part: str, layers: Sequence[Gazetteer]) -> list[str]:
    # ISO's codes go first: GeoNames numbers many provinces otherwise.
    for layer in layers:
        if code := layer.area_with_iso_code(part.upper()):
            return [code]
    named = sorted((pair for layer in layers for pair in layer.named(key(part))), key=itemgetter(1))
    for entry, match in named:
        # Feeds also name a country in words, or as "UK" or "USA".
        is_country = entry.precision == "country" and entry.own_area
        if is_country and (len(part) > 2 or match == Match.ABBREVIATION):
            return [entry.own_area]
    units = _units(part, layers) if len(part) > 2 else []
    return [code for code in units if code.count(".") == 1] or units


def _units(name: str, layers: Sequence[Gazetteer]) -> list[str]:
    """The admin units of that name, the largest first."""
    named = (pair for layer in layers for pair in layer.named(key(name)))
    entries = [entry for entry, match in named if "." in entry.own_area and match <= Match.SHORT]
    entries.sort(key=lambda entry: (entry.precision, -entry.prominence))
    return list(dict.fromkeys(entry.own_area for entry in entries))
