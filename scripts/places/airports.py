"""International airports, and those of cities."""

import csv
import re
from pathlib import Path

from geometo.gazetteer.entries import Entry
from places.atlas import Atlas, weight
from places.geometry import km_apart

_CITY = 5.0
_SERVES_KM = 80


def add_airports(atlas: Atlas, root: Path) -> None:
    with (root / "airportsdata/airports.csv").open(encoding="utf-8", newline="") as file:
        rows = [row for row in csv.DictReader(file) if row["iata"] and "Airport" in row["name"]]
    for row in rows:
        point = round(float(row["lat"]), 3), round(float(row["lon"]), 3)
        entry = Entry(f"iata:{row['iata']}", row["name"], *point, row["country"], "", "", "AIRP")
        cities = [one for one in atlas.named(row["city"]) if one.precision == "city"]
        size = max((weight(one) for one in cities if km_apart(entry, one) < _SERVES_KM), default=0)
        is_international = "International" in entry.name
        if not is_international and size < _CITY:
            continue
        names = _names(entry.name, row["city"], is_international)
        listed = (atlas.twin(entry._replace(name=name), 10) for name in [entry.name, *names])
        if twin := next(filter(None, listed), None):
            atlas.name(twin.id, [entry.name, *names], "known")
        else:
            prominence = max(size - (1.5 if is_international else 2.5), 3)
            atlas.add(entry._replace(prominence=round(prominence, 2)))
            atlas.name(entry.id, names, "known")


def _names(name: str, city: str, is_international: bool) -> list[str]:
    """ "London Heathrow Airport" is also "Heathrow Airport"."""
    stem = re.sub(r"(?: International)? Airport.*", "", name)
    stems = [stem, stem.removeprefix(city).lstrip(" -/")]
    kinds = ["Airport"]
    if is_international:
        stems.append(city)
        kinds.append("International Airport")
    generic = ("", "City", "Municipal", "Regional", "County", "International", "Executive")
    return [f"{stem} {kind}" for stem in stems if stem not in generic for kind in kinds]
