"""Makes what the HTML map draws under its dots, from Natural Earth and the built-in places.

    pip install polyline pyshp shapely
    python scripts/make_base_map.py FOLDER

FOLDER keeps the downloads, and may be that of make_places.py.
"""

import json
import re
import sys
from collections.abc import Iterable
from pathlib import Path

import polyline
import shapely
from places.natural_earth import layer
from places.packages import fetch

from geometo.gazetteer.listings import read_listings

DATA = Path(__file__).parent.parent / "geometo" / "data"
# Not a section of a town, nor one that is abandoned.
TOWN = re.compile(r"PPL(?:[CG]|A\d?)?")
LARGE_CITY = 200_000
# A country with few large cities still gets this many towns.
TOWNS_A_COUNTRY = 6


def encoded(lines: Iterable[shapely.Geometry], tolerance: float) -> list[str]:
    """Each line as an encoded polyline of latitudes and longitudes, to two decimals."""
    simple = (line.simplify(tolerance).coords for line in lines)
    return [polyline.encode(list(points), precision=2, geojson=True) for points in simple]


def shapes(root: Path, name: str) -> list[shapely.Geometry]:
    return [part for _, shape in layer(root, name) for part in shapely.get_parts(shape)]


def province_borders(root: Path) -> list[shapely.Geometry]:
    """The lines that two provinces of one country share."""
    records, units = zip(*layer(root, "10m_admin_1_states_provinces_lakes"), strict=True)
    outlines = shapely.boundary(units)
    shared = (
        outlines[one].intersection(outlines[other])
        for one, other in shapely.STRtree(outlines).query(outlines, "intersects").T
        if one < other and records[one]["adm0_a3"] == records[other]["adm0_a3"]
    )
    lines = [part for border in shared for part in shapely.get_parts(shapely.line_merge(border))]
    # The smallest units, such as Slovenia's municipalities, are too fine to see.
    return [line for line in lines if line.length > 0.12]


def country_labels(root: Path) -> list[tuple[str, float, float, float]]:
    """Name, latitude, longitude, and the zoom from which it shows. The most peopled come first."""
    records = [record for record, _ in layer(root, "50m_admin_0_countries_lakes")]
    return [
        (one["name"], round(one["label_y"], 2), round(one["label_x"], 2), one["min_label"])
        for one in sorted(records, key=lambda record: -record["pop_est"])
    ]


def city_labels() -> list[tuple[str, float, float]]:
    """Name, latitude and longitude, with the capitals and then the largest first."""
    entries = (listing.entry for listing in read_listings(DATA / "places.tsv.xz"))
    towns = [one for one in entries if TOWN.fullmatch(one.feature_code)]
    towns.sort(key=lambda town: (town.feature_code != "PPLC", -town.population, town.id))
    labels, taken = [], {}
    for town in towns:
        taken[town.country] = taken.get(town.country, 0) + 1
        among_first = taken[town.country] <= TOWNS_A_COUNTRY and town.population >= 20_000
        if town.feature_code == "PPLC" or town.population >= LARGE_CITY or among_first:
            labels.append((town.name, round(town.lat, 2), round(town.lon, 2)))
    return labels


def main(folder: Path) -> None:
    root = fetch(folder)
    base = {
        "land": encoded(
            (one.exterior for one in shapes(root, "50m_admin_0_countries_lakes")), 0.03
        ),
        "provinces": encoded(province_borders(root), 0.05),
        "rivers": encoded(shapes(root, "50m_rivers_lake_centerlines"), 0.05),
        "lakes": encoded((one.exterior for one in shapes(root, "50m_lakes")), 0.04),
        "countries": country_labels(root),
        "cities": city_labels(),
    }
    text = json.dumps(base, separators=(",", ":"), ensure_ascii=False)
    (DATA / "map" / "base.json").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
