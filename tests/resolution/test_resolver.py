"""Places for given spans, with no encoder."""

import pytest

from geometo import GeometoError
from geometo.gazetteer.build import build_gazetteer
from geometo.gazetteer.geonames import read_geonames
from geometo.resolution.resolver import Resolver
from geometo.settings import PlaceSettings


@pytest.fixture
def where(resolve):
    def first_place(text, **settings):
        place = resolve(text, **settings)[0].place
        return place and f"{place.name}, {place.admin1}, {place.country_code}"

    return first_place


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[Paris]", "Paris, Île-de-France, FR"),
        ("[Paris], [Texas]", "Paris, Texas, US"),
        ("[WASHINGTON] - [Iran] and [Russia]", "Washington, District of Columbia, US"),
        ("[Washington] near [Spokane]", "Washington, Washington, US"),
        ("[Russia] lost to [Georgia]", "Russia, None, RU"),
        ("in [Quebec City]", "Québec, Quebec, CA"),
        ("[Oklahoma City], [Tulsa] and others", "Oklahoma City, Oklahoma, US"),
        ("[Portland], ME", "Portland, Maine, US"),
        ("in [London]. [Canada] beat [Britain]", "London, England, GB"),
        ("in [London], [Canada], [France] and [Germany]", "London, England, GB"),
        ("In [Oxford], Ms. Li spoke", "Oxford, England, GB"),
        ("In [Birmingham], Al Jazeera met people from [Leeds]", "Birmingham, England, GB"),
        ("[London], [Ont.]", "London, Ontario, CA"),
        ("[Springfield, Ill.]", "Springfield, Illinois, US"),
        ("[Hyderabad] in [Pakistan]", "Hyderabad, Sindh, PK"),
        ("from [Perth] to [Dundee] and [Stirling]", "Perth, Scotland, GB"),
        ("[Georgia] borders [Armenia] and [Azerbaijan]", "Georgia, None, GE"),
        ("[Georgia] borders [Alabama] and [Florida]", "Georgia, Georgia, US"),
        ("[SAINT LOUIS], [MO.]", "St. Louis, Missouri, US"),
        ("[Cook Co.]", "Cook County, Illinois, US"),
        ("[Krakow]", "Kraków, Lesser Poland, PL"),
        ("[Bombay]", "Mumbai, Maharashtra, IN"),
        ("[Alsace]", "Alsace, Grand Est, FR"),
        ("[Maiduguri LGA]", "Maiduguri, Borno State, NG"),
        ("[Beni health zone], [North Kivu]", "Beni, North Kivu, CD"),
        ("[Philadelpia]", "Philadelphia, Pennsylvania, US"),
        ("[U.S.]", "United States, None, US"),
        ("[Norwegians]", "Norway, None, NO"),
        ("[Ohioans]", "Ohio, Ohio, US"),
        ("[Lake Victoria]", "Lake Victoria, None, None"),
        ("[US Virgin Islands]", "U.S. Virgin Islands, None, VI"),
        ("[Lassa] fever", "Lassa, Borno State, NG"),
        ("the [Thames]", "River Thames, England, GB"),
        ("[Mt. Everest]", "Mount Everest, None, NP"),
    ],
)
def test_place(text, expected, where):
    assert where(text) == expected


def test_a_cue_word_picks_the_kind_of_place(resolve):
    assert resolve("[Idlib] province")[0].place.precision == "admin1"
    assert resolve("the city of [Idlib]")[0].place.precision == "city"


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ("in [Kano] state", ["ADM1"]),
        ("in [Edo], [Ondo] and [Bauchi] states", ["ADM1"] * 3),
        ("the provinces of [Homs] and [Aleppo]", ["ADM1"] * 2),
        ("In [Kenya], [Kisumu] and [Nakuru] counties", ["PCLI", "ADM1", "ADM1"]),
        ("[Kano] states that it is safe", ["PPLA"]),
        ("[Kisumu] and [Sokoto] PROVİNCES", ["ADM1"] * 2),
        ("They crossed the [Mississippi] at dawn.", ["STM"]),
        ("from [Virginia] and [Maryland] to the [Rhine].", ["ADM1", "ADM1", "STM"]),
        ("between the [Ohio] and [Tennessee] rivers", ["STM"] * 2),
        ("at the [Ohio] plant", ["ADM1"]),
        ("the [Ohio] and [Kentucky] legislatures", ["ADM1"] * 2),
        ("He was born in the [Gambia].", ["PCLI"]),
    ],
)
def test_rivers_and_provinces_are_told_from_their_namesakes(text, codes, resolve):
    assert [toponym.place.feature_code for toponym in resolve(text)] == codes


