"""The country and province of a bare point, which are taken from the nearest town."""

from collections.abc import Sequence
from dataclasses import fields, replace
from typing import Any

from geometo.gazetteer.entries import Entry
from geometo.gazetteer.lookups import nearest_town, place_of
from geometo.gazetteer.store import Gazetteer
from geometo.records import MainPlace, Place

# Few points on land are farther from a town, and a point in mid-ocean is in no country.
_FARTHEST_KM = 500
_UNIT_KEYS = [field.name for field in fields(Place) if field.name.startswith("admin")]


def entry_at(lat: float, lon: float, layers: Sequence[Gazetteer]) -> Entry:
    """The place that written coordinates name. Its id is the point itself."""
    entry = Entry(f"{lat},{lon}", f"{lat}, {lon}", lat, lon)
    town = nearest_town(lat, lon, layers[-1], _FARTHEST_KM)
    return entry._replace(country=town.country, admin1=town.admin1) if town else entry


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
