import pytest

from geometo.events.coordinates import find_points, read_point
from geometo.lang.en.events import RULES


@pytest.mark.parametrize(
    ("written", "lat", "lon"),
    [
        ("12°30'N 8°15'E", 12.5, 8.25),
        ("12°30′36″S, 108°15′00″W", -12.51, -108.25),
        ("12° 30' 36'' N 8° 15' 0'' E", 12.51, 8.25),
        ("12°30.6’N, 008°15.0’E", 12.51, 8.25),
        ("N12°30' E008°15'", 12.5, 8.25),
        ("N 12.5 E 8.25", 12.5, 8.25),
        ("12.5°N 8.25°E", 12.5, 8.25),
        ("12,5° N, 8,25° E", 12.5, 8.25),
        ("12.5S 8.25W", -12.5, -8.25),
        ("8.25°E, 12.5°N", 12.5, 8.25),
        ("12°N 8°E", 12, 8),
        ("12 30 N, 8 15 E", 12.5, 8.25),
        ("12:30.6N – 008:15.0E", 12.51, 8.25),
        ("12-30N 008-15E", 12.5, 8.25),
        ("12 degrees 30 minutes north, 8 degrees 15 minutes east", 12.5, 8.25),
        ("12.5 degrees north latitude and 8.25 degrees east longitude", 12.5, 8.25),
        ("lat. 12° 30' N., long. 8° 15' W", 12.5, -8.25),
        ("lat 12.5, lon 8.25", 12.5, 8.25),
        ("Latitude: -12.5 Longitude: 8.25", -12.5, 8.25),
        ("lng=8.25, lat=12", 12, 8.25),
        ("12.5034, -8.2511", 12.5034, -8.2511),
        ("−33.8688,151.2093", -33.8688, 151.2093),
    ],
)
def test_forms(written, lat, lon):
    text = f"On 4 May 2020 a boat sank at {written} with 12 aboard."
    (point,) = find_points(text, RULES)
    assert (text[point.start_char : point.end_char], point.lat, point.lon) == (written, lat, lon)
    assert read_point(written, RULES)[2:] == (lat, lon)


@pytest.mark.parametrize(
    "text", ["GPS: 12.5, 8.25.", "at coordinates (12.5, 8.25)", "Lat/long 12.5 8.25"]
)
def test_few_decimals_need_announcing(text):
    assert [point[2:] for point in find_points(text, RULES)] == [(12.5, 8.25)]


@pytest.mark.parametrize(
    "text",
    [
        "She won 6-4, 7-5, and scored 9.75, 9.85.",
        "Shares closed at 12.50, 13.25 and $12.5034, $8.2511.",
        "The euro stood at 1.0845, 1.0851, and the rand at 18.4512, 18.4630.",
        "on 12.05.2019, 13.05.2019 and 2019-05-12",
        "with errors of 12.5034, 8.2511, 7.1234",
        "rises of 12.5034, 8.2511%",
        "Highs of 31.5°, 28.5° and 30°C, 25°F.",
        "He lives at 50 N 100 W, Provo.",
        "at 95.5°N 8.25°E, or 12.5°N 8.25°S",
        "lat 0.0, lon 0.0",
        "12°75'N 8°15'E",
        "version 10.2.1234, 11.4.5678",
        "The location 12, 8 is empty.",
    ],
)
def test_other_numbers_are_none(text):
    assert list(find_points(text, RULES)) == []


def test_each_pair_is_found():
    text = "from 12°N 8°E to 13°N 9°E, 14°N 10°E"
    assert [point[2:] for point in find_points(text, RULES)] == [(12, 8), (13, 9), (14, 10)]


@pytest.mark.parametrize(
    ("point", "country"),
    [("20.9N 0.6E", "ML"), ("22.6N 31.0E", "EG"), ("29.5S 28.6E", "LS"), ("1.68S 29.22E", "CD")],
)
def test_a_point_is_in_the_country_whose_land_it_is_on(parser, point, country):
    assert parser.parse(f"Seen at {point}.").toponyms[-1].place.country_code == country


def test_pairs_are_found_whole_anywhere_in_a_long_text():
    written = ["Latitude: -12.5 Longitude: 8.25", "3 degrees 30 minutes north, 8 degrees east"]
    prose = ". The survey of 1998 went on" + " and on" * 20 + " to "
    text = prose + prose.join(written) + prose
    assert [text[start:end] for start, end, _, _ in find_points(text, RULES)] == written
