"""Drills in which a text keeps to one part of the world, and a name has namesakes outside it."""

from collections.abc import Iterator

from geometo.resolution.containment import apart_km
from geometo.resolution.senses import FAMOUS
from geometo.training.ranking.drills.atlas import Atlas, Part, named

_REGION_KM = 1500


def incident(atlas: Atlas) -> Iterator[list[Part]]:
    """A note gives its town in full, and then a quarter or a village that may be unlisted."""
    chance = atlas.chance
    town = atlas.by_fame(atlas.of_country[chance.choice(atlas.towns).country], 1)[0]
    if (province := atlas.areas.get(town.areas[1])) is None:
        return
    address: list[Part] = ["in ", named(town), ", ", named(province), ", men came to "]
    if stray := atlas.unlisted(atlas.of_province[province.own_area]):
        yield [*address, chance.choice(["", "the neighbourhood of "]), stray]
        yield [stray, " near ", named(town), ", ", named(atlas.areas[town.country])]
        yield [*address, named(chance.choice(atlas.of_province[province.own_area]))]
        yield [*address, named(atlas.by_fame(atlas.of_country[town.country], 1)[0])]


def voyage(atlas: Atlas) -> Iterator[list[Part]]:
    """Well-known places of a few neighbouring countries, as a book's background has them."""
    chance, home = atlas.chance, atlas.chance.choice(atlas.towns)
    some = atlas.by_fame(atlas.of_country[home.country], 4) + chance.sample(atlas.towns, 300)
    near = [one for one in some if apart_km(home, one) < _REGION_KM]
    if len(near) < 4:
        return
    stops = atlas.by_fame(near, chance.choice([3, 6, 9]))
    company = [named(one) for one in (*stops, atlas.areas[stops[0].country])]
    company += chance.sample(atlas.famous, chance.choice([0, 1, 3]))
    parts: list[Part] = [part for stop in company for part in (stop, "; ")]
    for town in near[:12]:
        rivals = [one for one in atlas.find(town.name).entries if apart_km(town, one) > _REGION_KM]
        if rivals and town.prominence - 1 < rivals[0].prominence < FAMOUS - 0.3:
            parts += [named(town), "; "]
            break
    if stray := atlas.unlisted(near):
        parts.append(stray)
    yield parts
