"""Finds the built-in countries and admin units that a user's table names."""

from functools import cache

from geometo.gazetteer.areas import distance_km
from geometo.gazetteer.countries import countries_of, iso3
from geometo.gazetteer.entries import Entry
from geometo.gazetteer.names import Match, without_generic
from geometo.gazetteer.store import Gazetteer
from geometo.text.folding import folded_words, key

# A namesake this much further off than its own radius is not the unit that the user means.
_SLACK_KM = 150


class AreaFinder:
    """Gives own places the codes of the built-in areas that their rows name."""

    def __init__(self, built_in: Gazetteer) -> None:
        self._built_in = built_in
        self._areas = cache(self._areas_named)

    def locate(self, entry: Entry, country: str, admin1: str, admin2: str) -> Entry:
        """The entry with the codes of the smallest of these areas that is known and near it."""
        code = self._country(country)
        for name in filter(None, (admin1, admin2)):
            inside = f"{code}." if code else ""
            units = [one for one in self._areas(name) if "." in one.own_area]
            units = [one for one in units if one.own_area.startswith(inside)]
            unit = min(units, key=lambda unit: _beyond_km(entry, unit), default=None)
            if unit and _beyond_km(entry, unit) < _SLACK_KM:
                code = unit.own_area
        codes = [*code.split("."), "", ""]
        return entry._replace(country=codes[0], admin1=codes[1], admin2=codes[2])

    def _country(self, name: str) -> str:
        if iso3(code := name.upper().replace("UK", "GB")):
            return code
        if len(name) == 3 and (codes := countries_of(name.upper())):
            return codes[0]
        countries = (one.country for one in self._areas(name) if one.precision == "country")
        return next(countries, "")

    def _areas_named(self, name: str) -> list[Entry]:
        """By an ISO code or a name, the closest match first."""
        code = self._built_in.area_with_iso_code(name.upper()) if "-" in name else None
        if code and (unit := self._built_in.unit(code)):
            return [unit]
        keys = dict.fromkeys([key(name), "".join(without_generic(folded_words(name)))])
        named = [pair for one in keys if one for pair in self._built_in.named(one)]
        named.sort(key=lambda pair: pair[1])
        return [entry for entry, match in named if entry.own_area and match != Match.DEMONYM]


def _beyond_km(entry: Entry, unit: Entry) -> float:
    """How far outside the unit the entry lies; 0 if within its radius."""
    return max(distance_km(entry.lat, entry.lon, unit.lat, unit.lon) - unit.radius_km, 0)
