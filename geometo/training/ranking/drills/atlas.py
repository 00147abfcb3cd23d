"""What drills are made from."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator

from geometo.gazetteer.areas import NEAR_KM
from geometo.gazetteer.entries import Entry
from geometo.gazetteer.names import Match
from geometo.resolution.containment import apart_km
from geometo.resolution.resolver import Resolver
from geometo.resolution.senses import NOTABLE
from geometo.training.augmentation import without_accents

EACH = 300
_SMALL = 4.8
_CLEAR_LEAD = 0.5
# A piece of text, or a toponym with its place.
Part = str | tuple[str, Entry]


class Atlas:
    """A sample of the gazetteer from every country, and the dice."""

    def __init__(self, resolver: Resolver) -> None:
        self.find = resolver.finder.find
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
        self.known = resolver.layers[-1].known_names()
        self.famous = list(self._famous_names([*self.towns, *self.wide]))
        self.lures = defaultdict(list)
        for name, place in self.famous:
            for province in sorted({one.areas[1] for one in self.find(name).entries}):
                self.lures[province].append((name, place))

    def by_fame(self, towns: list[Entry], count: int) -> list[Entry]:
        """Some of the towns, the larger ones more often."""
        return self.chance.choices(towns, [town.population + 1 for town in towns], k=count)

    def ambiguous(self) -> Iterator[Entry]:
        """Towns that are not the most prominent of their name."""
        some = self.chance.sample(self.towns, 6 * EACH)
        return (town for town in some if self.find(town.name).entries[:1] != (town,))

    def are_small_and_abroad(self, name: str, near: Entry) -> bool:
        """Whether the name has only small places, and none in that country."""
        entries = self.find(name).entries
        return all(one.prominence < _SMALL and one.country != near.country for one in entries)

    def _famous_names(self, places: list[Entry]) -> Iterator[tuple[str, Entry]]:
        """Names that mean one place to everyone, though small places have taken them too."""
        for place in places:
            names = [re.sub(" (River|Ocean)$", "", place.name), *self.known.get(place.id, ())]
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


def named(entry: Entry) -> tuple[str, Entry]:
    """English mostly drops accents, so every other place is written without them."""
    return without_accents(entry.name) if entry.population % 2 else entry.name, entry
