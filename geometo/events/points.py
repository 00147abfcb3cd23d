"""The country and province of a bare point, which are taken from the nearest town."""

from collections.abc import Sequence
from dataclasses import fields, replace
from itertools import product
from typing import Any

from geometo.events.borders import is_inside, land_around
from geometo.gazetteer.areas import KM_A_DEGREE, distance_km
from geometo.gazetteer.entries import Entry
from geometo.gazetteer.lookups import nearest_town, place_of
from geometo.gazetteer.store import Gazetteer
from geometo.records import MainPlace, Place

# Few points on land are farther from a town, and a point in mid-ocean is in no country.
_FARTHEST_KM = 500
_OUTLINE_ERROR_KM = 4
_UNIT_KEYS = [field.name for field in fields(Place) if field.name.startswith("admin")]


def entry_at(lat: float, lon: float, layers: Sequence[Gazetteer]) -> Entry:
    """The place that written coordinates name. Its id is the point itself."""
    entry = Entry(f"{lat},{lon}", f"{lat}, {lon}", lat, lon)
    town = _town_of(lat, lon, layers[-1])
    return entry._replace(country=town.country, admin1=town.admin1) if town else entry


def _town_of(lat: float, lon: float, layer: Gazetteer) -> Entry | None:
    """The nearest town on the point's own side of any border."""
    town = nearest_town(lat, lon, layer, _FARTHEST_KM)
    if town is None or distance_km(lat, lon, town.lat, town.lon) < _OUTLINE_ERROR_KM:
        return town
    if (land := land_around(lat, lon)) is None:
        return town

    def is_well_inside(other: Entry) -> bool:
        step = _OUTLINE_ERROR_KM / KM_A_DEGREE
        shifts = product((-step, step), repeat=2)
        return all(is_inside(land, other.lat + north, other.lon + east) for north, east in shifts)

    # The outlines bear no codes, so the towns within one say whose it is.
    inland = town if is_well_inside(town) else None
    inland = inland or nearest_town(lat, lon, layer, _FARTHEST_KM, is_well_inside) or town
    if inland.country == town.country:
        return town
    return nearest_town(lat, lon, layer, _FARTHEST_KM, lambda one: one.country == inland.country)


def with_units_of_point(main: MainPlace, km: float, layers: Sequence[Gazetteer]) -> MainPlace:
    """A main place that was moved by `km`, in the province and district where it now lies.

    It keeps its country. If the nearest town is abroad, its units are unknown.
    """
    town = nearest_town(main.lat, main.lon, layers[-1], min(km, _FARTHEST_KM))
    if town is None and km < _FARTHEST_KM:  # Nothing is nearer than the place that it came from.
        return main
    there = place_of(town, layers) if town and town.country == main.country_code else None
    units: dict[str, Any] = {key: getattr(there, key, None) for key in _UNIT_KEYS}
    return replace(main, **units)
