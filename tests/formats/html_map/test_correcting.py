from dataclasses import replace

import pytest
from playwright.sync_api import expect

from .driver import CUSCO, LIMA, OHIO, document

DOUBTED = {"place": OHIO, "candidates": [replace(LIMA, score=0.25)]}
LETTERS = [
    document("To [Lima], then [LIMA].", DOUBTED, DOUBTED, id="one"),
    document("🙂 [Lima] and [Tambo] by [Cusco].", DOUBTED, None, CUSCO, id="two"),
]
IN_PERU = [LIMA.id, "-12.04", "-77.03"]


def test_one_mention_a_whole_name_and_undoing(review):
    review.show(*LETTERS)
    review.open("Lima")
    review.correct("Peru", card=2)
    expect(review.cards.nth(2)).to_contain_text("Corrected: Lima, Lima region, Peru")
    assert review.download() == [["Lima", *IN_PERU, "two", "2", "6", ""]]

    review.correct("Read as associative", card=2)
    review.correct("No place", whole_name=True)
    expect(review.page.locator(".changed")).to_have_text(
        ["Corrected: no place", "Corrected: no place", "Corrected: no place, associative"]
    )
    assert review.download() == [
        ["Lima", "", "", "", "two", "2", "6", "associative"],
        ["Lima", "none", "", "", "", "", "", ""],
    ]

    review.page.reload()
    expect(review.summary).to_have_text("1 mention in 1 place · 3 not placed")
    review.press("Undo")
    review.page.keyboard.press("Control+z")
    expect(review.summary).to_have_text("4 mentions in 3 places · 1 not placed")
    review.tab("Corrected")
    review.press("Remove the correction of Lima")
    expect(review.summary).to_have_text("4 mentions in 2 places · 1 not placed")


def test_a_point_by_mouse_keyboard_or_typing(review):
    review.show(*LETTERS)
    review.tab("Not placed")
    review.open("Tambo")

    def point():
        ((_, place_id, lat, lon, *_),) = review.download()
        return place_id, float(lat), float(lon)

    review.correct("Set on the map")
    review.page.mouse.click(*review.pixel(-5, -70))
    assert point() == ("", pytest.approx(-5, abs=0.3), pytest.approx(-70, abs=0.3))

    review.correct("Set on the map")
    review.call("map.js", "void it.map.setView([-16, 181], 6, { animate: false })")
    review.page.keyboard.press("Enter")
    assert point() == ("", pytest.approx(-16, abs=0.1), pytest.approx(-179, abs=0.1))

    for typed, expected in (
        ("12.5 S, 8.25° e", ("", -12.5, 8.25)),
        ("cusc", (CUSCO.id, -13.53, -71.97)),
    ):
        review.correct(None)
        review.page.get_by_label("Another place").fill(typed)
        review.page.locator(".matches button").click()
        assert point() == expected

    review.correct(None)
    review.page.get_by_label("Another place").fill("120, 8")
    expect(review.page.locator(".no-match")).to_be_visible()


def test_corrections_belong_to_their_corpus_in_any_tab(review):
    review.show(*LETTERS)
    other = review.page.context.new_page()
    other.goto(review.page.url)
    review.open("Lima")
    review.correct("Confirm place")
    expect(other.locator("#download")).to_have_text("Download 1 correction")
    review.show(LETTERS[0])
    expect(review.page.locator("#download")).to_be_hidden()


def test_a_browser_that_keeps_nothing_says_so(review):
    review.page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    review.show(*LETTERS)
    review.open("Cusco")
    review.correct("No place")
    expect(review.page.get_by_role("alert")).to_contain_text("not keeping your corrections")
    assert len(review.download()) == 1


def test_the_file_holds_no_formula(review):
    review.show(document('[=Lima; "old"]', LIMA, id="@sum,\n1"))
    review.open("Lima")
    review.correct("No place")
    assert review.download() == [['\'=Lima  "old"', "none", "", "", "'@sum,\n1", "0", "12", ""]]
