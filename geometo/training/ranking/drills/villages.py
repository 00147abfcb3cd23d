"""Drills in which a town is placed by its company, or is not in the gazetteer at all."""

from collections import defaultdict
from collections.abc import Iterator

from geometo.gazetteer.entries import Entry
from geometo.gazetteer.names import Match
from geometo.resolution.senses import FAMOUS
from geometo.training.ranking.drills.atlas import EACH, Atlas, Part, named


def addresses(atlas: Atlas, towns: list[Entry]) -> list[Part]:
    """A town that is given with its country is there, whatever else the text is about."""
    return [
        part
        for town in towns
        for part in ("; ", named(town), ", ", named(atlas.areas[town.country]))
    ]


def tour(atlas: Atlas) -> Iterator[list[Part]]:
    """A name that many towns have, among the well-known towns of one country."""
    towns = atlas.of_country[atlas.by_fame(atlas.towns, 1)[0].country]
    town, *company = atlas.by_fame(towns, atlas.chance.choice([2, 3, 4]))
    for candidate in (town, *atlas.chance.sample(towns, min(len(towns), 8))):
        entries = atlas.find(candidate.name).entries
        rivals = [one.prominence for one in entries if one.country != candidate.country]
        if rivals and candidate.prominence - 1 < rivals[0] < FAMOUS:
            stops = [part for one in company for part in (named(one), " and ")]
            yield ["in ", *stops, named(candidate)]
            return


def report(atlas: Atlas) -> Iterator[list[Part]]:
    """A village that the gazetteer has or lacks, with its province stated some way off."""
    chance, country = atlas.chance, atlas.chance.choice(atlas.towns).country
    town = chance.choice(atlas.of_country[country])
    if (province := atlas.areas.get(town.areas[1])) is None:
        return
    other = chance.choice(atlas.of_province[town.areas[1]])
    setting = chance.choice([province, province, atlas.areas[country], other])
    if len(atlas.find(town.name).entries) > 1:
        yield ["in ", named(setting), " men came to ", named(town)]
    if stray := atlas.unlisted(atlas.of_province[town.areas[1]]):
        kind = chance.choice(["", "the village of "])
        yield ["in ", named(setting), f" men came to {kind}", stray]


def neighbours(atlas: Atlas) -> Iterator[list[Part]]:
    """Two towns close together, across a border wherever there is one near."""
    cells = defaultdict(list)
    for town in atlas.towns:
        cells[town.lat // 1.5, town.lon // 1.5].append(town)
    for town in atlas.chance.sample(atlas.towns, 12 * EACH):
        near = [one for one in cells[town.lat // 1.5, town.lon // 1.5] if one != town]
        near = [one for one in near if one.country != town.country] or near
        if near and len(atlas.find(town.name).entries) > 2:
            yield [named(town), " to ", named(atlas.by_fame(near, 1)[0])]


def misspelt(atlas: Atlas, town: Entry) -> Iterator[list[Part]]:
    """A town with one letter changed or dropped."""
    at = atlas.chance.randrange(4, max(len(town.name), 5))
    name = town.name[:at] + atlas.chance.choice(["", "e", "h"]) + town.name[at + 1 :]
    if atlas.find(name).matches[:1] == (Match.FUZZY,):
        yield [(name, town)]


def unknown_hamlet(atlas: Atlas, near: Entry, also_near: Entry) -> Iterator[list[Part]]:
    """A name that the gazetteer has only for places far off, so "none" is right."""
    if stray := atlas.unlisted(atlas.of_province[near.areas[1]]):
        country = named(atlas.areas[near.country])
        yield [stray, " near ", named(near), " and ", named(also_near), "; ", country]
