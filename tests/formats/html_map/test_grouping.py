from dataclasses import asdict, replace

from playwright.sync_api import expect

from geometo.records import MainPlace, Offset

from .driver import CUSCO, LIMA, OHIO, document, place

PERU = place("Peru", -10, -75.25, precision="country")
PISAC = place("Pisac", -13.42, -71.85, admin1="Cusco region", admin2="Calca")


def happened(source, where, toponym):
    return replace(source, main_place=MainPlace(**asdict(where), toponym=toponym))


def test_units_count_their_mentions(review):
    review.show(document("[Lima], [Cusco], [Pisac], [Peru]", LIMA, CUSCO, PISAC, PERU), by="admin1")
    rows = review.page.locator("#list li")
    expect(review.summary).to_have_text("3 mentions in 2 provinces · 1 in no known province")
    expect(rows).to_have_text(["Cusco region Peru2", "Lima region Peru1"])
    review.page.select_option("#view", label="Districts")
    expect(rows).to_have_text(["Calca Cusco region, Peru1"])
    review.page.select_option("#view", label="Countries")
    expect(rows).to_have_text(["Peru 4"])


def test_events_follow_their_mentions(review):
    north = {"place": OHIO, "candidates": [LIMA], "offset": Offset(111.2, 0, 41.74, -84.11)}
    review.show(
        happened(document("[Peru]: north of [Lima].", PERU, north), replace(OHIO, lat=41.74), 1),
        happened(document("Floods in [Cusco].", CUSCO, id="b"), CUSCO, 0),
        document("Prices rose.", id="c"),
        by="document",
    )
    expect(review.summary).to_have_text("2 documents in 2 places · 1 not placed")
    review.open("Lima")
    review.correct("Peru")
    review.back()
    review.open("Lima")
    expect(review.page.locator("#facts")).to_contain_text("11.04 S 77.03 W")
    expect(review.cards).to_contain_text(["provisional"])
    review.back()
    review.open("Cusco")
    review.correct("No place")
    review.back()
    review.tab("Not placed")
    expect(review.page.locator("#list small")).to_have_text(
        ["to be placed by geometo resolve", "the text does not say where"]
    )
    review.open("does not say")
    expect(review.cards).to_contain_text(["Prices rose."])


def test_datelines_are_hidden_and_counted(review):
    review.show(document("[LIMA] - Floods in [Cusco].", {"place": LIMA, "dateline": True}, CUSCO))
    expect(review.names).to_have_text(["Cusco"])
    review.press("1 dateline")
    expect(review.names).to_have_text(["Lima", "Cusco"])
