"""The packaged model and gazetteer on real sentences, through the Python interface."""

import itertools
import json
import random
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from geometo import Document, GeometoError, Geoparser
from geometo.gazetteer.areas import distance_km
from geometo.records import reading_of

# Model-labelled texts, one for each kind of fault that users report of other geoparsers.
REPORTED = [
    json.loads(line)
    for name in ("reported.jsonl", "reported-2.jsonl")
    for line in (Path(__file__).parent / name).read_text(encoding="utf-8").splitlines()
]
# The default model still finds the wrong spans or readings in these.
UNMET = ("apostrophe-s-names",)


def answers(document):
    return [(t.reading, t.type, t.span_score, t.literal_score, t.place) for t in document.toponyms]


def test_a_government_is_told_from_a_place(parser):
    text = "Ankara rejected the offer, while floods closed roads in Izmir."
    ankara, izmir = parser.parse(text).toponyms
    assert (ankara.text, ankara.reading, ankara.type) == ("Ankara", "associative", "metonym")
    assert (izmir.text, izmir.reading) == ("Izmir", "literal")
    assert (round(izmir.place.lat, 2), round(izmir.place.lon, 2)) == (38.41, 27.14)


def test_teams_demonyms_and_languages_are_found_and_associative(parser):
    text = "Lyon beat Monaco 3-1. Most Belgians speak French. She joined the Bank of Ireland."
    found = {toponym.text: toponym for toponym in parser.parse(text).toponyms}
    assert {name: toponym.type for name, toponym in found.items()} == {
        "Lyon": "metonym",
        "Monaco": "metonym",
        "Belgians": "demonym",
        "French": "language",
        "Ireland": "embedded_associative",
    }
    assert found["Belgians"].place.country_code == "BE"
    assert (found["French"].place_status, found["French"].place) == ("skipped", None)


@pytest.mark.parametrize("case", REPORTED, ids=lambda case: case["id"])
def test_reported_fault(parser, case, request):
    if case["id"] in UNMET:
        request.applymarker(pytest.mark.xfail(strict=True))
    toponyms = parser.parse(case["text"]).toponyms
    for wanted in case["expect"]:
        (found,) = [one for one in toponyms if one.start_char == wanted["start"]]
        assert found.text.startswith(wanted["text"])
        assert wanted["reading"] in (None, found.reading)
        if wanted.get("inside"):
            assert found.place is None or found.place.country_code == wanted["inside"]
        elif wanted["lat"] is None:
            assert found.place is None
        else:
            place = found.place
            assert (
                distance_km(place.lat, place.lon, wanted["lat"], wanted["lon"]) <= wanted["tol_km"]
            )
            assert place.country_code == wanted["country"]
    assert not {one.text for one in toponyms} & {*case["absent"]}
    for name in case["never_literal"]:
        start = case["text"].index(name)
        over = [t for t in toponyms if t.start_char < start + len(name) and start < t.end_char]
        assert all(one.reading == "associative" for one in over)


def test_a_result_depends_on_no_neighbour_batch_or_thread_count(parser):
    texts = [case["text"] for case in REPORTED]
    alone = {text: parser.parse(text).toponyms for text in texts}
    shuffled = random.Random(0).choices(texts, k=300)
    for pipeline in (parser, Geoparser(device="cpu", threads=1)):
        assert [one.toponyms for one in pipeline.pipe(shuffled)] == [alone[t] for t in shuffled]


@pytest.mark.parametrize(
    "retype",
    [
        lambda text: text.replace(" Paulo", "\r\nPaulo"),
        lambda text: text.replace(" ", "\u00a0"),
        lambda text: text.replace(" Paulo", "\u2028Paulo"),
        lambda text: text.replace("Asunción", "Asun-\nción"),
        lambda text: text.replace("'", "’").replace(" ", "  "),
        lambda text: unicodedata.normalize("NFD", text),
    ],
)
def test_retyped_text_gives_the_clean_text_s_answer(parser, retype):
    text = "The driver's bus from São Paulo broke down outside Asunción on Monday."
    assert len(parser.parse(text).toponyms) == 2
    assert answers(parser.parse(retype(text))) == answers(parser.parse(text))


def test_nothing_is_lost_from_a_sentence_far_longer_than_the_window(parser):
    text = "we sailed on past the rocks and the white sand and put in at Lisbon and then " * 600
    assert [toponym.text for toponym in parser.parse(text).toponyms] == ["Lisbon"] * 600


def test_a_book_keeps_its_toponyms_in_order(parser):
    towns = ["Nairobi", "Lima", "Oslo"] * 2500
    toponyms = parser.parse(" ".join(f"Then we drove to {town} again." for town in towns)).toponyms
    assert [toponym.place.name for toponym in toponyms] == towns


PIECES = st.text(st.characters(), max_size=8) | st.sampled_from([" in Paris", " Köln, ", "\n", "."])


@given(st.lists(st.lists(PIECES, max_size=12).map("".join), max_size=5))
def test_offsets_slice_to_the_toponym_in_any_text(parser, texts):
    documents = list(parser.pipe(texts))
    assert [document.text for document in documents] == texts
    for document in documents:
        for toponym in document.toponyms:
            assert document.text[toponym.start_char : toponym.end_char] == toponym.text != ""
            assert reading_of(toponym.type) == toponym.reading
            assert (toponym.place is not None) == (toponym.place_status == "resolved")


def test_pipe_is_lazy(parser):
    endless = (f"Train {number} left Basel." for number in itertools.count())
    assert next(parser.pipe(endless)).text == "Train 0 left Basel."


def test_given_spans_replace_detection_and_leave_the_caller_s_document_alone(parser):
    document = Document("Spain lost to Italy in Rome.", "a", {"k": 1}, spans=[(23, 27), (0, 5)])
    parsed = parser.parse(document)
    assert [(t.text, t.reading) for t in parsed.toponyms] == [
        ("Spain", "associative"),
        ("Rome", "literal"),
    ]
    assert (parsed.id, parsed.fields, document.toponyms) == ("a", {"k": 1}, [])
    with pytest.raises(GeometoError, match="not inside the text"):
        parser.parse("Rome", spans=[(0, 9)])
