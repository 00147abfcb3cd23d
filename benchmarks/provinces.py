"""How many of GeoNames' provinces, named with their country, land in that country.

python benchmarks/provinces.py FOLDER

FOLDER holds GeoNames' `countryInfo.txt` and `admin1CodesASCII.txt`. The spans are given.
"""

import argparse
from pathlib import Path

from geometo import Document, Geoparser

OPENING = "Floods were reported in "


def rows(path):
    lines = path.read_text(encoding="utf-8-sig").splitlines()
    return [line.split("\t") for line in lines if line and not line.startswith("#")]


def report(province, country):
    comma = len(OPENING) + len(province)
    spans = [(len(OPENING), comma), (comma + 2, comma + 2 + len(country))]
    return Document(f"{OPENING}{province}, {country}.", spans=spans)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    countries = {row[0]: row[4].strip() for row in rows(folder / "countryInfo.txt")}
    provinces = [(code[:2], name) for code, name, *_ in rows(folder / "admin1CodesASCII.txt")]
    documents = Geoparser().pipe(report(name, countries[code]) for code, name in provinces)
    places = [document.toponyms[0].place for document in documents]
    pairs = zip(provinces, places, strict=True)
    right = sum(place is not None and place.country_code == code for (code, _), place in pairs)
    print(f"{right / len(places):.2%} of {len(places):,}; {places.count(None)} have no place")


if __name__ == "__main__":
    main()
