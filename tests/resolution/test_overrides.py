import pytest

from geometo import GeometoError

HEADER = "text,id,lat,lon,doc_id,start_char,end_char,reading\n"


@pytest.fixture
def fixes(tmp_path):
    def write(rows, header=HEADER):
        (path := tmp_path / "fixes.csv").write_text(f"{header}{rows}\n")
        return path

    return write


def test_a_name_is_settled_in_three_ways(resolve, fixes):
    rows = "Perth;2640358;;\nOld Mill | The Old Mill Inn;;51,5;-0,25\nParis;none;;"
    path = fixes(rows, "Text;ID;Lat;Lon\n")
    perth, mill, paris = resolve("[PERTH] [Old Mill] [Pa-\r\nris]", overrides=path)
    assert (perth.place.admin1, perth.place.score, perth.place.match) == ("Scotland", 1, "override")
    assert (mill.place.lat, mill.place.lon) == (51.5, -0.25)
    assert (paris.place_status, paris.place) == ("skipped", None)


def test_the_most_exact_row_wins(resolve, fixes):
    path = fixes("Oslo,,3,3,a,10,14,\nOslo,,2,2,a,,,\nOslo,,1,1,,,,\n,,,,b,,,associative")
    in_a, in_b = (resolve("[Oslo] then [Oslo]", {"id": one}, overrides=path) for one in "ab")
    assert [(one.place.lat, one.reading) for one in in_a] == [(2, "literal"), (3, "literal")]
    assert [(one.place.lat, one.type) for one in in_b] == [(1, "metonym")] * 2
    assert in_a[0].place.id != in_a[1].place.id


def test_a_correction_moves_no_other_mention(resolve, fixes):
    text = "from [Perth] to [Dundee]"
    assert resolve(text, overrides=fixes("Dundee,none,,,,,,"))[0] == resolve(text)[0]


def test_resolve_keeps_what_was_corrected(geometo, fixes):
    path = fixes("Perth,,5,5,,,,\nOslo,none,,,,,,\nBern,,,,,,,associative")
    tagged = geometo("tag", "--overrides", path, stdin="We drove to Perth, then to Oslo and Bern.")
    assert [one["corrected"] for one in tagged.toponyms] == [True, True, False]
    kept = geometo("resolve", stdin=tagged.out).toponyms
    assert kept[:2] == tagged.toponyms[:2]
    assert kept[2]["reading"] == "associative"


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("Perth,,,", "give an id"),
        ("Perth,geonames:0,,", "no gazetteer has"),
        ("Perth,2640358,10,10", "not at that lat and lon"),
        ("Perth,,95,10", "within ±90"),
        ("Perth,none,,\nperth,2640358,,", "keep one"),
        ("Perth,,,,,,,figurative", "not one of"),
        ("Perth,none,,,a,first,,", "whole number"),
        (",none,,,,4,9,", "no name and no doc_id"),
    ],
)
def test_a_doubtful_row_stops_the_run(resolve, fixes, rows, cause):
    with pytest.raises(GeometoError, match=rf"fixes.csv:\d: .*{cause}"):
        resolve("", overrides=fixes(rows))
