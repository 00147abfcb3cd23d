"""Natural Earth: seas, rivers, lakes, ranges and islands, and admin-1 names."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import shapefile
import shapely

from geometo.gazetteer.entries import Entry
from places.atlas import Atlas, weight

_CODES = {
    "OCN": "ocean",
    "SEA": "sea",
    "GULF": "gulf",
    "BAY": "bay lagoon fjord inlet",
    "STRT": "strait sound channel",
    "LK": "lake reservoir alkaline",
    "STM": "river canal",
    "ISL": "island",
    "MTS": "range/mtn foothills",
    "DSRT": "desert",
    "PEN": "pen/cape peninsula isthmus",
    "CAPE": "cape",
    "FLLS": "waterfall",
}
_CODE_OF = {word: code for code, words in _CODES.items() for word in words.split()}
_LAYERS = (
    "geography_marine_polys",
    "lakes",
    "rivers_lake_centerlines",
    "geography_regions_polys",
    "geography_regions_points",
)


def layer(root: Path, name: str) -> Iterator[tuple[dict[str, Any], shapely.Geometry]]:
    """The records, with their fields in lower case, and shapes of one Natural Earth layer."""
    path = next((root / "conda").rglob(f"ne_{name}.shp"))
    for item in shapefile.Reader(path).iterShapeRecords():
        if item.shape.points:
            record = {field.lower(): value for field, value in item.record.as_dict().items()}
            yield record, shapely.geometry.shape(item.shape)


def admin_units(root: Path) -> dict[str, dict[str, Any]]:
    """English names, points, ISO codes and abbreviations by GeoNames id."""
    units = {}
    path = next((root / "conda").rglob("ne_10m_admin_1_states_provinces_lakes.dbf"))
    for record in (row.as_dict() for row in shapefile.Reader(path).iterRecords()):
        short = [record["abbrev"]] * ("." in record["abbrev"])
        if record["iso_a2"] in ("US", "CA", "AU"):
            short.append(record["iso_3166_2"][3:])
        units[f"geonames:{abs(record['gn_id'] or 0)}"] = {
            "name": record["name_en"] or record["name"],
            "names": [record["name"], record["gn_name"], *record["name_alt"].split("|")],
            "point": (record["latitude"], record["longitude"]),
            "iso_code": "" if "~" in record["iso_3166_2"] else record["iso_3166_2"],
            "abbreviations": short,
        }
    return units


def add_features(atlas: Atlas, root: Path) -> None:
    countries = list(layer(root, "50m_admin_0_countries"))
    borders = shapely.STRtree([shape for _, shape in countries])
    for name in _LAYERS:
        parts = defaultdict(list)
        for record, shape in layer(root, f"10m_{name}"):
            if record["name"] and record["featurecla"] not in ("Continent", "Dragons-be-here"):
                parts[record.get("wikidataid") or record["name"]].append((record, shape))
        for pieces in parts.values():
            # A feature comes in pieces; the largest gives the point and the name.
            record, shape = max(pieces, key=lambda piece: (piece[1].area, piece[1].length))
            point = shape.representative_point()
            entry, names = _feature(record, point, min(r["scalerank"] for r, _ in pieces))
            touched = {n for _, part in pieces for n in borders.query(part, "intersects")}
            if len(touched) == 1 and "marine" not in name:
                entry = _within(atlas, entry, countries[touched.pop()][0]["iso_a2_eh"], shape)
            _add(atlas, entry, names + [_titled(r["name"]) for r, _ in pieces])


def _feature(record: dict[str, Any], point: shapely.Point, rank: int) -> tuple[Entry, list[str]]:
    kind = record["featurecla"].lower()
    code = "STM" if "centerline" in kind else _CODE_OF.get(kind.split()[0], "RGN")
    local, english = _titled(record["name"]), record.get("name_en") or _titled(record["name"])
    names = [local, *(record.get("name_alt") or record.get("namealt") or "").split("|")]
    if code == "STM" and kind != "canal":
        english = english.removesuffix(" River")
        english, names = f"{english} River", [f"River {english}", f"{local} River", *names]
    elif code == "LK" and not re.search("Lake|Sea|Bay|Reservoir", english):
        english = local if re.search("Lake|Loch|Lough", local) else f"Lake {english}"
    elif code in ("SEA", "MTS", "DSRT", "PEN") and len(english.split()) == 2:
        names += [english.split()[0]] * (rank <= 1)  # The Mediterranean, the Sahara.
    # These have no population, and would lose to any village of the same name.
    prominence = round((5.6 if code == "STM" else 6.4) - 0.3 * rank, 2)
    place_id = f"naturalearth:{record['ne_id']}"
    return Entry(place_id, english, point.y, point.x, "", "", "", code, 0, prominence), names


def _within(atlas: Atlas, entry: Entry, country: str, shape: shapely.Geometry) -> Entry:
    west, south, east, north = shape.bounds
    corners = [atlas.nearest_town(*at) for at in ((south, west), (north, east), entry[2:4])]
    agreed = {town.areas[1] for town in corners} == {f"{country}.{corners[0].admin1}"}
    return entry._replace(country=country * country.isalpha(), admin1=corners[0].admin1 * agreed)


def _add(atlas: Atlas, entry: Entry, names: list[str]) -> None:
    """An island that is also a country or a province is left to that entry."""
    if twin := atlas.twin(entry, 700):
        atlas.update(twin.id, prominence=round(max(weight(twin), entry.prominence), 2))
        atlas.name(twin.id, names)
    elif entry.feature_code != "ISL" or not any(
        atlas.twin(entry._replace(feature_code=code), 500) for code in ("PCLI", "ADM1")
    ):
        atlas.add(entry, names)


def _titled(name: str) -> str:
    return name.title() if name.isupper() else name
