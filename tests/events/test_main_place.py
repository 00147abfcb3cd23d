import pytest

from geometo import Geoparser
from geometo.errors import ModelError
from geometo.events.locator import Locator
from geometo.events.ranker import SceneRanker
from geometo.gazetteer.areas import distance_km


@pytest.mark.parametrize(
    ("text", "scene"),
    [
        ("On 9 May, in Gusau (Zamfara), gunmen shot a driver. He was rushed to Sokoto.", "Gusau"),
        ("Two miners from Oruro died when a shaft collapsed in Potosí, Bolivia.", "Potosí"),
        ("DHAKA (Reuters) - A ferry sank near Barisal on Friday, police in Dhaka said.", "Barisal"),
        ("Speaking in Geneva, the envoy said that 30 people had been killed in Nyala.", "Nyala"),
        ("Students marched in Lviv on Sunday against the shelling of Kharkiv.", "Lviv"),
        ("Floods hit Nigeria's Borno state, and worst of all the town of Dikwa.", "Dikwa"),
        ("KABUL (AP) — A bomb killed six people in the Afghan capital on Monday.", "KABUL"),
        ("Gunmen killed a trader in Maiduguri (Jere, Borno).", "Maiduguri"),
        ("Nepal, Gandaki, Pokhara", "Pokhara"),
        ("Ten bodies were found in the Sahara Desert, Libya.", "Libya"),
        ("Cholera has spread across Malawi.", "Malawi"),
        ("KABUL (AP) — A bomb exploded at a market here on Monday, police said.", "KABUL"),
        ("Ankara denied the report.", None),
        ("The wounded were taken to a hospital in Peshawar.", None),
        ("Nothing happened.", None),
        ("", None),
    ],
)
def test_the_main_place_is_the_scene(parser, text, scene):
    document = parser.parse(text)
    assert (document.main_place and document.main_toponym.text) == scene
    if scene:
        assert document.main_place.id == document.main_toponym.place.id


def test_an_unknown_village_gives_its_enclosing_unit(parser):
    document = parser.parse("Gunmen raided the village of Zurmakawa in Zamfara state, Nigeria.")
    assert document.toponyms[0].place is None
    assert (document.main_place.precision, document.main_place.admin1_code) == ("admin1", "NG-ZA")


def test_a_town_scores_above_a_large_country(parser):
    town, country = parser.pipe(["A bus crashed in Recife, Brazil.", "A bus crashed in Brazil."])
    assert town.main_place.score > 0.7 > 0.4 > country.main_place.score


def test_an_offset_moves_the_main_place_but_not_the_toponym(parser):
    document = parser.parse("A bus crashed 150 km north of Nairobi, Kenya.")
    anchor, main = document.main_toponym, document.main_place
    assert anchor.place.name == "Nairobi"
    assert (main.lat, main.lon) == (anchor.offset.lat, anchor.offset.lon)
    assert distance_km(main.lat, main.lon, anchor.place.lat, anchor.place.lon) == pytest.approx(150)
    assert main.country_code == "KE" and main.admin1 not in (None, anchor.place.admin1)


def test_coordinates_are_a_toponym_in_the_nearest_town_s_province(parser):
    document = parser.parse("A lorry from Kano overturned at 11°51'N 13°09'E.")
    place = document.toponyms[1].place
    assert (document.toponyms[1].text, document.toponyms[1].reading) == (
        "11°51'N 13°09'E",
        "literal",
    )
    assert (place.lat, place.lon, place.match) == (11.85, 13.15, "coordinates")
    assert (place.country_code, place.admin1_code) == ("NG", "NG-BO")
    assert document.main_place.id == place.id


def test_a_point_in_mid_ocean_is_in_no_country(parser):
    (toponym,) = parser.parse("The yacht sank at 45.5S 120.25W.").toponyms
    assert (toponym.place.lat, toponym.place.country_code) == (-45.5, None)


def test_a_country_before_a_colon_is_a_topic(parser):
    topic, dateline = parser.pipe(
        f"{name}: Gunmen killed six farmers on Monday." for name in ("NIGERIA", "LAGOS")
    )
    assert (topic.toponyms[0].dateline, dateline.toponyms[0].dateline) == (False, True)


def test_resolving_later_gives_the_same_document(parser):
    text = "BAMAKO (AFP) - A mine exploded 30 km south of Gao, at lat 16.0, lon -0.05."
    tagged = Geoparser(resolve=False, tagger=parser.tagger).parse(text)
    assert tagged.toponyms[0].dateline and tagged.toponyms[1].offset.lat is None
    assert tagged.main_place is None
    assert Locator(parser.resolver).locate([tagged]) == [parser.parse(text)]


def test_a_ranker_of_one_s_own_is_used(parser, tmp_path):
    SceneRanker({"before=from": 9.0}, {}, []).save(path := tmp_path / "origins.json")
    own = Geoparser(tagger=parser.tagger, main_place_ranker=path)
    assert own.parse("A man from Lyon died in Lille.").main_place.name == "Lyon"


@pytest.mark.parametrize("content", ["", "[]", '{"format": 1}', '{"format": 1, "choice": 3}'])
def test_another_file_is_no_ranker(tmp_path, content):
    (path := tmp_path / "ranker.json").write_text(content)
    with pytest.raises(ModelError, match="train main-place"):
        SceneRanker.load(path)
