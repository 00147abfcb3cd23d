"""Drills in which famous names keep their places."""

from collections.abc import Iterator

from geometo.gazetteer.areas import NEAR_KM
from geometo.gazetteer.names import Match
from geometo.resolution.containment import apart_km
from geometo.training.ranking.drills.atlas import EACH, Atlas, Name, Part, named, with_article

_LOCAL_WORDS = ("county", "Creek", "Avenue", "downtown", "neighbor", "Center", "councillor")


def governments(atlas: Atlas) -> Iterator[list[Part]]:
    """A capital that acts, beside a country that has nothing to do with its namesakes."""
    countries = [one for one in atlas.areas.values() if one.precision == "country"]
    for town in atlas.towns:
        if town.feature_code == "PPLC" and len(atlas.find(town.name).entries) > 1:
            capital = Name(*named(town), "metonym")
            yield [capital, " refused"]
            yield [capital, " warned ", Name(*named(atlas.chance.choice(countries)), "metonym")]


def among_countries(atlas: Atlas) -> Iterator[list[Part]]:
    """A capital opens a list of countries, the first of which has a namesake of it."""
    countries = [one for one in atlas.areas.values() if one.precision == "country"]
    for town in (one for one in atlas.towns if one.feature_code == "PPLC"):
        for rival in atlas.find(town.name).entries[1:4]:
            is_lesser = rival.prominence < town.prominence - 1
            if is_lesser and rival.country != town.country and rival.country in atlas.areas:
                listed = [town, atlas.areas[rival.country], *atlas.chance.sample(countries, 2)]
                first, second, third, last = map(named, listed)
                yield ["in ", first, ", ", second, ", ", third, " and ", last]


def own_names(atlas: Atlas) -> Iterator[list[Part]]:
    """A town keeps its own name, though a larger one has that among its odd spellings."""
    for town in atlas.chance.sample(atlas.towns, 20 * EACH):
        found = atlas.find(town.name)
        owners = found.only(match < Match.ALTERNATE for match in found.matches).entries
        if owners == (town,) and found.entries[0].prominence > town.prominence + 1:
            yield [(town.name, town)]


def dispatch(atlas: Atlas) -> Iterator[list[Part]]:
    """A town in the news, beside countries that act there, or are only spoken of."""
    chance = atlas.chance
    town = atlas.by_fame(atlas.of_country[chance.choice(atlas.towns).country], 1)[0]
    name, _ = atlas.respelt(town) if chance.random() < 0.3 else named(town)
    rivals = [one.prominence for one in atlas.find(name).entries if apart_km(town, one) > NEAR_KM]
    if town.prominence < max(rivals, default=0) + 0.3:
        return
    parts: list[Part] = []
    for other in atlas.by_fame(atlas.towns, chance.choice([0, 1, 1, 2, 3])):
        kind = chance.choice(["metonym", "metonym", "associative_modifier", "literal"])
        parts += [Name(*named(atlas.areas[other.country]), kind), " said; "]
    if chance.random() < 0.3:
        parts += [named(atlas.by_fame(atlas.of_country[town.country], 1)[0]), " said; "]
    yield [*parts, chance.choice(["in ", "in the city of ", "in the town of "]), (name, town)]


def old_names(atlas: Atlas) -> Iterator[list[Part]]:
    """A former name that a town abroad has taken, beside a famous neighbour of the first."""
    for place in atlas.towns:
        for name in atlas.known.get(place.id, ()):
            first, *others = atlas.find(name).entries or [place]
            if first == place and others and apart_km(place, others[0]) > 10 * NEAR_KM:
                near = [one for one in atlas.famous if 0 < apart_km(place, one[1]) < 700]
                if near:
                    yield ["from ", (name, place), " to ", atlas.chance.choice(near)]


def journey(atlas: Atlas) -> list[Part]:
    """Famous places in a row, as a book has them, among lesser names of unknown places."""
    chance, count = atlas.chance, atlas.chance.choice([2, 2, 3, 3, 4, 6, 10, 25])
    name, origin = chance.choice(atlas.famous)
    if chance.random() < 0.5:
        # The hardest are those whose namesakes share a province.
        pool = atlas.lures[chance.choice(atlas.find(name).entries).areas[1]]
    else:
        reach, some = chance.choice([700, 2000, 20_000]), chance.sample(atlas.famous, 200)
        pool = [(name, origin), *(one for one in some if apart_km(origin, one[1]) < reach)]
    # Any text may have a few words of one country's local news.
    words = chance.sample(_LOCAL_WORDS, chance.choice([0, 0, 0, 1, 1, 2]))
    parts: list[Part] = [" ".join([*words, "from "])]
    for stop in chance.sample(pool, min(count, len(pool))):
        onward = chance.choice([" to ", " and on to ", "; ", ". We left ", " and "])
        parts += [*with_article(stop), onward]
        if chance.random() < 0.1 and (stray := atlas.unlisted(atlas.of_country[stop[1].country])):
            parts += [stray, ", then to "]
    return parts
