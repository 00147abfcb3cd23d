import json
import sqlite3
import threading
import zipfile
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest


def geonames_row(number, name, code, admin1, alternates=""):
    cells = [number, name, name, alternates, 54.1, -2.7, "P", code, "GB", "", admin1, "Q9"]
    return "\t".join(map(str, [*cells, "", "", 40, "", 0, "Europe/London", "2020-01-01"])) + "\n"


@pytest.fixture
def dump(geometo):
    with zipfile.ZipFile(geometo.folder / "GB.zip", "w") as archive:
        archive.writestr("readme.txt", "About this dump")
        rows = geonames_row(91, "Scarthwaite", "PPL", "ENG", "Skarthwayt")
        archive.writestr("GB.txt", rows + geonames_row(92, "Paris", "FRM", "ENG"))
    geometo.write(
        "alternateNamesV2.txt", "1\t91\ten\tScarth Old Town\t\t\t\t1\t\t\n2\t91\tpost\tLA2\n"
    )
    geometo.write("admin2Codes.txt", "GB.ENG.Q9\tLoonshire\tLoonshire\t93\n")
    return ["alternateNamesV2.txt", "GB.zip", "admin2Codes.txt"]


def search(geometo, name, *options, status=0):
    return geometo("gazetteer", "search", name, "--json", *options, status=status).records


def test_a_geonames_dump_is_layered_over_the_built_in_places(geometo, dump):
    assert "2 places" in geometo("gazetteer", "build", *dump, "-o", "gb.gazetteer").err
    layer = ["--gazetteer", "gb.gazetteer"]
    for name in ("scarthwaite", "Skarthwayt", "Scarth Old Town"):
        (place,) = search(geometo, name, *layer)
        assert (place["id"], place["admin1"], place["admin2"]) == (
            "geonames:91",
            "England",
            "Loonshire",
        )
    assert search(geometo, "LA2", *layer, status=1) == []
    result = geometo("tag", *layer, stdin="We flew to Paris.\nWe walked to Scarthwaite.")
    assert [t["place"]["id"] for t in result.toponyms] == ["geonames:2988507", "geonames:91"]
    (about,) = geometo("gazetteer", "info", "gb.gazetteer", "--json").records
    assert (about["format"], about["places"]) == (2, 2)


