"""Drills that tell a province, a sea or a river from its namesakes."""

from collections.abc import Iterator

from geometo.gazetteer.lookups import unit_of
from geometo.resolution.containment import apart_km
from geometo.resolution.senses import FAMOUS
from geometo.training.augmentation import without_accents
from geometo.training.ranking.drills.atlas import EACH, Atlas, Part, bare_name, named, with_article


def lists_of_areas(atlas: Atlas) -> Iterator[list[Part]]:
    """A name beside a province is a province's, and beside a country a country's."""
    for area in atlas.areas.values():
        is_doubtful = area.prominence >= FAMOUS and len(atlas.find(area.name).entries) > 1
        if is_doubtful and atlas.chance.random() < 0.4:
            peers = [
                one
                for one in atlas.areas.values()
                if one.precision == area.precision
                and (one.country == area.country or area.precision == "country")
                and 0 < apart_km(area, one) < 1500
            ]
            if peers:
                yield [named(area), " and ", named(atlas.chance.choice(peers))]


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
