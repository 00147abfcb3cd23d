"""Drills that tell a province, a sea or a river from its namesakes."""

from collections import defaultdict
from collections.abc import Iterator

from geometo.gazetteer.entries import Entry
from geometo.gazetteer.lookups import unit_of
from geometo.lang.en.names import GENERICS
from geometo.resolution.containment import apart_km
from geometo.resolution.senses import FAMOUS, NOTABLE
from geometo.training.augmentation import without_accents
from geometo.training.ranking.drills.atlas import EACH, Atlas, Part, bare_name, named, with_article

_DRILLS_OF_TWINS = 3


def lists_of_areas(atlas: Atlas) -> Iterator[list[Part]]:
    """A name beside a province is a province's, and beside a country a country's."""
    for area in atlas.areas.values():
        entries = atlas.find(area.name).entries if area.prominence >= NOTABLE else ()
        if area.prominence >= FAMOUS and len(entries) > 1 and atlas.chance.random() < 0.4:
            yield _with_peer(atlas, area)
        # One text may use a name for two areas, each in its own list.
        twins = [one for one in entries if one.name == area.name and one.own_area in atlas.areas]
        for twin in twins:
            if twin.country != area.country and twin.prominence >= NOTABLE:
                for _ in range(_DRILLS_OF_TWINS):
                    yield [*_with_peer(atlas, twin), ". In ", *_with_peer(atlas, area)]


def _with_peer(atlas: Atlas, area: Entry) -> list[Part]:
    peers = [
        one
        for one in atlas.areas.values()
        if one.precision == area.precision
        and (one.country == area.country or area.precision == "country")
        and 0 < apart_km(area, one) < 1500
    ]
    return [named(area), " and ", named(atlas.chance.choice(peers))] if peers else []


def lists_of_provinces(atlas: Atlas) -> Iterator[list[Part]]:
    """Reports list provinces without the "Department" or "State" of their full names."""
    of_country = defaultdict(list)
    for area in atlas.areas.values():
        if area.precision == "admin1":
            words = (word for word in area.name.split() if word.lower() not in GENERICS)
            of_country[area.country].append((" ".join(words), area))
    for provinces in of_country.values():
        for name, area in provinces if len(provinces) > 2 else ():
            abroad = [one for one in atlas.find(name).entries if one.country != area.country]
            # Or it would learn that any province outweighs a country or a capital of its name.
            if abroad and abroad[0].prominence < FAMOUS:
                first, last = atlas.chance.sample([one for one in provinces if one[1] != area], 2)
                yield ["in ", first, ", ", (name, area), " and ", last]


def wide_places(atlas: Atlas) -> Iterator[list[Part]]:
    """Only those with a namesake, since the others need no ranking."""
    for place in atlas.wide:
        name = bare_name(place)
        entries = atlas.find(name).entries
        rival = max((one.prominence for one in entries if one != place), default=0)
        if place.precision == "region" and 0 < rival < place.prominence + 1.5:
            yield ["the ", (name, place)]
        if 0 < rival < place.prominence - (0.5 if place.precision == "country" else 0.9):
            yield with_article((name, place))


def without_article(atlas: Atlas) -> Iterator[list[Part]]:
    """With no "the", a river's name means the province or town of that name, if one is known."""
    for river in (place for place in atlas.wide if place.feature_code == "STM"):
        name = bare_name(river)
        rivals = [one for one in atlas.find(name).entries if one.feature_code != "STM"]
        if rivals and rivals[0].prominence >= NOTABLE:
            for _ in range(_DRILLS_OF_TWINS):
                before, after = atlas.chance.sample(atlas.famous, 2)
                yield ["from ", before, " to ", (name, rivals[0]), "; then to ", after]


def provinces(atlas: Atlas) -> Iterator[list[Part]]:
    """Districts, and provinces beside their towns of the same name."""
    provinces = [area for area in atlas.areas.values() if area.precision == "admin1"]
    for province in atlas.chance.sample(provinces, 3 * EACH):
        town = atlas.chance.choice(atlas.of_province[province.own_area] or atlas.towns)
        if district := unit_of(town.areas[2], atlas.layers):
            yield [(f"{without_accents(district.name)} District", district)]
        for town in atlas.find(province.name).entries:
            if town.precision == "city" and town.areas[1] == province.own_area:
                yield [named(province), " province"]
                yield ["the city of ", (province.name, town)]
                yield ["in ", (province.name, town)]
                break
