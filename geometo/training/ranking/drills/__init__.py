"""Short texts made up from the gazetteer, for cues that the ranker's corpora rarely show.

They cover every country, whereas the corpora are mostly American local news.
"""

from collections.abc import Iterator

from geometo.corpora.gold import GoldDocument, GoldToponym
from geometo.records import Document, Toponym, reading_of
from geometo.resolution.resolver import Resolver
from geometo.resolution.senses import FAMOUS
from geometo.training.ranking.drills import fame, kinds, strays, villages
from geometo.training.ranking.drills.atlas import EACH, Atlas, Name, Part, named, with_article
from geometo.training.ranking.lessons import Lesson, by_gold


def drills(resolver: Resolver, weight: float) -> Iterator[Lesson]:
    """The same drills each time, for the same gazetteer."""
    return (_lesson(parts, weight) for parts in _texts(Atlas(resolver)))


def _texts(atlas: Atlas) -> Iterator[list[Part]]:
    for town in atlas.by_fame(atlas.towns, EACH):
        other, third = atlas.by_fame(atlas.of_country[town.country], 2)
        yield [named(town)]
        yield [named(town), " and ", named(other)]
        yield villages.addresses(atlas, [town, *atlas.by_fame(atlas.towns, 2)])
        yield from villages.misspelt(atlas, town)
        yield from villages.misspelt(atlas, other)
        yield from villages.unknown_hamlet(atlas, other, third)
    for town in atlas.ambiguous():
        for code in town.areas[:2]:
            if code in atlas.areas:
                yield [named(town), ", ", named(atlas.areas[code])]
    for _ in range(3 * EACH):
        yield fame.journey(atlas)
        yield from villages.report(atlas)
        yield from villages.tour(atlas)
        yield from strays.incident(atlas)
        yield from strays.voyage(atlas)
    for _ in range(10 * EACH):
        yield from fame.dispatch(atlas)
    for stop in atlas.famous:
        yield ["in ", *with_article(stop)]
        if stop[1].prominence >= FAMOUS:
            yield ["in ", *with_article(stop), "; ", atlas.chance.choice(atlas.famous)]
    yield from fame.governments(atlas)
    yield from fame.old_names(atlas)
    yield from kinds.lists_of_areas(atlas)
    yield from villages.neighbours(atlas)
    yield from kinds.provinces(atlas)
    yield from kinds.wide_places(atlas)
    yield from kinds.lists_of_provinces(atlas)
    yield from kinds.without_article(atlas)
    yield from fame.among_countries(atlas)
    yield from fame.own_names(atlas)


def _lesson(parts: list[Part], weight: float) -> Lesson:
    gold, toponyms, unlisted = GoldDocument("drill", ""), [], {}
    for part in parts:
        if isinstance(part, str):
            gold.text += part
            continue
        name = Name(*part)
        start, end, place = len(gold.text), len(gold.text) + len(name.text), name.place
        gold.text += name.text
        gold.toponyms.append(GoldToponym(start, end, "literal", place.id, place.lat, place.lon))
        toponyms.append(Toponym(name.text, start, end, 1.0, reading_of(name.type), 1.0, name.type))
        if name.is_unlisted:
            unlisted[start] = place
    return Lesson(Document(gold.text, toponyms=toponyms), by_gold(gold), weight, unlisted)
