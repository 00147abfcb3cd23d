"""What drills are made from."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from geometo.gazetteer.areas import NEAR_KM
from geometo.gazetteer.entries import Entry
from geometo.gazetteer.names import Match
from geometo.resolution.containment import apart_km
from geometo.resolution.resolver import Resolver
from geometo.resolution.senses import NOTABLE
from geometo.resolution.spellings import is_alike
from geometo.training.augmentation import without_accents

EACH = 300
_SMALL = 4.5
_TRIES = 12
_CLEAR_LEAD = 0.5


class Name(NamedTuple):
    """A toponym with its place and its type. The ranker is not shown a place that `is_unlisted`."""

    text: str
    place: Entry
    type: str = "literal"
    is_unlisted: bool = False


# A piece of text, or a toponym.
Part = str | tuple[str, Entry] | Name


class Atlas:
    """A sample of the gazetteer from every country, and the dice."""

    def __init__(self, resolver: Resolver) -> None:
        self.find, self._exact = resolver.finder.find, resolver.finder.exact
        self.chance = random.Random(0)
        self.layers = resolver.layers
        entries = resolver.layers[-1].sample()
        self.areas = {entry.own_area: entry for entry in entries if entry.own_area}
        self.towns = [e for e in entries if e.precision == "city" and e.country in self.areas]
        self.wide = resolver.layers[-1].wide_places()
        self.of_country = defaultdict(list)
        self.of_province = defaultdict(list)
        for town in self.towns:
            self.of_country[town.country].append(town)
            self.of_province[town.areas[1]].append(town)
        self._people = list(accumulate(town.population + 1 for town in self.towns))
        self.known = resolver.layers[-1].other_names(Match.KNOWN)
        self._alternates = resolver.layers[-1].other_names(Match.ALTERNATE)
        self.famous = list(self._famous_names([*self.towns, *self.wide]))
        self.lures = defaultdict(list)
        for name, place in self.famous:
            for province in sorted({one.areas[1] for one in self.find(name).entries}):
                self.lures[province].append((name, place))

    def by_fame(self, towns: list[Entry], count: int) -> list[Entry]:
        """Some of the towns, the larger ones more often."""
        if towns is self.towns:
            return self.chance.choices(towns, cum_weights=self._people, k=count)
        return self.chance.choices(towns, [town.population + 1 for town in towns], k=count)

    def ambiguous(self) -> Iterator[Entry]:
        """Towns that are not the most prominent of their name."""
        some = self.chance.sample(self.towns, 6 * EACH)
        return (town for town in some if self.find(town.name).entries[:1] != (town,))

    def respelt(self, town: Entry) -> tuple[str, Entry]:
        """The town under another spelling that the gazetteer has, if it has one."""
        keys = [one for one in self._alternates.get(town.id, ()) if is_alike(one, town)]
        return (self.chance.choice(keys).title(), town) if keys else named(town)

    def unlisted(self, towns: list[Entry]) -> Name | None:
        """One of the small towns, to stand for the villages that no gazetteer has.

        It has namesakes far off, as common a name as such villages have, and no famous one.
        """
        for town in self.chance.sample(towns, min(len(towns), _TRIES)):
            entries = self._exact(town.name).entries if town.prominence < _SMALL else ()
            far = [one for one in entries if apart_km(town, one) > NEAR_KM]
            if far and far[0].prominence < NOTABLE + 0.3:
                return Name(*named(town), is_unlisted=True)
        return None

    def _famous_names(self, places: list[Entry]) -> Iterator[tuple[str, Entry]]:
        """Names that mean one place to everyone, though small places have taken them too."""
        for place in places:
            names = [bare_name(place), *self.known.get(place.id, ())]
            for name in names if place.prominence >= NOTABLE - 0.5 else ():
                found = self.find(name)
                claims = {
                    entry: entry.prominence - _handicap(entry, match)
                    for entry, match in zip(found.entries, found.matches, strict=True)
                }
                rivals = [claims[one] for one in claims if apart_km(place, one) > NEAR_KM]
                if rivals and claims.get(place, 0) > max(rivals) + _CLEAR_LEAD:
                    yield name, place


def _handicap(entry: Entry, match: Match) -> float:
    """How much less claim a place has to a name that is not its own."""
    if match == Match.SHORT and entry.precision == "region":
        return 0 if entry.feature_code == "OCN" else 2
    return {Match.KNOWN: 0.7, Match.ALTERNATE: 2, Match.FOREIGN: 2.5}.get(match, 0)


def bare_name(place: Entry) -> str:
    """As a text has it: "Etna", and "Thames" after an article."""
    return re.sub("^(Mount|River) | (River|Ocean)$", "", place.name)


def with_article(stop: tuple[str, Entry]) -> list[Part]:
    """A river or an ocean is never named without one."""
    return ["the ", stop] if stop[1].feature_code in ("STM", "OCN") else [stop]


def named(entry: Entry) -> tuple[str, Entry]:
    """English mostly drops accents, so every other place is written without them."""
    return without_accents(entry.name) if entry.population % 2 else entry.name, entry
