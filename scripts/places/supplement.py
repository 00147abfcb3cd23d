"""What no package carries: peaks, regions, blocs, landmarks, fame, and names in common use."""

import csv
from collections import defaultdict
from pathlib import Path

from geometo.gazetteer.entries import Entry
from geometo.text.folding import key
from places.atlas import Atlas, weight
from places.geometry import km_apart
from places.titles import bare_key
from places.units import Unit

# However few people a country or territory has, its name is known as a city's is.
_LEAST_KNOWN_COUNTRY = 5.3


def _rows(name: str) -> list[dict[str, str]]:
    with Path(__file__).with_name(name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, restval=""))


def _split(cell: str) -> list[str]:
    return cell.split("|") if cell else []


def add_seats(units: dict[str, Unit]) -> None:
    """Points for units that no source locates."""
    named: dict[tuple[str, str], list[Unit]] = {}
    for code, unit in units.items():
        named.setdefault((code[:2], bare_key(unit.name)), []).append(unit)
    for row in _rows("seats.csv"):
        for unit in named[row["country"], bare_key(row["unit"])]:
            unit.seat = float(row["lat"]), float(row["lon"])


def add_places(atlas: Atlas) -> None:
    """A place that a source has already is only renamed, and given its prominence."""
    for row in _rows("places.csv"):
        country, _, admin1 = row["area"].partition(".")
        where = float(row["lat"]), float(row["lon"]), country, admin1, ""
        place_id = f"geometo:{key(row['name'])}"
        if place_id in atlas.places:
            place_id += f"-{country.lower()}"
        entry = Entry(place_id, row["name"], *where, row["code"], 0, float(row["prominence"]))
        entry = entry._replace(radius_km=int(row["radius_km"] or 0))
        if twin := _twin(atlas, entry):
            atlas.make_famous(twin.id, entry.prominence)
            atlas.update(twin.id, radius_km=twin.radius_km or entry.radius_km)
            # The sources put a few wide places out at sea, or under a wrong name.
            if km_apart(twin, entry) > 1000:
                atlas.update(twin.id, lat=entry.lat, lon=entry.lon)
            atlas.rename(twin.id, entry.name)
        else:
            atlas.add(entry, _split(row["names"]))
        atlas.name((twin or entry).id, _split(row["names"]), "known")


def _twin(atlas: Atlas, entry: Entry) -> Entry | None:
    if entry.precision == "city":
        return atlas.twin(entry, 8)
    if entry.precision == "admin2":
        return atlas.twin(entry, 60) or atlas.twin(entry._replace(feature_code="RGN"), 60)
    is_wide = entry.precision == "region" and not entry.radius_km
    return atlas.twin(entry, 100) or atlas.twin(entry, 3000 if is_wide else 150 + entry.radius_km)


def add_names(atlas: Atlas) -> None:
    """Each row names the most prominent place of that name, country and feature code."""
    for country in atlas.entries("PCLI"):
        atlas.make_famous(country.id, _LEAST_KNOWN_COUNTRY)
    missing, owners = [], defaultdict(set)
    for row in _rows("names.csv"):
        matching = [
            entry
            for entry in atlas.named(row["name"])
            if entry.country == row["country"] and entry.feature_code.startswith(row["code"])
        ]
        if not matching:
            missing.append(f"{row['name']} ({row['country']})")
            continue
        own = [entry for entry in matching if key(entry.name) == key(row["name"])]
        place_id = max(own or matching, key=weight).id
        atlas.name(place_id, [row["name"]], "known")
        for kind in ("known", "abbreviations", "demonyms"):
            atlas.name(place_id, _split(row[kind]), kind)
        atlas.make_famous(place_id, float(row["prominence"] or 0))
        for name in _split(row["known"]) + _split(row["demonyms"]):
            owners[name].add(place_id)
    for name, ids in owners.items():
        _demote(atlas, name, ids)
    if missing:
        raise LookupError(f"names.csv: no place for {', '.join(missing)}")


def _demote(atlas: Atlas, name: str, owners: set[str]) -> None:
    """A name that the table gives a place is only a lesser name of others: Byzantium is a city."""
    for entry in atlas.named(name):
        listing = atlas.places[entry.id]
        is_abroad = all(atlas.places[one].entry.country != entry.country for one in owners)
        if name in listing.demonyms and is_abroad:
            listing.demonyms.remove(name)
        if name in listing.known and is_abroad and entry.feature_code != "PCLI":
            listing.known.remove(name)
            listing.alternates.append(name)
