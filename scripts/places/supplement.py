"""What no package carries: peaks, regions, blocs, landmarks, and names in newspaper use."""

import csv
from pathlib import Path

from geometo.gazetteer.areas import distance_km
from geometo.gazetteer.entries import Entry
from geometo.gazetteer.names import key
from places.atlas import Atlas, weight


def _rows(name: str) -> list[dict[str, str]]:
    with Path(__file__).with_name(name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def add_places(atlas: Atlas) -> None:
    for row in _rows("places.csv"):
        country, _, admin1 = row["area"].partition(".")
        where = float(row["lat"]), float(row["lon"]), country, admin1, ""
        place_id = f"geometo:{key(row['name'])}"
        entry = Entry(place_id, row["name"], *where, row["code"], 0, float(row["prominence"]))
        names = row["names"].split("|")
        reach = 3000 if entry.precision == "region" else 150
        if twin := atlas.twin(entry, 100) or atlas.twin(entry, reach):
            atlas.update(twin.id, prominence=round(max(weight(twin), entry.prominence), 2))
            # The sources put a few wide places out at sea, or under a wrong name.
            if distance_km(*twin[2:4], *entry[2:4]) > 1000:
                atlas.update(twin.id, lat=entry.lat, lon=entry.lon)
            atlas.rename(twin.id, entry.name)
            atlas.name(twin.id, names)
        else:
            atlas.add(entry, names)


def add_names(atlas: Atlas) -> None:
    """Each row names the most prominent place of that name, country and feature code."""
    for row in _rows("names.csv"):
        matching = [
            entry
            for entry in atlas.named(row["name"])
            if entry.country == row["country"] and entry.feature_code.startswith(row["code"])
        ]
        if not matching:
            raise LookupError(f"names.csv: no place for {row}")
        for kind in ("alternates", "abbreviations", "demonyms"):
            atlas.name(max(matching, key=weight).id, row[kind].split("|"), kind)
