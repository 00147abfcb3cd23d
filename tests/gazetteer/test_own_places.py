import json

import pytest

from geometo import GeometoError, Geoparser
from geometo.gazetteer.degrees import read_degrees
from geometo.gazetteer.layers import open_layers
from geometo.gazetteer.lookups import place_of
from geometo.gazetteer.store import UNLOCATED
from geometo.text.folding import key

PLEIADES_PLACES = """id,title,place_types,representative_latitude,representative_longitude
1,Zzyrkos/Ak(k)ozz (city),settlement,36.3,43.1
2,Untitled,fort,36.4,43.2
3,Zzunlocated,settlement,,
4,Zzmetres,settlement,3846187.76,712345.1
"""
PLEIADES_NAMES = """place_id,id,attested_form,romanized_forms
1,a,Ζζύρκος,"Zzyrcus, Zzurkos"
"""


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


def place(name, *paths):
    layers = open_layers(paths)
    ((entry, _),) = layers[0].named(key(name))
    return place_of(entry, layers)


@pytest.mark.parametrize(
    ("cell", "degrees"),
    [
        ("12°30'N", 12.5),
        ("12° 30′ 36″ S", -12.51),
        ("12º30'36''S", -12.51),
        ("S 12 30", -12.5),
        ("-12:30:36", -12.51),
        ("-0°30'", -0.5),
        ("12°30,6' N", 12.51),
        ("12d30m36s N", 12.51),
        ("−12,5", -12.5),
        ("1.25E+01", 12.5),
    ],
)
def test_degrees_as_people_write_them(cell, degrees):
    assert read_degrees(cell, "lat") == degrees


@pytest.mark.parametrize("cell", ["12°30'E", "12°75'N", "12.5°30'N", "90°30'N", "N 12 S", "1230N"])
def test_what_is_no_latitude_is_refused(cell):
    with pytest.raises(ValueError, match="degrees within ±90"):
        read_degrees(cell, "lat")


def test_admin_columns_are_kept_and_joined_where_they_are_known(write):
    table = write(
        "mine.csv",
        "name,lat,lon,country,Province,District\n"
        "Zzyrkel,1.9,30.5,DR Congo,Province de l'Ituri,Bahema-Zzud\n"
        "Zzarma,11.52,13.69,,Borno State,Bama\n"
        "Zzelsewhere,50,8,,Borno,\n",
    )
    one, other, far = (place(name, table) for name in ("Zzyrkel", "Zzarma", "Zzelsewhere"))
    assert (one.country_code, one.admin1, one.admin2) == (
        "CD",
        "Province de l'Ituri",
        "Bahema-Zzud",
    )
    assert (other.country, other.admin1, other.admin1_code) == ("Nigeria", "Borno State", "NG-BO")
    assert other.admin2_id.startswith("geonames:")
    assert (far.admin1, far.country_code) == ("Borno", None)


def test_rows_with_no_point_are_skipped_and_counted(geometo):
    geometo.write("mine.csv", "name,lat,lon\nZzyrkel,1,2\nZzlost,,\nZzgone,NA,NA\n")
    result = geometo("gazetteer", "search", "Zzyrkel", "--gazetteer", "mine.csv")
    assert "mine.csv: skipped 2 rows with no point" in result.err


@pytest.mark.parametrize("names_file", ["pleiades-names.csv", "elsewhere.csv"])
def test_pleiades_s_places_come_with_all_their_names(write, names_file):
    places, names = write("pleiades-places.csv", PLEIADES_PLACES), write(names_file, PLEIADES_NAMES)
    given = [places] if names_file.startswith("pleiades") else [places, names]
    spellings = "Zzyrkos", "Akkozz", "Akozz", "Ζζύρκος", "Zzyrcus", "Zzurkos"
    assert {place(name, *given).id for name in spellings} == {"own:pleiades-places:1"}
    about = open_layers(given)[0].about()
    assert (about["places"], about[UNLOCATED]) == (1, 2)


def test_pleiades_s_names_alone_are_refused(write):
    with pytest.raises(GeometoError, match="table of places too"):
        open_layers([write("names.csv", PLEIADES_NAMES)])


@pytest.mark.parametrize("name", ["linked.jsonld", "linked.jsonl"])
def test_linked_places_come_with_all_their_names(write, name):
    sites = [{"type": "Point", "geowkt": "POINT(24.1 34.8)"}, {"coordinates": [30, 40]}]
    feature = {
        "@id": "p1",
        "properties": {"title": "Zzaudos (island)", "ccodes": ["GR"]},
        "names": [{"toponym": "Zzlauda", "lang": "la"}],
        "geometry": {"type": "GeometryCollection", "geometries": sites},
    }
    path = write(name, json.dumps(feature if name.endswith("l") else {"features": [feature]}))
    found = place("Zzlauda", path)
    assert (found.id, found.lat, found.country) == ("own:linked:p1", 34.8, "Greece")
    assert place("Zzaudos", path) == found


def test_listed_names_are_found_but_ordinary_words_are_not(parser, write):
    table = write("mine.csv", "name,lat,lon\nBlessing Mwaiseni,-14,35\nHope,-14,35.1\n")
    own = Geoparser(tagger=parser.tagger, gazetteers=[table])
    text = "Blessing Mwaiseni said it had two new cases. Hope is fading, and we hope for help."
    assert "Blessing Mwaiseni" not in [one.text for one in parser.parse(text).toponyms]
    assert [one.text for one in own.parse(text).toponyms] == ["Blessing Mwaiseni"]
