"""Natural Earth's provinces, joined to GeoNames's units only where names and towns both agree.

Its own GeoNames ids and ISO codes are of other years, and often lead to a neighbour.
"""

from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

from geometo.gazetteer.entries import Entry
from places.atlas import Atlas
from places.geometry import towns_inside
from places.natural_earth import layer, translations
from places.titles import likeness
from places.units import Unit

_POSTAL_CODES = ("US", "CA", "AU")


def join_provinces(atlas: Atlas, root: Path, units: dict[str, Unit]) -> None:
    records, shapes = zip(*layer(root, "10m_admin_1_states_provinces_lakes"), strict=True)
    townless = defaultdict(list)
    for unit in units.values():
        if not unit.towns:
            townless[unit.code.rpartition(".")[0]].append(unit)
    inside = towns_inside(shapes, atlas.entries("PPL"))
    for record, shape, towns in zip(records, shapes, inside, strict=True):
        codes = Counter(code for town in towns for code in town.areas[1:] if code in units)
        commonest = [code for code, _ in codes.most_common(6)]
        rivals = [units[code] for code in commonest] + townless[record["iso_a2"]]
        rivals += [unit for code in commonest for unit in townless[code]]
        for unit in rivals:
            if unit.share_inside(towns) >= 0.5 and _is_named(record, unit):
                _take_names(record, unit)
                if _is_same_land(unit, towns):
                    unit.shape = shape
                break


def _is_named(record: dict[str, Any], unit: Unit) -> bool:
    return any(likeness(record[field] or "", unit.keys) for field in ("name", "name_en"))


def _is_same_land(unit: Unit, towns: list[Entry]) -> bool:
    """Not so for a province that has since been split, or has grown."""
    own = sum(unit.code in town.areas for town in towns)
    return own >= 0.85 * len(towns) and unit.share_inside(towns) >= 0.7


def _take_names(record: dict[str, Any], unit: Unit) -> None:
    if likeness(record["name"] or "", unit.keys):
        unit.known.append(record["name"])
        unit.names += filter(None, record["name_alt"].split("|"))
        # Everyone else means the United Nations by the initials of Upper Nile.
        if "." in record["abbrev"] and record["abbrev"] != "U.N.":
            unit.abbreviations.append(record["abbrev"])
        if record["iso_a2"] in _POSTAL_CODES and unit.iso_code:
            unit.abbreviations.append(unit.iso_code[3:])
    # The other names are those of a Wikidata item, which for some is the wrong one.
    names = {"en": record["name_en"] or "", **translations(record)}
    if any(likeness(name, unit.keys) for name in names.values()):
        unit.known.append(names.pop("en"))
        unit.translations = names
