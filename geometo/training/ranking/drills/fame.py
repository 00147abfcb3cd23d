"""Drills in which famous names keep their places."""

from collections.abc import Iterator

from geometo.gazetteer.areas import NEAR_KM
from geometo.resolution.containment import apart_km
from geometo.training.ranking.drills.atlas import Atlas, Part, named


def governments(atlas: Atlas) -> Iterator[list[Part]]:
    """A capital that acts, beside a country that has nothing to do with its namesakes."""
    countries = [one for one in atlas.areas.values() if one.precision == "country"]
    for town in atlas.towns:
        if town.feature_code == "PPLC" and len(atlas.find(town.name).entries) > 1:
            yield [named(town), " refused"]
            yield [named(town), " warned ", named(atlas.chance.choice(countries))]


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
    parts: list[Part] = ["from "]
    for stop in chance.sample(pool, min(count, len(pool))):
        parts += [stop, chance.choice([" to ", " and on to ", "; ", ". We left ", " and "])]
        stray = chance.choice(atlas.towns).name
        if chance.random() < 0.15 and atlas.are_small_and_abroad(stray, stop[1]):
            parts += [(stray, stop[1]), ", then to "]
    return parts
