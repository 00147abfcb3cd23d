"""The HTML map, in headless Chromium."""

import json
import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
pytestmark = pytest.mark.skipif(not CHROMIUM and not os.environ.get("CI"), reason="needs Chromium")


@pytest.fixture
def page():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        page = browser.new_page(offline=True)
        troubles = []
        page.on("pageerror", lambda error: troubles.append(error))
        page.on("request", lambda r: r.url.startswith(("file:", "data:")) or troubles.append(r.url))
        yield page
        browser.close()
        assert troubles == []


def click_dot(page, name):
    at = page.evaluate(
        "name => { const p = places.find(p => p.name === name);"
        " return map.latLngToContainerPoint([p.lat, p.lon]); }",
        name,
    )
    page.mouse.click(at["x"], at["y"])


def test_dots_sentences_and_the_toggle(geometo, page):
    markup = "</script><img src=x onerror=\"document.title='broken'\"><!--"
    lines = [f"Floods hit Lima. {markup}", "We flew to Lima and on to Kenya.", "Moscow denied it."]
    geometo("tag", "-o", "map.html", "--unit", "line", stdin="\n".join(lines))
    page.goto((geometo.folder / "map.html").as_uri())
    expect(page.locator("#title")).to_have_text("2 places")
    city, country = page.evaluate("dots.getLayers().map(dot => dot.options)")
    assert city["radius"] > country["radius"]
    assert (city.get("dashArray"), country["dashArray"]) == (None, "4 3")

    click_dot(page, "Lima")
    expect(page.locator("#list mark.literal")).to_have_text(["Lima", "Lima"])
    expect(page.locator("#list li").first).to_contain_text(markup)
    assert (page.locator("#list img").count(), page.title()) == (0, "Places mentioned")

    page.check("#associative")
    click_dot(page, "Moscow")
    expect(page.locator("#list mark.associative")).to_have_text("Moscow")


def test_openstreetmap_is_credited_for_its_places(geometo, page):
    (record,) = geometo("tag", stdin="Floods hit Lima.").records
    for place_id, credits in (("geonames:1", 0), ("osm:N5", 1)):
        record["toponyms"][0]["place"]["id"] = place_id
        geometo("export", geometo.write("one.jsonl", [record]), "-o", f"{credits}.html")
        page.goto((geometo.folder / f"{credits}.html").as_uri())
        expect(page.get_by_text("© OpenStreetMap contributors")).to_have_count(credits)


def test_a_hundred_thousand_mentions(geometo, page):
    (record,) = geometo("tag", stdin="Floods hit Lima.").records
    place = record["toponyms"][0]["place"]
    with (geometo.folder / "many.jsonl").open("w") as file:
        for number in range(100_000):
            spot = number % 10_000 * (number % 2)
            place.update(id=f"own:{spot}", name=f"P{spot}", lat=spot % 100 - 40, lon=spot // 100)
            file.write(json.dumps(record) + "\n")
    geometo("export", "many.jsonl", "-o", "map.html")
    page.goto((geometo.folder / "map.html").as_uri())
    expect(page.locator("#detail")).to_have_text("100,000 mentions")
    page.locator("#list button").first.click()
    expect(page.locator("#detail")).to_contain_text("50,000 mentions")
    page.click("#more")
    expect(page.locator("#list li")).to_have_count(200)
