from dataclasses import replace

import pytest
from playwright.sync_api import expect

from .driver import CUSCO, LIMA, MOSCOW, OHIO, document, metonym, place

PERU = place("Peru", -10, -75.25, precision="country")
NEWS = [
    document("Floods hit [Lima] and [Cuzco].", LIMA, CUSCO, id="wire-1", date="2024-03-01"),
    document("From [Lima] across [Peru].", LIMA, PERU, id="wire-2", date="2024-04-10T08:00:00Z"),
    document("Snow in [Lima] and [Zórblatt].", OHIO, None, id="blog-3", date="2024-05"),
    document("[Moscow] denied it in [ZORBLATT].", metonym(MOSCOW), None, id="blog-4"),
]


def test_search_filters_and_order(review):
    review.show(*NEWS)
    expect(review.summary).to_have_text("5 mentions in 4 places · 2 not placed")
    expect(review.names).to_have_text(["Lima", "Cusco", "Peru", "Lima"])
    for query, names in {
        "cusco": ["Cusco"],
        "CÚZCO": ["Cusco"],
        "wire-2": ["Lima", "Peru"],
        "lima, ohio": ["Lima"],
        "zorb": ["Zórblatt"],
        "nowhere": [],
    }.items():
        review.search.fill(query)
        expect(review.names).to_have_text(names)
    review.press("8 by the search")
    review.tab("Placed")

    for label, option, names in (
        ("country", "United States", ["Lima"]),
        ("precision", "Country", ["Peru"]),
        ("score", "Low or guessed", ["Lima"]),
        ("score", "0.9 or more", ["Lima", "Cusco", "Peru"]),
        ("reading", "Associative", ["Moscow"]),
    ):
        review.filter(label, option)
        expect(review.names).to_have_text(names)
        review.filter(label, "Any")
    review.page.get_by_label("Sort by").select_option("doubt")
    expect(review.page.locator("#list li").first).to_have_text("Lima Ohio, United States1 low1")


def test_a_range_of_dates(review):
    review.show(*NEWS)
    review.filter("reading", "Any")
    review.page.get_by_label("From").fill("2024-04-10")
    expect(review.hidden).to_have_text("Hidden: 2 with no date, 2 by date")
    review.page.get_by_label("From").fill("2024-05-20")
    expect(review.summary).to_have_text("1 mention in 1 place · 1 not placed")
    review.page.get_by_label("From").fill("")
    review.page.get_by_label("To", exact=True).fill("2024-03-01")
    expect(review.names).to_have_text(["Lima", "Cusco"])


def test_names_with_no_place_are_listed_with_their_sentences(review):
    unsure = {"place_status": "uncertain", "candidates": [replace(CUSCO, score=0.1)]}
    review.show(*NEWS, document("Near [Kosko].", unsure))
    review.tab("Not placed")
    expect(review.page.locator("#list li")).to_have_text(
        ["Zórblatt in no gazetteer2", "Kosko too uncertain to place1"]
    )
    review.open("Zórblatt")
    expect(review.cards.locator("mark")).to_have_text(["Zórblatt", "ZORBLATT"])
    assert review.call("map.js", "it.map.getCenter().lat") == pytest.approx(OHIO.lat, abs=0.5)


def test_an_empty_map_says_why(review):
    review.show(NEWS[3])
    expect(review.summary).to_have_text("Nothing to show on the map · 1 not placed")
    review.press("1 associative")
    expect(review.names).to_have_text(["Moscow"])
    review.show(document("Nothing here."))
    expect(review.summary).to_have_text("No place names were found in the text.")


def test_a_mention_shows_its_score_and_origin_as_text(review):
    markup = "</script><img src=x onerror=\"document.title='broken'\"><!-- {{corpus}}"
    marked = replace(LIMA, name=markup, country=markup)
    origin = {"Date": "3/9/2024", "source": markup, "url": "https://example.org/a?b=<c>"}
    review.show(
        document(f"In [Lima]. {markup}", marked, id=markup, **origin),
        document("AFP: وصلت القافلة إلى [Lima] صباح اليوم", marked, link="javascript:void(0)"),
    )
    review.page.mouse.move(*review.pixel(LIMA.lat, LIMA.lon))
    expect(review.page.locator(".leaflet-tooltip")).to_have_text(f"{markup} (2)")
    review.open("script")
    expect(review.cards.first.locator("p")).to_have_text(
        [
            f"In Lima. {markup}",
            "score 0.95 · literal",
            f"{markup} · 3/9/2024 · {markup} · example.org",
        ]
    )
    expect(review.cards.locator("a")).to_have_attribute("href", origin["url"])
    directions = review.cards.locator(".sentence").evaluate_all("all => all.map(one => one.dir)")
    assert directions == ["ltr", "rtl"]
    assert review.page.locator("img:not(.icon)").count() == 0
    assert review.page.title() == "Places mentioned"


def test_the_keyboard_keeps_its_place(review):
    towns = [place(f"Town {number}", number / 4, 20) for number in range(80)]
    review.show(*(document(f"At [{town.name}].", town, id=town.name) for town in towns))
    keyboard, focused = review.page.keyboard, review.page.locator(":focus")
    review.press("Show more")
    expect(focused).to_contain_text("Town 50")
    scroll = review.page.locator("#overview").evaluate("list => list.scrollTop")
    assert scroll > 1000
    keyboard.press("Enter")
    expect(focused).to_have_id("title")
    for key in ("Tab", "Enter", "Tab", "Tab", "Tab", "Tab", "Tab"):
        keyboard.press(key)
    expect(focused).to_have_text("No place")
    keyboard.press("Enter")
    expect(focused).to_have_accessible_name("Correct Town 50")
    keyboard.press("Escape")
    expect(focused).to_contain_text("Town 51")
    assert review.page.locator("#overview").evaluate("list => list.scrollTop") == scroll


def test_a_phone_and_labels(review):
    review.page.set_viewport_size({"width": 340, "height": 640})
    review.show(*NEWS, document(f"[Lima] {'x' * 110}", LIMA, id="y" * 200))

    def check():
        for control in review.page.locator("#panel :is(button, input, select):visible").all():
            expect(control).not_to_have_accessible_name("")
        overflow = "all => all.filter(one => one.scrollWidth > one.clientWidth).length"
        assert review.page.locator("html, #overview, #detail").evaluate_all(overflow) == 0
        expect(review.page.locator("#map")).to_be_in_viewport(ratio=1)

    review.filter("reading", "Any")
    check()
    review.open("Lima")
    review.correct(None)
    check()
