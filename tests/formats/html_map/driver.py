"""Makes small corpora, and works the page as a reviewer would."""

import csv
import re
from dataclasses import replace

from playwright.sync_api import expect

from geometo.formats.catalogue import OUTPUT_FORMATS, ROW_KINDS
from geometo.formats.settings import WriteSettings
from geometo.formats.writers.html import HtmlWriter
from geometo.records import Document, Place, Toponym


def place(name, lat, lon, country="Peru", admin1=None, admin2=None, **others):
    town = Place(f"test:{name}:{lat}", name, lat, lon, country[:2].upper(), country, admin1, admin2,
                 "PPL", "city", 1000, 0.95)  # fmt: skip
    return replace(town, **others)


def document(marked, *findings, id="a", **fields):
    """Each [name] in the text gets the next finding: a place, None, or fields of a toponym."""
    text, *rest = re.split(r"\[(.*?)\]", marked)
    toponyms = []
    for name, after, finding in zip(rest[::2], rest[1::2], findings, strict=True):
        given = finding if isinstance(finding, dict) else {"place": finding}
        status = "resolved" if given.get("place") else "no_match"
        span = len(text), len(text) + len(name)
        toponyms.append(
            replace(Toponym(name, *span, 1.0, "literal", 0.9, "literal", status), **given)
        )
        text += name + after
    return Document(text, id, fields, toponyms=toponyms)


def metonym(where):
    return {"place": where, "reading": "associative", "type": "metonym"}


LIMA = place("Lima", -12.04, -77.03, admin1="Lima region")
CUSCO = place("Cusco", -13.53, -71.97, admin1="Cusco region")
OHIO = place("Lima", 40.74, -84.11, "United States", "Ohio", score=0.3)
MOSCOW = place("Moscow", 55.75, 37.62, "Russia")


class Review:
    def __init__(self, page, folder):
        self.page, self.folder = page, folder
        self.summary = page.locator("#summary")
        self.search = page.get_by_role("searchbox", name="Search")
        self.hidden = page.locator("#hidden")
        self.names = page.locator("#list b")
        self.cards = page.locator("#sentences > li")

    def show(self, *documents, by="mention", name="map.html"):
        writer = HtmlWriter(WriteSettings(OUTPUT_FORMATS["html"], by=ROW_KINDS[by]))
        parts = [writer.start(), *map(writer.write, documents), writer.finish()]
        (self.folder / name).write_bytes(b"".join(parts))
        self.load(name)

    def load(self, name="map.html"):
        self.page.goto((self.folder / name).as_uri())
        expect(self.summary).not_to_have_text("Loading…")

    def call(self, module, expression, argument=None):
        """Evaluates an expression in which `it` is one of the page's modules."""
        script = (
            f"async (argument) => {{ const it = await import('{module}'); return {expression} }}"
        )
        return self.page.evaluate(script, argument)

    def press(self, name):
        self.page.get_by_role("button", name=name).first.click()

    def tab(self, name):
        self.page.get_by_role("radio", name=re.compile(f"^{name}")).check()

    def open(self, words):
        self.page.locator("#list button", has_text=words).first.click()

    def back(self):
        self.page.click("#back")

    def filter(self, label, option):
        self.page.locator("details:has(#filters)").evaluate("details => details.open = true")
        self.page.locator(f"#filters [name={label}]").select_option(label=option)

    def correct(self, action, card=0, whole_name=False):
        self.cards.nth(card).get_by_role("button", name="Correct").click()
        if whole_name:
            self.page.check(".editor [value=name]")
        if action:
            self.page.locator(".editor button", has_text=action).first.click()

    def pixel(self, lat, lon):
        """Where a point is in the window."""
        x, y = self.call("map.js", f"it.onScreen(it.projected({lat}, {lon}), it.currentView())")
        box = self.page.locator("#map").bounding_box()
        return box["x"] + x, box["y"] + y

    def paint_near(self, sheet, where, reach):
        """The colours on one of the map's canvases, in a square around a place."""
        return self.call(
            "map.js",
            """new Promise((done) => requestAnimationFrame(() => {
                const [sheet, lat, lon, reach] = argument;
                const [x, y] = it.onScreen(it.projected(lat, lon), it.currentView());
                const pen = document.querySelectorAll(".sheet")[sheet].getContext("2d");
                const { data } = pen.getImageData(x - reach, y - reach, 2 * reach, 2 * reach);
                done([...new Set(new Uint32Array(data.buffer))].filter(Boolean).sort());
            }))""",
            [("base", "dots", "marks").index(sheet), where.lat, where.lon, reach],
        )

    def download(self):
        """Saves corrections.csv, and returns its rows."""
        with self.page.expect_download() as started:
            self.press("Download")
        path = self.folder / started.value.suggested_filename
        started.value.save_as(path)
        with path.open(encoding="utf-8-sig", newline="") as file:
            return list(csv.reader(file))[1:]
