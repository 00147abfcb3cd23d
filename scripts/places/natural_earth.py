"""Natural Earth: seas, rivers, lakes, ranges and islands, and admin-1 names."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import shapefile
import shapely

from geometo.gazetteer.entries import Entry
from geometo.lang import MULTILINGUAL
from places.atlas import Atlas, weight
from places.geometry import radius_km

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


def translations(record: dict[str, Any]) -> dict[str, str]:
    """A record's names in our languages, which Natural Earth has from Wikidata."""
    return {language: name for language in MULTILINGUAL if (name := record.get(f"name_{language}"))}


def add_features(atlas: Atlas, root: Path) -> None:
    countries = list(layer(root, "10m_admin_0_countries"))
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
            whole = shapely.GeometryCollection([part for _, part in pieces])
            entry = entry._replace(radius_km=radius_km(entry[2:4], [], whole))
            place_id = _add(atlas, entry, names + [_titled(r["name"]) for r, _ in pieces])
            # The name in English comes from Wikidata, and may be that of one stretch of a river.
            atlas.name(place_id, [_full_name(entry, _titled(record["name"]))], "known")
            for language, name in translations(record).items():
                atlas.translate(place_id, name, language)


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


def _full_name(entry: Entry, name: str) -> str:
    return f"{name.removesuffix(' River')} River" if entry.name.endswith(" River") else name


def _within(atlas: Atlas, entry: Entry, country: str, shape: shapely.Geometry) -> Entry:
    west, south, east, north = shape.bounds
    corners = [atlas.nearest_town(*at) for at in ((south, west), (north, east), entry[2:4])]
    agreed = {town.areas[1] for town in corners} == {f"{country}.{corners[0].admin1}"}
    return entry._replace(country=country * country.isalpha(), admin1=corners[0].admin1 * agreed)


def _add(atlas: Atlas, entry: Entry, names: list[str]) -> str:
    """The id of its place. An island that is also a country or a province is left to that."""
    if twin := atlas.twin(entry, 700):
        atlas.make_famous(twin.id, entry.prominence)
        atlas.update(twin.id, radius_km=max(twin.radius_km, entry.radius_km))
        atlas.name(twin.id, names)
        return twin.id
    for code in ("PCLI", "ADM1") if entry.feature_code == "ISL" else ():
        if unit := atlas.twin(entry._replace(feature_code=code), 500):
            atlas.make_famous(unit.id, entry.prominence)
            return unit.id
    # "Alaska" is the state, before the land that is named with it.
    unit = atlas.twin(entry._replace(feature_code="ADM1"), 700)
    if unit and entry.feature_code == "RGN" and unit.name == entry.name and not entry.country:
        entry = entry._replace(prominence=min(entry.prominence, round(weight(unit) - 1.5, 2)))
    atlas.add(entry, names)
    return entry.id


def _titled(name: str) -> str:
    return name.title() if name.isupper() else name
