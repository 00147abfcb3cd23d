"""Short texts made up from the gazetteer, for cues that the ranker's corpora rarely show.

They cover every country, whereas the corpora are mostly American local news.
"""

from collections.abc import Iterator

from geometo.corpora.gold import GoldDocument, GoldToponym
from geometo.records import Document, Toponym, reading_of
from geometo.resolution.resolver import Resolver
from geometo.resolution.senses import FAMOUS
from geometo.training.ranking.drills import fame, kinds, villages
from geometo.training.ranking.drills.atlas import EACH, Atlas, Part, named
from geometo.training.ranking.lessons import Lesson, by_gold


def drills(resolver: Resolver, weight: float) -> Iterator[Lesson]:
    """The same drills each time, for the same gazetteer."""
    atlas = Atlas(resolver)
    for parts in _literal(atlas):
        yield _lesson(_document(parts), "literal", weight)
    for parts in fame.governments(atlas):
        yield _lesson(_document(parts), "metonym", weight)


def _literal(atlas: Atlas) -> Iterator[list[Part]]:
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
    for stop in atlas.famous:
        yield ["in ", stop]
        if stop[1].prominence >= FAMOUS:
            yield ["in ", stop, "; ", atlas.chance.choice(atlas.famous)]
    yield from fame.old_names(atlas)
    yield from kinds.lists_of_areas(atlas)
    yield from villages.neighbours(atlas)
    yield from kinds.provinces(atlas)
    yield from kinds.wide_places(atlas)


def _lesson(gold: GoldDocument, kind: str, weight: float) -> Lesson:
    reading = reading_of(kind)
    spans = [(one.start_char, one.end_char) for one in gold.toponyms]
    toponyms = [Toponym(gold.text[a:b], a, b, 1.0, reading, 1.0, kind) for a, b in spans]
    return Lesson(Document(gold.text, toponyms=toponyms), by_gold(gold), weight)


def _document(parts: list[Part]) -> GoldDocument:
    document = GoldDocument("drill", "")
    for part in parts:
        start = len(document.text)
        document.text += part if isinstance(part, str) else part[0]
        if not isinstance(part, str):
            place = part[1].id, part[1].lat, part[1].lon
            document.toponyms.append(GoldToponym(start, len(document.text), "literal", *place))
    return document
