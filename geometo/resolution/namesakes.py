"""The candidates of many names as columns, from which their features are worked out together."""

from collections.abc import Iterable, Sequence
from functools import reduce
from operator import or_
from typing import Any

import numpy as np
from numpy.typing import NDArray

from geometo.gazetteer.entries import Entry
from geometo.gazetteer.names import Match
from geometo.resolution.candidates import Found
from geometo.resolution.language_prior import alike_in_translation
from geometo.resolution.spellings import is_alike

Column = NDArray[Any]

# In a small country every village is a first-order unit, and is no better known for that.
_SMALLEST_PROVINCE = 4.7


class Namesakes:
    """Each attribute has a value for each candidate, name after name. Every name has some."""

    def __init__(self, names: Sequence[tuple[str, Found]]) -> None:
        self.entries = entries = [entry for _, found in names for entry in found.entries]
        self._counts = np.array([len(found.entries) for _, found in names])
        self._starts = self._counts.cumsum() - self._counts
        columns = dict(zip(Entry._fields, zip(*entries, strict=True), strict=True))
        self.lat, self.lon = np.array(columns["lat"]), np.array(columns["lon"])
        self.country = np.array(columns["country"])
        self.feature_code = np.array(columns["feature_code"])
        self.prominence: NDArray[np.float64] = np.array(columns["prominence"])
        self.name_count = np.array(columns["name_count"])
        self.precision = np.array([entry.precision for entry in entries])
        self.match = np.array([int(match) for _, found in names for match in found.matches])

        # The highest prominence among the namesakes: all, those whose own name this is in full or
        # in short, those that are well known by it, and those whose full name it is.
        self.top = self.prominence[self._starts].repeat(self._counts)
        self.top_owner = self._top_among(self.match <= int(Match.SHORT))
        self.top_meant = self._top_among(self.match <= int(Match.KNOWN))
        self.top_named = self._top_among(self.by(Match.NAME))
        # Grows with the number of namesakes, as it does in a gazetteer of villages.
        self.crowd = (np.log(self._counts) / 3).repeat(self._counts)
        # How widely it is written about, beside the best known of those whose name this is.
        self.renown = np.log1p(self.name_count)
        self.top_renown = self._top_among(self.match <= int(Match.KNOWN), self.renown)
        self.key_length = np.repeat([len(found.key) for _, found in names], self._counts)

        # New York City has as good a claim to "New York" as the state has.
        is_short_town = self.by(Match.SHORT) & (self.precision == "city")
        self.match[is_short_town] = int(Match.NAME)
        alike = [one for name, found in names for one in _spelt_alike(name, found)]
        self.spelt_alike = np.array(alike) | is_short_town
        # Among a place's other names, some are spellings of its own, and the rest often stray.
        self.respelt = np.zeros(len(entries), bool)
        keys = np.repeat([found.key for _, found in names], self._counts)
        for row in self.by(Match.ALTERNATE, Match.FOREIGN).nonzero()[0].tolist():
            self.respelt[row] = is_alike(keys[row], entries[row])

        # How much of a province is the town of the same name, for the town and for the province.
        self.town_fills, self.filled_by_town = np.zeros((2, len(entries)))
        has_province = np.logical_or.reduceat(self.precision == "admin1", self._starts)
        for number in has_province.nonzero()[0].tolist():
            self._fill_shares(names[number][1].entries, int(self._starts[number]))

    def by(self, *matches: Match) -> Column:
        """Whether the name belongs to the candidate in one of these ways."""
        # numpy takes ten times as long over a member of an enumeration as over a number.
        return _is_any(self.match, map(int, matches))

    def has_code(self, *codes: str) -> Column:
        """Whether the candidate has one of these feature codes."""
        return _is_any(self.feature_code, codes)

    def _top_among(self, counted: Column, values: Column | None = None) -> Column:
        values = self.prominence if values is None else values
        tops: Column = np.maximum.reduceat(np.where(counted, values, 0), self._starts)
        return tops.repeat(self._counts)

    def _fill_shares(self, entries: tuple[Entry, ...], start: int) -> None:
        provinces = {
            entry.own_area: entry.prominence
            for entry in entries
            if entry.precision == "admin1" and entry.prominence >= _SMALLEST_PROVINCE
        }
        filled: dict[str, float] = {}
        for row, town in enumerate(entries, start):
            if town.precision == "city" and (code := town.areas[1]) in provinces:
                self.town_fills[row] = share = (
                    min(10 ** (town.prominence - provinces[code]), 1) ** 0.5
                )
                filled.setdefault(code, share)
        for row, entry in enumerate(entries if filled else (), start):
            self.filled_by_town[row] = filled.get(entry.own_area, 0.0)


def _is_any(column: Column, values: Iterable[object]) -> Column:
    """As `np.isin`, which is slow to start."""
    found: Column = reduce(or_, [column == value for value in values])
    return found


def _spelt_alike(name: str, found: Found) -> list[bool]:
    if found.home:
        return alike_in_translation(found)
    folded = name.casefold()
    return [entry.name.casefold() == folded for entry in found.entries]
