"""Short texts made up from the gazetteer, for cues that the ranker's corpora rarely show.

They cover every country, whereas the corpora are mostly American local news.
"""

import random
import re
from collections import defaultdict
from collections.abc import Iterator

from geometo.corpora.gold import GoldDocument, GoldToponym
from geometo.gazetteer.entries import Entry
from geometo.gazetteer.names import Match
from geometo.resolution.resolver import Resolver

_EACH = 150
_SMALL = 4.8
# A piece of text, or a toponym with its place.
_Part = str | tuple[str, Entry]


def drills(resolver: Resolver) -> list[GoldDocument]:
    return [_document(parts) for parts in _Drills(resolver).all()]


def _document(parts: list[_Part]) -> GoldDocument:
    document = GoldDocument("drill", "")
    for part in parts:
        start = len(document.text)
        document.text += part if isinstance(part, str) else part[0]
        if not isinstance(part, str):
            place = part[1].id, part[1].lat, part[1].lon
            document.toponyms.append(GoldToponym(start, len(document.text), "literal", *place))
    return document


class _Drills:
    def __init__(self, resolver: Resolver) -> None:
        self._find = resolver.finder.find
        self._chance = random.Random(0)
        entries = resolver.layers[-1].sample()
        self._areas = {entry.own_area: entry for entry in entries if entry.own_area}
        self._towns = [e for e in entries if e.precision == "city" and e.country in self._areas]
        self._wide = resolver.layers[-1].wide_places()
        self._of_country = defaultdict(list)
        for town in self._towns:
            self._of_country[town.country].append(town)

    def all(self) -> Iterator[list[_Part]]:
        for town in self._by_fame(self._towns, _EACH):
            other, third = self._by_fame(self._of_country[town.country], 2)
            yield [_named(town)]
            yield [_named(town), " and ", _named(other)]
            yield from self._misspelt(town)
            yield from self._misspelt(other)
            yield from self._unknown_hamlet(other, third)
        for town in self._ambiguous():
            for code in town.areas[:2]:
                if code in self._areas:
                    yield [_named(town), ", ", _named(self._areas[code])]
        yield from self._neighbours()
        yield from self._provinces()
        yield from self._wide_places()

    def _by_fame(self, towns: list[Entry], count: int) -> list[Entry]:
        return self._chance.choices(towns, [town.population + 1 for town in towns], k=count)

    def _ambiguous(self) -> Iterator[Entry]:
        """Towns that are not the most prominent of their name."""
        some = self._chance.sample(self._towns, 6 * _EACH)
        return (town for town in some if self._find(town.name).entries[:1] != (town,))

    def _neighbours(self) -> Iterator[list[_Part]]:
        """Two towns close together, across a border wherever there is one near."""
        cells = defaultdict(list)
        for town in self._towns:
            cells[town.lat // 1.5, town.lon // 1.5].append(town)
        for town in self._chance.sample(self._towns, 12 * _EACH):
            near = [one for one in cells[town.lat // 1.5, town.lon // 1.5] if one != town]
            near = [one for one in near if one.country != town.country] or near
            if near and len(self._find(town.name).entries) > 2:
                yield [_named(town), " to ", _named(self._by_fame(near, 1)[0])]

    def _misspelt(self, town: Entry) -> Iterator[list[_Part]]:
        at = self._chance.randrange(4, max(len(town.name), 5))
        name = town.name[:at] + self._chance.choice(["", "e", "h"]) + town.name[at + 1 :]
        if self._find(name).matches[:1] == (Match.FUZZY,):
            yield [(name, town)]

    def _unknown_hamlet(self, near: Entry, also_near: Entry) -> Iterator[list[_Part]]:
        """A name that the gazetteer has only for small places abroad, so "none" is right."""
        name = self._chance.choice(self._towns).name
        entries = self._find(name).entries
        if all(entry.prominence < _SMALL and entry.country != near.country for entry in entries):
            country = _named(self._areas[near.country])
            yield [(name, near), ", ", country]
            yield [(name, near), " near ", _named(near), " and ", _named(also_near), "; ", country]

    def _wide_places(self) -> Iterator[list[_Part]]:
        """Only those with a namesake, since the others need no ranking."""
        for place in self._wide:
            name = re.sub(" (River|Ocean)$", "", place.name)
            entries = self._find(name).entries
            rival = max((one.prominence for one in entries if one != place), default=0)
            if place.precision == "region" and 0 < rival < place.prominence + 1.5:
                yield ["the ", (name, place)]
            if 0 < rival < place.prominence - (0.5 if place.precision == "country" else 0.9):
                yield [(name, place)]

    def _provinces(self) -> Iterator[list[_Part]]:
        provinces = [area for area in self._areas.values() if area.precision == "admin1"]
        for province in self._chance.sample(provinces, 3 * _EACH):
            for town in self._find(province.name).entries:
                if town.precision == "city" and town.areas[1] == province.own_area:
                    yield [_named(province), " province"]
                    yield ["the city of ", (province.name, town)]
                    yield ["in ", (province.name, town)]
                    break


def _named(entry: Entry) -> tuple[str, Entry]:
    return entry.name, entry
