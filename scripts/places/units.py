"""GeoNames's admin-1 and admin-2 units, which other sources give outlines and more names."""

import json
import math
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import shapely

from geometo.gazetteer.areas import distance_km
from geometo.gazetteer.entries import Entry
from places import geonames
from places.atlas import LATIN, Atlas, weight
from places.geometry import Point, inner_point, middle_town, radius_km
from places.titles import bare_key, without_title

# A unit's own towns may be this much further from its point than a neighbour's are.
_SLACK_KM = 25
_FEWEST_PEOPLE = 1000
# With no outline and fewer towns, a unit is taken to reach somewhat past its share of its parent.
_ENOUGH_TOWNS, _UNEVENNESS = 8, 1.5


@dataclass
class Unit:
    """A unit before it has a point. `towns` are those that GeoNames gives its code."""

    id: str
    code: str
    name: str
    iso_code: str
    names: list[str]
    # Only to compare with: ISO's names are not packaged.
    iso_names: list[str]
    towns: list[Entry]
    known: list[str] = field(default_factory=list)
    abbreviations: list[str] = field(default_factory=list)
    translations: dict[str, str] = field(default_factory=dict)
    shape: shapely.Geometry | None = None
    # A point within it, for want of anything better.
    seat: Point | None = None

    @property
    def level(self) -> int:
        return self.code.count(".")

    @cached_property
    def keys(self) -> set[str]:
        names = filter(LATIN.fullmatch, [self.name, *self.names, *self.iso_names])
        return set(map(bare_key, names))

    def share_inside(self, towns: list[Entry]) -> float:
        """The share of its own towns that are among `towns`; 1 if it has none."""
        inside = sum(self.code in town.areas for town in towns)
        return inside / len(self.towns) if self.towns else 1


def read_units(atlas: Atlas, root: Path) -> dict[str, Unit]:
    """By their codes."""
    tables = (json.loads((root / f"package/admin{level}.json").read_bytes()) for level in (1, 2))
    names = {row["code"]: row["name"] for table in tables for row in table}
    towns, units = atlas.towns_by_area(), {}
    for label, iso_code, code, number, _, aliases, *_ in geonames.localis(root, "subdivisions"):
        if code and number and (place_id := f"geonames:{number}") not in atlas.places:
            listed = [label, *filter(None, aliases.split("|"))]
            # Where localis has an ISO code, some of its names come from iso-codes, which is LGPL.
            others, iso_names = ([], listed) if iso_code else (listed, [])
            if wide := geonames.wide_places(root).get(place_id):
                others = [wide.entry.name, *others, *wide.names]
            units[code] = Unit(
                place_id, code, names[code], iso_code, others, iso_names, towns[code]
            )
    for state in geonames.table(root, "us_states.json").values():
        units[f"US.{state['code']}"].abbreviations.append(state["code"])
    return units


