"""Short texts made up from the gazetteer, for cues that the ranker's corpora rarely show.

They cover every country, whereas the corpora are mostly American local news.
"""

import random
import re
from collections import defaultdict
from collections.abc import Iterator

from geometo.corpora.gold import GoldDocument, GoldToponym
from geometo.gazetteer.areas import NEAR_KM
from geometo.gazetteer.entries import Entry
from geometo.gazetteer.names import Match
from geometo.records import Document, Toponym
from geometo.resolution.chains import FAMOUS, NOTABLE
from geometo.resolution.containment import apart_km
from geometo.resolution.resolver import Resolver
from geometo.training.ranking.lessons import Lesson, by_gold

_EACH = 300
_SMALL = 4.8
# A piece of text, or a toponym with its place.
_Part = str | tuple[str, Entry]


def drills(resolver: Resolver, weight: float) -> Iterator[Lesson]:
    """The same drills each time, for the same gazetteer."""
    for gold in map(_document, _Drills(resolver).all()):
        spans = [(one.start_char, one.end_char) for one in gold.toponyms]
        toponyms = [Toponym(gold.text[a:b], a, b, 1.0, "literal", 1.0, "literal") for a, b in spans]
        yield Lesson(Document(gold.text, toponyms=toponyms), by_gold(gold), weight)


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
        self._of_province = defaultdict(list)
        for town in self._towns:
            self._of_country[town.country].append(town)
            self._of_province[town.areas[1]].append(town)
        self._famous = list(
            self._famous_names([*self._towns, *self._wide], resolver.layers[-1].known_names())
        )
        self._lures = defaultdict(list)
        for name, place in self._famous:
            for province in sorted({one.areas[1] for one in self._find(name).entries}):
                self._lures[province].append((name, place))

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
        for _ in range(2 * _EACH):
            yield self._journey()
            yield from self._report()
        yield from self._lists_of_areas()
        yield from self._neighbours()
        yield from self._provinces()
        yield from self._wide_places()

    def _famous_names(
        self, places: list[Entry], known: dict[str, list[str]]
    ) -> Iterator[tuple[str, Entry]]:
        """Names that mean one place to everyone, though small places have taken them too."""
        for place in places:
            names = [re.sub(" (River|Ocean)$", "", place.name), *known.get(place.id, ())]
            for name in names if place.prominence >= NOTABLE - 0.5 else ():
                first, *others = self._find(name).entries or [place]
                rivals = [one.prominence for one in others if apart_km(place, one) > NEAR_KM]
                if first.id == place.id and rivals and place.prominence > rivals[0] + 0.9:
                    yield name, place

    def _journey(self) -> list[_Part]:
        """Famous places in a row, as a book has them, among lesser names of unknown places."""
        chance, count = self._chance, self._chance.choice([2, 2, 3, 3, 4, 6, 10, 25])
        name, origin = chance.choice(self._famous)
        if chance.random() < 0.5:
            # The hardest are those whose namesakes share a province.
            pool = self._lures[chance.choice(self._find(name).entries).areas[1]]
        else:
            reach, some = chance.choice([700, 2000, 20_000]), chance.sample(self._famous, 200)
            pool = [(name, origin), *(one for one in some if apart_km(origin, one[1]) < reach)]
        parts: list[_Part] = ["from "]
        for stop in chance.sample(pool, min(count, len(pool))):
            parts += [stop, chance.choice([" to ", " and on to ", " by ", ". We left ", " and "])]
            stray = chance.choice(self._towns).name
            if chance.random() < 0.15 and self._are_small_and_abroad(stray, stop[1]):
                parts += [(stray, stop[1]), ", then to "]
        return parts

    def _report(self) -> Iterator[list[_Part]]:
        """A village that the gazetteer has or lacks, with its province stated some way off."""
        chance, country = self._chance, self._chance.choice(self._towns).country
        town = chance.choice(self._of_country[country])
        if (province := self._areas.get(town.areas[1])) is None:
            return
        other = chance.choice(self._of_province[town.areas[1]])
        setting = chance.choice([province, province, self._areas[country], other])
        stray = chance.choice(self._towns).name
        strays = self._find(stray).entries
        is_elsewhere = strays and all(one.country != country for one in strays)
        if len(self._find(town.name).entries) > 1:
            yield ["in ", _named(setting), " men came to ", _named(town)]
        if is_elsewhere and strays[0].prominence < NOTABLE:
            kind = chance.choice(["", "the village of "])
            yield ["in ", _named(setting), f" men came to {kind}", (stray, town)]

    def _lists_of_areas(self) -> Iterator[list[_Part]]:
        """A name beside a province is a province's, and beside a country a country's."""
        for area in self._areas.values():
            is_doubtful = area.prominence >= FAMOUS and len(self._find(area.name).entries) > 1
            if is_doubtful and self._chance.random() < 0.4:
                peers = [
                    one
                    for one in self._areas.values()
                    if one.precision == area.precision
                    and (one.country == area.country or area.precision == "country")
                    and 0 < apart_km(area, one) < 1500
                ]
                if peers:
                    yield [_named(area), " and ", _named(self._chance.choice(peers))]

    def _are_small_and_abroad(self, name: str, near: Entry) -> bool:
        entries = self._find(name).entries
        return all(one.prominence < _SMALL and one.country != near.country for one in entries)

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
        if self._are_small_and_abroad(name, near):
            country = _named(self._areas[near.country])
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