def test_a_qualifier_holds_for_later_mentions(resolve):
    places = [
        t.place.admin1 for t in resolve("He left [Athens], [Ohio]. He never saw [Athens] again.")
    ]
    assert places == ["Ohio"] * 3


def test_an_unknown_hamlet_stays_unplaced(resolve):
    assert resolve("[Qorvanteshlu]")[0].place_status == "no_match"
    hamlet = resolve("[Pottsville], [Kenya], lies between [Nakuru] and [Eldoret]")[0]
    assert (hamlet.place_status, hamlet.place) == ("uncertain", None)


def test_prefer_is_soft_and_within_is_hard(where):
    assert where("[Perth]", prefer="GB") == "Perth, Scotland, GB"
    assert where("[Paris]", prefer="US-TX") == "Paris, Texas, US"
    assert where("[London]", prefer="-84,42,-79,44") == "London, Ontario, CA"
    assert where("[Paris], [France]", prefer="US-TX") == "Paris, Île-de-France, FR"
    assert where("[China]", prefer="US-TX") == "China, None, CN"
    assert where("[Nairobi]", prefer="GB").endswith("KE")
    assert where("[Nairobi]", within="GB") is None
    assert where("[Tripoli]", within="Asia").endswith("LB")
    assert where("[Omsk]", within="Asia").endswith("RU")
    assert where("[Perth]", prefer="europe") == "Perth, Scotland, GB"
    assert where("[Suva]", within="170,-25,-170,-10").endswith("FJ")


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ("Kerala, India", {"IN.13"}),
        ("Georgia, US", {"US.GA"}),
        ("Nepal, India", {"NP", "IN"}),
        ("Scotland, Wales", {"GB.SCT", "GB.WLS"}),
        ("uk,", {"GB"}),
        ("KEN, uga", {"KE", "UG"}),
        ("Punjab, PAK", {"PK.04"}),
        ("Muş", {"TR.49"}),
    ],
)
def test_an_area_as_people_write_it(text, codes):
    assert Resolver(PlaceSettings()).area(text).codes == codes


@pytest.mark.parametrize(
    ("text", "cause"), [("Punjab", "'Punjab, PK'"), ("Portland, ME", "no area in ME"), (",", "box")]
)
def test_a_doubtful_area_is_refused(text, cause, resolve):
    with pytest.raises(GeometoError, match=cause):
        resolve("", within=text)


def test_within_does_not_move_a_place_that_the_text_puts_elsewhere(where):
    assert where("[Paris]", within="US") == "Paris, Texas, US"
    assert where("[Paris], [France]", within="US") is None


def test_own_places_are_within_an_area_by_their_points(tmp_path, where):
    (path := tmp_path / "mine.csv").write_text(
        "name,lat,lon,country_code\nZzyrkel,52,-1,UK\nQorv,52,-1,\n"
    )
    for name in ("[Zzyrkel]", "[Qorv]"):
        areas = ("GB", "England", "Scotland", "AU")
        found = [bool(where(name, gazetteers=[path], within=area)) for area in areas]
        assert found == [True, True, False, False]


def test_runners_up_and_the_lowest_score(resolve):
    (toponym,) = resolve("[Cambridge]", candidates=2)
    assert len({place.id for place in (toponym.place, *toponym.candidates)}) == 3
    assert resolve("[Cambridge]", min_score=0.99)[0].place_status == "uncertain"


