"""A row for each country, province or district, with its codes and counts."""

import math
from collections.abc import Iterable, Iterator
from typing import ClassVar

from geometo.formats.rows.base import Row, Rows, State
from geometo.formats.settings import Inputs, WriteSettings
from geometo.records import Document, Place

_COUNTS = ["main_places", "documents", "mentions", "literal_mentions"]
# The columns of each level. The first tells one unit from another, or failing that the second.
_COUNTRY = ("country_code", "country", "country_iso3")
_ADMIN1 = ("admin1_id", "admin1", "admin1_code")
_ADMIN2 = ("admin2_id", "admin2")


class CountryRows(Rows):
    """Those with the most main places first. Memory grows only with the number of units.

    A unit's point is the mean of the places that were counted in it.
    """

    levels: ClassVar[tuple[tuple[str, ...], ...]] = (_COUNTRY,)

    def __init__(self, settings: WriteSettings, inputs: Inputs) -> None:
        super().__init__(settings, inputs)
        names, counts = dict.fromkeys(["name", *self._codes()], str), dict.fromkeys(_COUNTS, int)
        self.types = {**names, "lat": float, "lon": float, **counts}

    def columns(self, state: State) -> list[str]:
        return list(self.types)

    def add(self, state: State, document: Document) -> Iterable[Row]:
        mentioned = {}
        for toponym in document.toponyms:
            if row := self._counted_in(state, toponym.place):
                mentioned[id(row)] = row
                row["mentions"] += 1
                if toponym.reading == "literal":
                    row["literal_mentions"] += 1
        if row := self._counted_in(state, document.main_place):
            mentioned[id(row)] = row
            row["main_places"] += 1
        for row in mentioned.values():
            row["documents"] += 1
        return ()

    def finish(self, state: State) -> Iterator[Row]:
        columns = self.columns(state)
        units = state.get("units", {}).values()
        for row in sorted(units, key=lambda row: (-row["main_places"], -row["mentions"])):
            x, y, z = row["sum"]
            lat, lon = math.atan2(z, math.hypot(x, y)), math.atan2(y, x)
            point = {"lat": round(math.degrees(lat), 5), "lon": round(math.degrees(lon), 5)}
            values = row | point | {"name": row[self.levels[-1][1]]}
            yield {column: values[column] for column in columns}

    def _codes(self) -> list[str]:
        return [column for level in self.levels for column in level]

    def _counted_in(self, state: State, place: Place | None) -> Row | None:
        """The row of the unit that holds the place, if any does. Its point takes in the place's."""
        if place is None or getattr(place, self.settings.by.unit) is None:
            return None
        # What an earlier release stored has names, but no ids.
        key = "\t".join(
            getattr(place, level[0]) or getattr(place, level[1]) or "" for level in self.levels
        )
        rows: dict[str, Row] = state.setdefault("units", {})
        if key not in rows:
            codes = {column: getattr(place, column) for column in self._codes()}
            rows[key] = codes | dict.fromkeys(_COUNTS, 0) | {"sum": [0.0, 0.0, 0.0]}
        # Points are added as vectors, or Fiji's would average to the far side of the Earth.
        lat, lon = math.radians(place.lat), math.radians(place.lon)
        vector = math.cos(lat) * math.cos(lon), math.cos(lat) * math.sin(lon), math.sin(lat)
        rows[key]["sum"] = [old + new for old, new in zip(rows[key]["sum"], vector, strict=True)]
        return rows[key]


class Admin1Rows(CountryRows):
    """Provinces, states and the like."""

    levels = (_COUNTRY, _ADMIN1)


class Admin2Rows(CountryRows):
    """Districts, counties and the like."""

    levels = (_COUNTRY, _ADMIN1, _ADMIN2)
