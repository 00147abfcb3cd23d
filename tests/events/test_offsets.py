import pytest

from geometo.events.offsets import mark_offsets, moved
from geometo.gazetteer.areas import distance_km
from geometo.lang.en.events import RULES


def offsets(document):
    mark_offsets(document, RULES)
    return [one.offset and (one.offset.km, one.offset.bearing) for one in document.toponyms]


@pytest.mark.parametrize(
    ("phrase", "km", "bearing"),
    [
        ("120 km north of", 120, 0),
        ("30 miles south-east of", 48.28, 135),
        ("15km NE of", 15, 45),
        ("15 Km N.E. of", 15, 45),
        ("12 km SSW of", 12, 202.5),
        ("8 km north-northwest of", 8, 337.5),
        ("8 kilometres to the south west of", 8, 225),
        ("40 nautical miles north of", 74.08, 0),
        ("40nm due west of", 74.08, 270),
        ("twenty-five kilometres east of", 25, 90),
        ("one hundred and twenty km east of", 120, 90),
        ("a hundred miles east of", 160.934, 90),
        ("two and a half miles west of", 4.023, 270),
        ("half a mile west of", 0.805, 270),
        ("1/2 mile west of", 0.805, 270),
        ("1,200 km south of", 1200, 180),
        ("1.5 km south of", 1.5, 180),
        ("1,5 km south of", 1.5, 180),
        ("500 metres south of", 0.5, 180),
        ("10-20 km north of", 15, 0),
        ("10 to 20 km north of", 15, 0),
        ("260 kilometers (160 miles) south of", 260, 180),
        ("50 km\nnorth of the rebel-held town of", 50, 0),
        ("50 km north of the capital,", 50, 0),
        ("50 km north of the regional capital", 50, 0),
    ],
)
def test_phrases(marked, phrase, km, bearing):
    assert offsets(marked(f"In 2019 it fell about {phrase} {{Gao}}.")) == [(km, bearing)]


@pytest.mark.parametrize(
    "phrase",
    [
        "near",
        "outside",
        "off the coast of",
        "north of",
        "30 miles off",
        "20 km from",
        "20 km north of the border with",
        "20 km north of the capital in",
        "20 km north of the road to",
        "20 men east of",
        "90000 km north of",
    ],
)
def test_phrases_that_move_nothing(marked, phrase):
    assert offsets(marked(f"It fell {phrase} {{Gao}}.")) == [None]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("9 km west of the {Malian|literal_modifier} city of {Gao}", [None, (9, 270)]),
        ("9 km west of {Mali}'s capital, {Bamako}", [None, (9, 270)]),
        ("{Tessit}, 9 km west of {Gao}, {Mali}", [None, (9, 270), None]),
    ],
)
def test_the_offset_is_from_one_name(marked, text, expected):
    assert offsets(marked(text)) == expected


def test_moving_keeps_the_distance_and_wraps_round():
    assert moved(0, 10, 111.195, 0) == (1, 10)
    lat, lon = moved(-17, 179.9, 100, 90)
    assert lon < -179 and distance_km(-17, 179.9, lat, lon) == pytest.approx(100, abs=0.01)