def test_prefer_field_goes_by_the_record(geometo):
    countries = ["CA", "United Kingdom", None, "Narnia"]
    geometo.write("in.jsonl", [{"text": "Snow fell in London.", "from": c} for c in countries])
    result = geometo("tag", "in.jsonl", "--prefer-field", "from")
    assert [t["place"]["country_code"] for t in result.toponyms] == ["CA", "GB", "GB", "GB"]
    assert "1 with a --prefer-field that is no area, such as 'Narnia'" in result.err


def test_a_field_that_no_record_has_is_an_error(geometo):
    geometo.write("in.jsonl", [{"text": "Snow fell in London.", "from": "CA"}])
    assert "'form'" in geometo("tag", "-q", "in.jsonl", "--prefer-field", "form", status=1).err


def test_a_record_s_area_may_be_a_state_s_code_and_the_text_decides(resolve):
    asked = [("[Portland]", "ME"), ("[Bar]", "ME"), ("[Athens]", "GA"), ("[Paris]", "TX")]
    places = [resolve(text, {"prefer": area})[0].place for text, area in asked]
    assert [one.admin1 for one in places] == ["Maine", "Bar", "Georgia", "Texas"]


def test_within_field_bounds_each_record_and_rejects_what_is_no_area(geometo):
    areas = ["Canada", "IS", None, "Narnia"]
    geometo.write("in.jsonl", [{"text": "Snow fell in London.", "in": one} for one in areas])
    result = geometo("tag", "in.jsonl", "--within-field", "in", status=1)
    assert [t["place"] and t["place"]["country_code"] for t in result.toponyms] == [
        "CA",
        None,
        "GB",
    ]
    assert "in.jsonl:4: --within-field: 'Narnia' is not an area" in result.err


def test_resolve_redoes_places_and_nothing_else(geometo):
    tagged = geometo("tag", "--no-resolve", stdin="We drove to Perth.").out
    assert geometo("resolve", stdin=tagged).out == geometo("tag", stdin="We drove to Perth.").out
    assert (
        geometo("resolve", "--prefer", "GB", stdin=tagged).toponyms[0]["place"]["admin1"]
        == "Scotland"
    )


def test_resolve_finds_the_text_and_takes_a_toponym_of_offsets_alone(geometo):
    record = {"title": "A longer title than the text", "body": "Rain in Oslo."}
    added = [{"start_char": 8, "end_char": 12, "text": "Oslo"}, {"start_char": 8, "end_char": 12}]
    geometo.write("in.jsonl", [record | {"toponyms": added}])
    placed = geometo("resolve", "in.jsonl").toponyms
    assert [(t["reading"], t["place"]["country_code"]) for t in placed] == [("literal", "NO")] * 2


def test_a_deep_gazetteer_s_hamlet_takes_no_famous_name(resolve, tmp_path):
    row = ["9", "London", "London", "", "11.9", "13.2", "P", "PPL", "NG", "", "27", *[""] * 8]
    (dump := tmp_path / "NG.txt").write_text("\t".join(row) + "\n")
    build_gazetteer(read_geonames(dump, int), path := tmp_path / "ng.gazetteer", dump.name)
    assert resolve("from [London] to [Maiduguri]", gazetteers=path)[0].place.country_code == "GB"
    assert resolve("in [London], [Borno]", gazetteers=path)[0].place.id == "geonames:9"


@pytest.mark.parametrize(
    ("text", "countries"),
    [
        ("from [Paris] to [Lyons] and on to [Marseilles]", {"FR"}),
        ("from [Antioch] to [Palmyra]", {"TR", "SY"}),
        ("[Venice], [Genoa] and [Naples], then [Athens] and [Odessa]", {"IT", "GR", "UA"}),
    ],
)
def test_famous_names_in_a_row_keep_their_places(resolve, text, countries):
    assert {toponym.place.country_code for toponym in resolve(text)} == countries


def test_a_bare_name_is_the_town_and_not_its_unit(resolve):
    texts = ["to [New York]", "in [Valparaiso]", "in [Oklahoma]", "[New York] and [Ohio]"]
    assert [resolve(text)[0].place.precision for text in texts] == ["city"] * 2 + ["admin1"] * 2
