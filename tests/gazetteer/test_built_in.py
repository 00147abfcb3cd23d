"""An audit of the built-in places."""

import sqlite3
from collections import Counter, defaultdict

import pytest

from geometo.gazetteer.areas import distance_km
from geometo.gazetteer.entries import Entry
from geometo.gazetteer.lookups import nearest_town
from geometo.gazetteer.names import Match
from geometo.gazetteer.store import BUILT_IN, Gazetteer
from geometo.text.folding import key

GAZETTEER = Gazetteer(BUILT_IN)


@pytest.fixture(scope="module")
def places():
    return [Entry(*row) for row in sqlite3.connect(BUILT_IN).execute("SELECT * FROM places")]


@pytest.fixture(scope="module")
def units(places):
    return [entry for entry in places if entry.feature_code in ("ADM1", "ADM2")]


@pytest.fixture(scope="module")
def towns(places):
    by_area = defaultdict(list)
    for entry in places:
        if entry.feature_code.startswith("PPL"):
            for code in entry.areas:
                by_area[code].append(entry)
    return by_area


def km(one, other):
    return distance_km(one.lat, one.lon, other.lat, other.lon)


def test_ids_and_area_codes_are_each_one_place_s(places):
    assert len({entry.id for entry in places}) == len(places)
    codes = Counter(entry.own_area for entry in places if entry.own_area)
    assert [code for code, count in codes.items() if count > 1] == []


def test_every_unit_that_a_place_is_in_exists(places):
    known = {entry.own_area for entry in places} | {""}
    assert {code for entry in places for code in entry.areas[1:]} - known == set()


def test_every_unit_lies_among_its_own_towns(units, towns):
    """In a desert all towns are far, so what counts is that another unit's are not much closer."""
    astray = []
    for unit in units:
        own = towns[unit.own_area]
        if own and not any(km(unit, town) < 25 for town in own):
            closest = nearest_town(unit.lat, unit.lon, GAZETTEER)
            allowed = 25 + max(2 * km(unit, closest), min(unit.radius_km, 300))
            if min(km(unit, town) for town in own) > allowed:
                astray.append((unit.own_area, unit.name))
    assert astray == []


def test_districts_lie_in_their_provinces(units):
    provinces = {unit.own_area: unit for unit in units if unit.feature_code == "ADM1"}
    pairs = [(unit, provinces[unit.areas[1]]) for unit in units if unit.feature_code == "ADM2"]
    far = [unit for unit, parent in pairs if km(unit, parent) > 2 * parent.radius_km + 50]
    # Those that remain are islands, and the outskirts of provinces with few known towns.
    assert len(far) < 0.005 * len(pairs)


def test_no_province_has_a_neighbour_s_name(units):
    provinces = [unit for unit in units if unit.feature_code == "ADM1"]
    shared = {
        (unit.country, unit.name)
        for unit in provinces
        for other, match in GAZETTEER.named(key(unit.name))
        if other.feature_code == "ADM1" and other.country == unit.country and other != unit
        if match in (Match.NAME, Match.KNOWN, Match.ALTERNATE)
        # Lima is both a region and a province.
        if other.name.split()[0] != unit.name.split()[0] or other.name == unit.name
    }
    assert shared == set()


def best(name, language="en"):
    named = [pair for pair in GAZETTEER.named(key(name), language) if pair[1] <= Match.KNOWN]
    return max(named, key=lambda pair: pair[0].prominence)[0]


@pytest.mark.parametrize(
    ("town", "province"),
    [("Copenhagen", "Capital Region"), ("Bāzārak", "Panjshir"), ("Keren", "Anseba")],
)
def test_towns_are_in_their_provinces(town, province):
    assert GAZETTEER.area(best(town).areas[1]).name == province


@pytest.mark.parametrize(
    ("names", "country"),
    [
        ("Lyons|Marseilles|Rheims", "FR"),
        ("Smyrna|Antioch|Constantinople|Sardis", "TR"),
        ("Calcutta|Benares", "IN"),
        ("Pompeii|Leghorn", "IT"),
        ("Heathrow|Lincs|Hants|Tyne and Wear|Notting Hill", "GB"),
        ("DRC|Fizi|Congo-Kinshasa", "CD"),
        ("Republic of the Congo|Congo-Brazzaville", "CG"),
        ("CAR", "CF"),
        ("Ivorian", "CI"),
        ("Taiwanese", "TW"),
        ("oPt", "PS"),
        ("HCMC|Saigon", "VN"),
    ],
)
def test_names_in_common_use_are_close_matches(names, country):
    assert {best(name).country for name in names.split("|")} == {country}


@pytest.mark.parametrize(
    ("name", "language", "english"),
    [
        ("Londres", "es", "London"),
        ("Allemagne", "fr", "Germany"),
        ("Mittelmeer", "de", "Mediterranean Sea"),
        ("Харків", "uk", "Kharkiv"),
        ("США", "ru", "United States"),
        ("حلب", "ar", "Aleppo"),
        ("北京", "zh", "Beijing"),
        ("廣東", "zh", "Guangdong"),
    ],
)
def test_a_foreign_name_is_close_only_in_its_language(name, language, english):
    place = best(name, language)
    assert place.name == english
    assert (place, Match.FOREIGN) in GAZETTEER.named(key(name))
