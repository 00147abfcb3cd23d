import csv
import io
import json

import pytest
from click.testing import CliRunner

from geometo.cli.export import command


def place(name, lat, lon, admin1=None, admin2=None, precision="city", country=("NG", "Nigeria")):
    where = {"lat": lat, "lon": lon, "admin1": admin1, "admin2": admin2, "precision": precision}
    known = {"country_code": country[0], "country": country[1], "score": 0.9}
    return (
        {"id": f"t:{name}", "name": name, "feature_code": None, "population": None} | where | known
    )


BAMA = place("Bama", 11.5, 13.7, "Borno", "Bama")
DIKWA = place("Dikwa", 12.1, 13.9, "Borno", "Dikwa")
ABUJA = place("ABUJA", 9.1, 7.5, "FCT", "AMAC")
NIGERIA = place("Nigeria", 10, 8, precision="country")


def record(text, places, main=None, **fields):
    toponyms = [
        {"start_char": (at := text.index(one["name"])), "end_char": at + len(one["name"])}
        | {"place": one, "dateline": one is ABUJA}
        for one in places
    ]
    main_place = None if main is None else places[main] | {"toponym": main}
    found = {"main_place": main_place, "detected_language": "en", "paragraph_of": None}
    return {**fields, "text": text, "toponyms": toponyms, **found}


RECORDS = [
    record("ABUJA - Bama and Dikwa were hit.", [ABUJA, BAMA, DIKWA], 1, id="a", name="raid"),
    record("Nothing happened.", [], id="b", name="calm", tags=["x"]),
    record("Floods in Nigeria.", [NIGERIA], 0, id="c", name="flood"),
    record("ABUJA - Talks began.", [ABUJA], 0, id="d", name="talks"),
]


@pytest.fixture
def export(tmp_path):
    def run(*options, records=RECORDS):
        source = tmp_path / "tagged.jsonl"
        source.write_text("".join(json.dumps(one) + "\n" for one in records))
        result = CliRunner().invoke(command, [str(source), *options], catch_exceptions=False)
        return result.stdout, result.stderr

    return run


def table(text):
    return list(csv.DictReader(io.StringIO(text)))


def test_every_document_comes_back_whole_with_its_main_place(export):
    out, err = export("--format", "csv", "--by", "document")
    rows = table(out)
    assert list(rows[0])[:4] == ["id", "doc_name", "text", "tags"]
    assert [(row["id"], row["doc_name"], row["name"], row["lat"]) for row in rows] == [
        ("a", "raid", "Bama", "11.5"),
        ("b", "calm", "", ""),
        ("c", "flood", "Nigeria", "10"),
        ("d", "talks", "ABUJA", "9.1"),
    ]
    assert (rows[1]["tags"], rows[3]["from_dateline"]) == ('["x"]', "true")
    assert "3 main places" in err


def test_a_document_with_no_place_is_a_feature_with_no_geometry(export):
    features = json.loads(export("--format", "geojson", "--by", "document")[0])["features"]
    assert [one["geometry"] and one["geometry"]["coordinates"] for one in features] == [
        [13.7, 11.5],
        None,
        [8, 10],
        [7.5, 9.1],
    ]


def test_provinces_count_and_say_what_was_left_out(export):
    out, err = export("--format", "csv", "--by", "admin1")
    (row,) = table(out)
    counts = row["main_places"], row["documents"], row["mentions"]
    assert (row["name"], row["country_code"], counts) == ("Borno", "NG", ("1", "1", "2"))
    assert 11.5 < float(row["lat"]) < 12.1
    assert "left out 2 in datelines and 1 too coarse for admin1" in err
    assert "3 main places, of which 1 too coarse for admin1 and 1 only a dateline" in err


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        (["--by", "admin2"], {"Bama": "1", "Dikwa": "0"}),
        (["--by", "country"], {"Nigeria": "2"}),
        (["--by", "country", "--datelines"], {"Nigeria": "3"}),
    ],
)
def test_main_places_by_unit(export, options, expected):
    rows = table(export("--format", "csv", *options)[0])
    assert {row["name"]: row["main_places"] for row in rows} == expected


def test_a_unit_across_the_antimeridian_keeps_its_point(export):
    isles = [place(n, -17, lon, country=("FJ", "Fiji")) for n, lon in (("Aa", 179), ("Bb", -179))]
    (row,) = table(
        export("--format", "csv", "--by", "country", records=[record("Aa Bb", isles)])[0]
    )
    assert abs(float(row["lon"])) == 180


@pytest.mark.parametrize(
    ("options", "has_datelines"),
    [
        (["--format", "geojsonseq"], False),
        (["--format", "csv", "--by", "place"], False),
        (["--format", "geojsonseq", "--datelines"], True),
        (["--format", "csv"], True),
    ],
)
def test_maps_and_counts_leave_datelines_out(export, options, has_datelines):
    assert ("t:ABUJA" in export(*options)[0]) == has_datelines


def test_the_main_place_follows_its_mention_when_others_are_left_out(export):
    one = record("Nigeria said that Bama fell.", [NIGERIA, BAMA], 1)
    one["toponyms"][0]["reading"] = "associative"
    for only, index in (("literal", 0), ("associative", None)):
        written = json.loads(export("--format", "jsonl", "--only", only, records=[one])[0])
        assert (written["main_place"]["name"], written["main_place"]["toponym"]) == ("Bama", index)


def test_a_record_from_before_main_places_gets_one(export):
    old = record("A trader from Dikwa was killed in Bama.", [DIKWA, BAMA])
    del old["main_place"], old["detected_language"], old["paragraph_of"]
    (row,) = table(export("--format", "csv", "--by", "document", records=[old])[0])
    assert row["name"] == "Bama"
