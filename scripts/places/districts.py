"""geoBoundaries's smallest units in each country: districts, or the communes below them.

One that is a GeoNames unit gives that its outline, and its spelling in aid and conflict data.
"""

import re
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import shapely

from geometo.gazetteer.countries import countries_of
from geometo.gazetteer.entries import Entry
from places.atlas import LATIN, Atlas
from places.geometry import inner_point, km_apart, radius_km, towns_inside
from places.titles import likeness, without_title
from places.units import Outlines, Unit

# GeoNames has the towns of these so fully that their small units would only double them.
_WELL_COVERED = ("US", "CA", "AU", "NZ", "JP", "KR", "TW", "SG", "HK", "PR", "MX", "BR")
# A country's layer with more shapes than this to each admin-2 unit is of a lower level.
_MOST_SHAPES_A_UNIT = 1.7
# A wider unit is a district, and a narrower one is as good as a town.
_DISTRICT_KM = 20
_SAME = 90
_NOT_A_NAME = re.compile(r"[\d?_#:˒Ã]|\b[IVX]+$|^n\.a|^(?:North|South|East|West|Central)(?:ern)?$")


class District(NamedTuple):
    id: str
    name: str
    country: str
    shape: shapely.Geometry
    towns: list[Entry]


def join_districts(atlas: Atlas, root: Path, units: dict[str, Unit]) -> list[District]:
    """Returns those that are no GeoNames unit."""
    children, left = defaultdict(list), []
    for unit in units.values():
        if unit.level == 2:
            children[unit.code.rpartition(".")[0]].append(unit)
    counts = Counter(unit.code[:2] for unit in units.values() if unit.level == 2)
    for layer in _layers(atlas, root):
        if len(layer) > _MOST_SHAPES_A_UNIT * counts[layer[0].country]:
            left += layer
            continue
        for district in layer:
            around = district.towns + atlas.nearest_towns(*inner_point(district.shape), 3)
            parents = sorted({town.areas[1] for town in around})
            if unit := _same_unit(district, [one for code in parents for one in children[code]]):
                unit.shape = district.shape
                if _is_usable(district.name):
                    is_alike = likeness(district.name, unit.keys)
                    (unit.known if is_alike else unit.names).append(district.name)
            else:
                left.append(district)
    return _less_seats(atlas, left, units)


def _less_seats(atlas: Atlas, districts: list[District], units: dict[str, Unit]) -> list[District]:
    """A unit with neither towns nor an outline is put where its namesake among these is."""
    lost, left = defaultdict(list), []
    for unit in units.values():
        if unit.level == 2 and not unit.towns and unit.shape is None:
            lost[unit.code.rpartition(".")[0]].append(unit)
    countries = {code[:2] for code in lost}
    for district in (one for one in districts if one.country in countries):
        point = inner_point(district.shape)
        around = district.towns or atlas.nearest_towns(*point, 6)
        rivals = (unit for code in sorted({t.areas[1] for t in around}) for unit in lost[code])
        if unit := next((u for u in rivals if likeness(district.name, u.keys) >= _SAME), None):
            unit.seat = point
            unit.known += [district.name] if _is_usable(district.name) else []
        else:
            left.append(district)
    return left + [one for one in districts if one.country not in countries]


def _layers(atlas: Atlas, root: Path) -> Iterator[list[District]]:
    """Each country's units, whose ids begin alike."""
    database = sqlite3.connect(root / "gazetteer/data/data.db")
    rows = database.execute("SELECT shape_id, name, coordinates FROM location_data ORDER BY 1")
    ids, names, blobs = zip(*rows, strict=True)
    shapes = shapely.from_wkb(blobs)
    inside = towns_inside(shapes, atlas.entries("PPL"))
    layers = defaultdict(list)
    for number, shape_id in enumerate(ids):
        if not shapes[number].is_empty:
            layers[shape_id.partition("B")[0]].append(number)
    for numbers in layers.values():
        countries = Counter(town.country for number in numbers for town in inside[number])
        for country, _ in countries.most_common(1):
            yield [
                District(ids[n], _tidy(names[n]), country, shapes[n], inside[n]) for n in numbers
            ]


def _tidy(name: str) -> str:
    name = " ".join(re.sub(r"\(.*|[\u0600-\u06ff]", "", name).split())
    return name.title() if name.isupper() else name


def _is_usable(name: str) -> bool:
    return len(name) > 2 and bool(LATIN.fullmatch(name)) and not _NOT_A_NAME.search(name)


def _same_unit(district: District, rivals: list[Unit]) -> Unit | None:
    """The one of like name that has its towns there, or else one with the very same towns."""
    rivals = [u for u in rivals if u.shape is None and u.code.startswith(district.country)]
    rivals = [unit for unit in rivals if unit.share_inside(district.towns) >= 0.5]
    best = max(rivals, key=lambda unit: likeness(district.name, unit.keys), default=None)
    if best and likeness(district.name, best.keys):
        return best
    towns = {town.id for town in district.towns}
    return next((u for u in rivals if len(towns) > 2 and towns == {t.id for t in u.towns}), None)


def add_districts(atlas: Atlas, districts: list[District], outlines: Outlines) -> None:
    """A unit that is named after a town within it is left to the town, unless it is wide."""
    covered = {*countries_of("Europe"), *_WELL_COVERED}
    for district in districts:
        if district.country in covered or not _is_usable(district.name):
            continue
        point = inner_point(district.shape)
        radius = radius_km(point, [], district.shape)
        area = _area(atlas, district, outlines.code_at(*point, district.country))
        _, admin1, admin2, *_ = [*area.split("."), "", ""]
        code, prominence = ("ADMD", 4.0) if radius > _DISTRICT_KM else ("ADM3", 3.3)
        where = *point, district.country, admin1, admin2
        entry = Entry(f"geoboundaries:{district.id}", district.name, *where, code, 0, prominence)
        namesakes = atlas.named(without_title(district.name))
        namesakes = [one for one in namesakes if one.country == district.country]
        close = [one for one in namesakes if km_apart(entry, one) < radius + 5]
        if not any(code == "ADM3" or one.precision == "admin2" for one in close):
            atlas.add(entry._replace(radius_km=radius))
            # Some have two names: "Luakpiny/Nasir".
            atlas.name(entry.id, [part for part in re.split(r" ?/ ?", entry.name) if len(part) > 3])


def _area(atlas: Atlas, district: District, outlined: str) -> str:
    """The smallest unit that has most of its towns, or failing those the towns around it."""
    towns = [town for town in district.towns if town.country == district.country]
    if not towns and "." in outlined:
        return outlined
    if not towns:
        nearest = atlas.nearest_towns(*inner_point(district.shape), 3)
        codes = [town.areas[1] for town in nearest if town.country == district.country]
        return codes[0] if len(set(codes)) == 1 and codes[0] else outlined
    for level in (2, 1):
        code, count = Counter(town.areas[level] for town in towns).most_common(1)[0]
        if code and count > 0.6 * len(towns):
            return code
    return outlined