def add_units(atlas: Atlas, root: Path, units: dict[str, Unit]) -> None:
    """A unit that nothing gives a point is left out."""
    siblings = Counter(code.rpartition(".")[0] for code in units)
    radii = {entry.own_area: entry.radius_km for entry in atlas.entries("PCLI")}
    people = {entry.own_area: entry.population for entry in atlas.entries("PCLI")}
    in_towns = {
        code: sum(town.population for town in towns)
        for code, towns in atlas.towns_by_area().items()
    }
    doubles = _doubles(root)
    for unit in sorted(units.values(), key=lambda unit: unit.level):
        wide = geonames.wide_places(root).get(unit.id)
        double = doubles.get((unit.code[:2], bare_key(unit.name)))
        if double and unit.level == 2 and not unit.seat and _lies_in_parent(atlas, unit, double):
            unit.seat = double.lat, double.lon
        if not (point := _point(atlas, unit, wide.entry[2:4] if wide else None)):
            continue
        country, admin1, admin2, *_ = [*unit.code.split("."), ""]
        entry = Entry(unit.id, unit.name, *point, country, admin1, admin2, f"ADM{unit.level}")
        parent, radius = unit.code.rpartition(".")[0], radius_km(point, unit.towns, unit.shape)
        if unit.shape is None and len(unit.towns) < _ENOUGH_TOWNS:
            even_share = radii.get(parent, 0) / math.sqrt(siblings[parent])
            radius = max(radius, math.ceil(_UNEVENNESS * even_share))
        radii[unit.code] = radius
        entry = entry._replace(radius_km=radius)
        if wide and wide.entry.population:
            people[unit.code] = wide.entry.population
            entry = entry._replace(population=wide.entry.population)
        else:
            # Its towns, and half an even share of those whom no listed town of its parent counts.
            rural = max(people.get(parent, 0) - in_towns.get(parent, 0), 0) // siblings[parent]
            people[unit.code] = max(in_towns.get(unit.code, 0) + rural // 2, _FEWEST_PEOPLE)
            entry = entry._replace(prominence=round(math.log10(people[unit.code]), 2))
        atlas.add(entry, unit.names, unit.iso_code)
        atlas.name(unit.id, [*unit.known, *map(without_title, unit.known)], "known")
        atlas.name(unit.id, map(without_title, unit.names[:3]))
        atlas.name(unit.id, unit.abbreviations, "abbreviations")
        for language, name in unit.translations.items():
            atlas.translate(unit.id, name, language)


def _doubles(root: Path) -> dict[tuple[str, str], Entry]:
    """Lesser units by country and name. GeoNames lists some districts again among these."""
    wide = geonames.wide_places(root).values()
    lesser = (one.entry for one in wide if one.kind in ("admin3", "admin_other"))
    return {(entry.country, bare_key(entry.name)): entry for entry in lesser}


def _lies_in_parent(atlas: Atlas, unit: Unit, entry: Entry) -> bool:
    parent = unit.code.rpartition(".")[0]
    return any(parent in town.areas for town in atlas.nearest_towns(entry.lat, entry.lon, 3))


def _point(atlas: Atlas, unit: Unit, listed: Point | None) -> Point | None:
    """GeoNames's own if it lies in the unit; else by its outline, its towns or its namesake."""
    if listed and _lies_in(atlas, unit, listed):
        return listed
    if unit.shape is not None:
        return inner_point(unit.shape)
    if unit.towns:
        return middle_town(unit.towns)
    parent = unit.code.rpartition(".")[0]
    short = without_title(unit.name)
    namesakes = [one for name in (short, bare_key(short)) for one in atlas.named(name)]
    seats = [one for one in namesakes if parent in one.areas and not one.own_area]
    return max(seats, key=weight)[2:4] if seats else unit.seat


def _lies_in(atlas: Atlas, unit: Unit, point: Point) -> bool:
    if unit.shape is not None and shapely.intersects_xy(unit.shape, point[1], point[0]):
        return True
    if not unit.towns:
        return unit.shape is None
    own = min(distance_km(*point, town.lat, town.lon) for town in unit.towns)
    return own <= 2 * distance_km(*point, *atlas.nearest_town(*point)[2:4]) + _SLACK_KM


class Outlines:
    """Tells the unit that a point is in, by the outlines that agree with their units' towns."""

    def __init__(self, units: dict[str, Unit]) -> None:
        self._units = [unit for unit in units.values() if unit.shape is not None]
        self._tree = shapely.STRtree([unit.shape for unit in self._units])

    def code_at(self, lat: float, lon: float, within: str) -> str:
        """The code of the smallest unit there that lies in the area `within`, else `within`."""
        found = self._tree.query(shapely.Point(lon, lat), "intersects")
        codes = (self._units[number].code for number in found)
        return max((c for c in codes if c.startswith(f"{within}.")), key=len, default=within)


def fill_in_areas(atlas: Atlas, outlines: Outlines) -> None:
    """Gives towns, sites and small units the admin codes that their source lacked."""
    for entry in atlas.entries(""):
        is_small = entry.precision in ("city", "site") or entry.feature_code == "ADMD"
        if not is_small or entry.admin2 or not entry.country:
            continue
        code = outlines.code_at(entry.lat, entry.lon, entry.areas[1] or entry.country)
        if code.count(".") < 2 and entry.precision != "admin2":
            code = _among_towns(atlas, entry, code)
        _, admin1, admin2, *_ = [*code.split("."), "", ""]
        atlas.update(entry.id, admin1=admin1, admin2=admin2)


def _among_towns(atlas: Atlas, entry: Entry, code: str) -> str:
    """The smallest unit in `code` that the closest towns are all in, if they are close."""
    towns = [town for town in atlas.nearest_towns(*entry[2:4], 4) if town.id != entry.id][:3]
    furthest = distance_km(*entry[2:4], *towns[-1][2:4])
    for level, reach in ((2, 15), (1, 60)):
        shared, *others = {town.areas[level] for town in towns}
        if not others and shared.startswith(f"{code}.") and furthest < reach:
            return shared
    return code
