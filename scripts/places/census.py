"""US places and townships below GeoNames's 500 people, and the centres of US counties."""

import gzip
import math
import re
from pathlib import Path

from geometo.gazetteer.entries import Entry
from places.atlas import Atlas

_RECORD = re.compile(r"\[fips(\d+)\]\ncentroid = \((\S+), (\S+)\)\ndescription = (.+), (\w\w)\n")
_PLACE = re.compile(r"(.+?) (?:charter )?(city|town|village|borough|CDP|township)")


def add_places(atlas: Atlas, root: Path) -> None:
    with gzip.open(root / "usr/share/weather-util/places.gz", "rt", encoding="utf-8") as file:
        records = _RECORD.findall(file.read())
    counties = {e.areas[2]: e for e, *_ in atlas.places.values() if e.feature_code == "ADM2"}
    # Places have shorter codes than county subdivisions, and go first so that they are kept.
    for code, lat, lon, description, state in sorted(records, key=lambda record: len(record[0])):
        lat, lon = (round(math.degrees(float(radians)), 4) for radians in (lat, lon))
        if state == "PR":
            continue
        if len(code) == 5:
            county = counties.get(f"US.{state}.{code[2:]}")
            if county is None:
                entry = Entry(
                    f"census:{code}", description, lat, lon, "US", state, code[2:], "ADM2"
                )
                atlas.add(entry._replace(prominence=3.5))
            elif not county.population:
                atlas.update(county.id, lat=lat, lon=lon)
        elif (place := _PLACE.fullmatch(description)) and not re.search(r"\d", description):
            name, kind = place.groups()
            if kind == "township":
                name += " Township"
            within, feature = (code[2:5], "ADM3") if len(code) == 10 else ("", "PPL")
            entry = Entry(f"census:{code}", name, lat, lon, "US", state, within, feature, 0, 2.3)
            if not atlas.twin(entry, 25):
                atlas.add(entry)
