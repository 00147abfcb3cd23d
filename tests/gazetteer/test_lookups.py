import sqlite3

import pytest

from geometo.gazetteer.layers import open_layers
from geometo.gazetteer.lookups import nearest_town, place_of, unit_of
from geometo.gazetteer.names import Match
from geometo.gazetteer.store import APPLICATION_ID
from geometo.text.folding import key

LAYERS = open_layers([])


def test_a_place_has_the_codes_and_ids_of_its_areas():
    town = max(LAYERS[0].named(key("Dallas")), key=lambda pair: pair[0].prominence)[0]
    place = place_of(town, LAYERS)
    assert (place.country_iso3, place.admin1_code) == ("USA", "US-TX")
    assert [unit_of(code, LAYERS).id for code in town.areas[1:]] == [
        place.admin1_id,
        place.admin2_id,
    ]
    assert (place.admin1_id, place.admin2_id) == ("geonames:4736286", "geonames:4684904")
    assert unit_of("US.ZZ", LAYERS) is None


@pytest.mark.parametrize(
    ("lat", "lon", "country"), [(11.85, 13.16, "NG"), (-16.6, -179.99, "FJ"), (89, 10, "SJ")]
)
def test_the_nearest_town_is_found_anywhere(lat, lon, country):
    assert nearest_town(lat, lon, LAYERS[0]).country == country


def test_the_open_sea_has_no_town_nearby():
    assert nearest_town(30, -45, LAYERS[0], max_km=300) is None


@pytest.mark.parametrize(
    ("stored", "asked"),
    [("pune", "Pune"), ("पण", "पुणे"), ("الاسكندرية", "الإسكندرية"), ("臺北", "臺北")],
)
def test_format_1_keys_are_still_found(tmp_path, stored, asked):
    with sqlite3.connect(tmp_path / "old.gazetteer") as old:
        old.executescript(f"""
            PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = 1;
            CREATE TABLE places AS SELECT 'own:a:1', 'A', 1, 2, '', '', '', 'PPL', 0, 0, 0;
            CREATE TABLE names AS SELECT '{stored}' AS key, 1 AS place, 4 AS match;
        """)
    ((entry, match),) = open_layers([tmp_path / "old.gazetteer"])[0].named(key(asked))
    assert (entry.id, match) == ("own:a:1", Match.ALTERNATE)
