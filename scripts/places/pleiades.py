"""The ancient towns, lands, islands and rivers that Pleiades names and locates."""

import csv
import gzip
import re
from collections import defaultdict
from pathlib import Path

from geometo.gazetteer.entries import Entry
from geometo.text.folding import key
from places.atlas import LATIN, Atlas, weight
from places.geometry import km_apart

_CODES = {"settlement": "PPLH", "urban": "PPLH", "sanctuary": "ANS", "island": "ISL"}
_CODES |= {"region": "RGNH", "river": "STM", "mountain": "MT"}
_END_OF_ANTIQUITY = 640
# The ruins beside a smaller village are better known than the village.
_LIVES_ON = 4.0
# What Pleiades says of a place that no one has yet written about.
_BARE_DESCRIPTION = "An ancient place, cited"
# English books have Greek names by way of Latin: Kelainai is Celaenae.
_LATINISED = (
    ("kh", "ch"),
    ("k", "c"),
    ("K", "C"),
    ("ai", "ae"),
    ("Ai", "Ae"),
    ("oi$", "i"),
    ("oi", "oe"),
    ("ou", "u"),
    ("eia$", "ia"),
    ("os$", "us"),
    ("ion$", "ium"),
)


def _rows(path: Path) -> list[dict[str, str]]:
    with gzip.open(path, "rt", encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def add_places(atlas: Atlas, folder: Path) -> None:
    """An ancient town that lives on gives its names to the modern one."""
    ancient, later = defaultdict(list), defaultdict(list)
    for row in _rows(folder / "pleiades-names.csv.gz"):
        if row["association_certainty"] == "certain" and row["name_type"] == "geographic":
            is_ancient = float(row["year_after_which"] or 0) < _END_OF_ANTIQUITY
            names = (ancient if is_ancient else later)[row["place_id"]]
            names += _plain_names(row["romanized_forms"])
    for row in _rows(folder / "pleiades-places.csv.gz"):
        titles, names = _plain_names(row["title"]), ancient[row["id"]]
        code = next(filter(None, map(_CODES.get, row["place_types"].split("|"))), None)
        is_located = row["location_precision"] == "precise" or code == "RGNH"
        if not (code and titles and is_located and row["representative_latitude"]):
            continue
        is_described = not row["description"].startswith(_BARE_DESCRIPTION)
        if is_described or len(set(names)) > 1:
            point = (round(float(row[f"representative_{x}itude"]), 3) for x in ("lat", "long"))
            entry = Entry(f"pleiades:{row['id']}", titles[0], *point, feature_code=code)
            prominence = 2.2 + 0.2 * min(len(set(names)), 5) + (0.4 if is_described else 0)
            entry = entry._replace(prominence=round(prominence, 1))
            _add(atlas, entry, titles, names, later[row["id"]])


def _plain_names(cell: str) -> list[str]:
    """Letters in brackets may be left out, and a whole word in brackets is a remark."""
    cell = re.sub(r"(?:^| )\([^)]*\)(?= |$)|[()]", "", cell)
    names = (part.strip() for part in re.split(r"[/,]", cell))
    usable = filter(re.compile(r"(?!Untitled|Unnamed|Ad )[^\d?*\[.]{4,}").fullmatch, names)
    return [name for name in usable if LATIN.fullmatch(name) and name[0].isupper()]


def _latinised(name: str) -> str:
    for greek, latin in _LATINISED:
        name = re.sub(greek, latin, name)
    return name


def _add(atlas: Atlas, entry: Entry, titles: list[str], names: list[str], later: list[str]) -> None:
    names = list(dict.fromkeys([*titles, *names, *map(_latinised, [*titles, *names])]))
    is_wide = entry.precision == "region"
    namesakes = [one for name in [*names, *later] for one in atlas.named(name)]
    same = [
        one
        for one in namesakes
        if km_apart(entry, one) < (150 if is_wide else 8)
        and is_wide == (one.precision not in ("city", "site"))
        and not one.id.startswith("pleiades:")
        and (weight(one) >= _LIVES_ON or key(one.name) in map(key, names))
    ]
    if same:
        atlas.name(max(same, key=weight).id, names)
        return
    towns = atlas.nearest_towns(entry.lat, entry.lon, 20 if is_wide else 1)
    country = towns[0].country if len({town.country for town in towns}) == 1 else ""
    atlas.add(entry._replace(country=country), names[1:])
    atlas.name(entry.id, [*titles, *map(_latinised, titles)], "known")
