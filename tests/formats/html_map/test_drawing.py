from dataclasses import replace

from playwright.sync_api import expect

from .driver import CUSCO, LIMA, MOSCOW, document, metonym, place


def test_places_around_the_date_line_open_side_by_side(review):
    suva, apia = place("Suva", -18.14, 178.44), place("Apia", -13.83, -171.77)
    review.show(document("[Suva] and [Apia]", suva, apia))
    assert review.call("map.js", "it.map.getZoom()") > 4
    for town in (suva, apia):
        assert review.paint_near("dots", town, 2)
        review.page.mouse.click(*review.pixel(town.lat, town.lon))
        expect(review.page.locator("#title")).to_have_text(town.name)
    # Fiji's land is drawn on both sides.
    assert review.paint_near("base", place("Viti Levu", -17.8, 178), 2)
    assert review.paint_near("base", place("Savaii", -13.6, -172.45), 2)
    assert not review.paint_near("base", place("the sea", -17, -176), 2)


def test_a_covered_dot_can_be_chosen_and_is_then_marked(review):
    twin = place("Callao", LIMA.lat, LIMA.lon)
    review.show(document("[Lima] [Lima] [Callao] [Moscow]", LIMA, LIMA, twin, MOSCOW))
    assert not review.paint_near("marks", LIMA, 30)
    review.page.mouse.click(*review.pixel(LIMA.lat, LIMA.lon))
    offered = review.page.locator(".leaflet-popup b")
    expect(offered).to_have_text(["Lima", "Callao"])
    offered.first.click()
    expect(review.cards).to_have_count(2)
    assert review.paint_near("marks", LIMA, 30)
    assert not review.paint_near("marks", MOSCOW, 30)


def test_each_kind_of_finding_has_a_look_of_its_own(review):
    kinds = [
        CUSCO,
        replace(CUSCO, precision="admin2"),
        replace(CUSCO, score=0.4),
        replace(CUSCO, match="fuzzy"),
        {"enclosing": CUSCO},
        metonym(CUSCO),
    ]
    looks = set()
    for kind in kinds:
        review.show(document("[Cusco]", kind))
        looks.add(tuple(review.paint_near("dots", CUSCO, 10)))
    assert len(looks - {()}) == len(kinds)


def test_openstreetmap_is_credited_for_its_places(review):
    for place_id, credits in (("geonames:1", 0), ("osm:N5", 1)):
        review.show(document("[Lima]", replace(LIMA, id=place_id)))
        expect(review.page.get_by_text("© OpenStreetMap contributors")).to_have_count(credits)


def test_a_hundred_thousand_mentions(review):
    towns = [place(f"P{n}", n % 100 - 40, n // 100) for n in range(10_000)]
    review.show(
        *(
            document(f"From [Lima] to [P{n % 10_000}].", LIMA, towns[n % 10_000], id=f"d{n}")
            for n in range(50_000)
        )
    )
    expect(review.summary).to_have_text("100,000 mentions in 10,001 places")
    expect(review.page.locator("#sampled")).to_contain_text("Past the first 50,000 mentions")
    kept = review.call("corpus.js", "it.mentions.filter((one) => one.context).length")
    assert kept == 75_000
    review.search.fill("d49999")
    review.open("Lima")
    expect(review.cards).to_contain_text(["Lima (sentence not kept)"])
    review.correct("No place", whole_name=True)
    review.back()
    review.search.fill("")
    expect(review.summary).to_have_text("50,000 mentions in 10,000 places · 50,000 not placed")
