"""What no package carries: peaks, blocs, landmarks, and names in newspaper use."""

import csv
from pathlib import Path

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
        if twin := atlas.twin(entry, 1500 if not country else 150):
            atlas.update(twin.id, prominence=round(max(weight(twin), entry.prominence), 2))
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