def test_a_dump_can_be_downloaded(geometo, dump):
    handler = partial(SimpleHTTPRequestHandler, directory=geometo.folder)
    server = HTTPServer(("127.0.0.1", 0), handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    command = [
        "gazetteer",
        "build",
        "--mirror",
        f"http://127.0.0.1:{server.server_port}",
        "-o",
        "a.db",
    ]
    try:
        assert "2 places" in geometo(*command, "--download", "GB").err
        assert "download failed" in geometo(*command, "--download", "ZZ", status=1).err
    finally:
        server.shutdown()


def test_the_user_s_own_table_wins_unless_the_text_says_otherwise(geometo):
    geometo.write(
        "mine.csv", "Old names\n\nOrt;Breite;Länge;Auch\nParis;51,5 N;0,5 W;Parris Farm\n"
    )
    columns = ["--name-column", "ort", "--lat-column", "Breite", "--lon-column", "Länge"]
    geometo(
        "gazetteer", "build", "mine.csv", *columns, "--alternates-column", "Auch", "-o", "mine.db"
    )
    text = "We walked to Paris.\nWe flew to Paris, France."
    own, french, _ = geometo("tag", "--gazetteer", "mine.db", stdin=text).toponyms
    assert (own["place"]["lat"], own["place"]["lon"]) == (51.5, -0.5)
    assert french["place"]["country_code"] == "FR"
    assert search(geometo, "Parris Farm", "--gazetteer", "mine.db")[0]["id"] == "own:mine:row4"


def test_two_tables_may_use_the_same_ids_and_need_no_country(geometo):
    geometo.write("a.csv", "id,name,lat,lon\n1,Zzyrkel,52,-1\n")
    geometo.write("b.csv", "id,name,lat,lon\n1,Zzyrkel,53,-2\n")
    layers = ["--gazetteer", "a.csv", "--gazetteer", "b.csv", "--within", "GB"]
    assert [place["id"] for place in search(geometo, "Zzyrkel", *layers)] == ["own:a:1", "own:b:1"]


def test_geojson_is_used_without_building(geometo):
    geometry = {"type": "LineString", "coordinates": [[10, 50], [12, 52]]}
    feature = {"type": "Feature", "id": 7, "geometry": geometry, "properties": {"NAME": "Zzyrkel"}}
    geometo.write("mine.geojson", json.dumps({"type": "FeatureCollection", "features": [feature]}))
    (place,) = search(geometo, "Zzyrkel", "--gazetteer", "mine.geojson")
    assert (place["id"], place["lat"], place["lon"]) == ("own:mine:7", 51, 11)


def test_a_ring_is_placed_at_its_middle_even_in_a_collection(geometo):
    ring = {"type": "Polygon", "coordinates": [[[0, 0], [10, 0], [10, 10], [0, 10], [0, 0]]]}
    geometry = {"type": "GeometryCollection", "geometries": [ring]}
    feature = {"geometry": geometry, "properties": {"name": "Zzyrkel", "population": "1200.000"}}
    geometo.write("mine.geojson", json.dumps({"features": [feature]}))
    (place,) = search(geometo, "Zzyrkel", "--gazetteer", "mine.geojson")
    assert (place["lat"], place["lon"], place["population"]) == (5, 5, 1200)


def test_tables_whose_ids_would_collide_are_refused(geometo):
    for folder in "ab":
        geometo.write(f"{folder}/places.csv", "name,lat,lon\nZzyrkel,1,2\n")
    layers = ["--gazetteer=a/places.csv", "--gazetteer=b/places.csv"]
    assert "rename one" in geometo("tag", *layers, status=2).err


def test_a_dump_s_codes_do_not_hide_iso_s(geometo):
    cells = ["1", "Hyōgo", "Hyogo", "", "35", "135", "A", "ADM1", "JP", "", "13", *[""] * 3, "5"]
    geometo.write("JP.txt", "\t".join([*cells, "", "0", "Asia/Tokyo", "2020-01-01"]) + "\n")
    geometo("gazetteer", "build", "JP.txt", "-o", "jp.db")
    assert search(geometo, "Tokyo", "--gazetteer", "jp.db", "--within", "JP-13")


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "name,lat,lon\nA,1,2\nB,north,2\n", "a.csv:3: lat is 'north'"),
        ("a.csv", "ort,lat,lon\nA,1,2\n", "--name-column"),
        ("a.csv", "name,Breite,Laenge\nA,1,2\n", "among: name, Breite, Laenge"),
        ("a.csv", "name,lat,lon\nA,,\n", "no row has a point"),
        ("a.csv", "name,lat,lon\nA,1,\n", "a.csv:2: lon is ''"),
        ("a.xlsx", "PK", "save it as CSV"),
        ("a.txt", "not\ta dump\n", "a.txt:1: not a row of a GeoNames dump"),
        ("a.txt", "", "no places here"),
        ("a.zip", "PK", "download it again"),
        ("a.geojson", "[]", "not a GeoJSON FeatureCollection"),
        ("a.geojson", '{"features": [{"geometry": {"coordinates": ["1", "2"]}}]}', "not a number"),
    ],
)
def test_a_failed_build_leaves_the_earlier_gazetteer(geometo, name, content, message):
    earlier = geometo.write("out.db", "earlier")
    geometo.write(name, content)
    assert message in geometo("gazetteer", "build", name, "-o", earlier, status=1).err
    assert earlier.read_text() == "earlier"
    assert sorted(path.name for path in geometo.folder.iterdir()) == [name, "out.db"]


def test_a_damaged_or_later_gazetteer_is_an_error(geometo, dump):
    geometo.write("bad.db", "not a database, though long enough to have a header" * 9)
    assert "gazetteer build" in geometo("tag", "--gazetteer", "bad.db", stdin="Oslo", status=1).err
    geometo("gazetteer", "build", *dump, "-o", "later.db")
    sqlite3.connect(geometo.folder / "later.db").execute("PRAGMA user_version = 99")
    assert "upgrade geometo" in geometo("tag", "--gazetteer", "later.db", status=1).err
