"""How long the HTML map takes to open, and to answer, with 100,000 mentions of 10,000 places.

    python benchmarks/map_page.py

Each figure runs until the next frame is painted, and is the median of three.
"""

import random
import shutil
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, sync_playwright

from geometo.formats.writers.html import HtmlWriter
from geometo.records import Document, Place, Toponym

DOCUMENTS, MENTIONS_EACH, PLACES = 20_000, 5, 10_000
FILLER = "the convoy was held up for most of the morning while the bridge was being repaired " * 2
PAINTED = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
ACTIONS = {
    "search, first letter": "type('t')",
    "search, a name": "type('town 12')",
    "search, cleared": "type('')",
    "select the commonest place": "press('#list button')",
    "open its editor": "press('#sentences button')",
    "correct": "press('[name=nowhere]')",
    "back to the list": "press('#back')",
}
HELPERS = """
window.press = (selector) => document.querySelector(selector).click();
window.type = (value) => Object.assign(search, { value }).dispatchEvent(new Event("input"));
"""


def write_page(path: Path) -> None:
    """Each mention has a sentence of full length and three runners-up."""
    chance = random.Random(0)
    town = Place("", "", 0, 0, "XX", "Country", "Province", None, "PPL", "city", 1000, 0.9)
    places = []
    for number in range(PLACES):
        point = {
            "lat": round(chance.uniform(-40, 65), 5),
            "lon": round(chance.uniform(-120, 150), 5),
        }
        score = round(chance.betavariate(5, 1), 3)
        places.append(
            replace(town, id=f"own:{number}", name=f"Town {number}", score=score, **point)
        )
    writer = HtmlWriter()
    with path.open("wb") as file:
        file.write(writer.start())
        for number in range(DOCUMENTS):
            document = Document(FILLER, f"report-{number}", {"date": "2024-03-09"})
            for _ in range(MENTIONS_EACH):
                place = places[int(PLACES * chance.random() ** 3)]
                span = len(document.text), len(document.text) + len(place.name)
                toponym = Toponym(place.name, *span, 1, "literal", 1, "literal", "resolved", place)
                document.toponyms.append(replace(toponym, candidates=chance.sample(places, 3)))
                document.text += f"{place.name} {FILLER}"
            file.write(writer.write(document))
        file.write(writer.finish())


def measure(page: Page, path: Path, times: dict[str, list[tuple[float, float]]]) -> None:
    """Adds the seconds on the clock, and those that the page's main thread was running."""
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def busy() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")

    def timed(name: str, action: Callable[[], object]) -> None:
        before, start = busy(), time.perf_counter()
        action()
        page.evaluate(PAINTED)
        times[name].append((time.perf_counter() - start, busy() - before))

    timed("open", lambda: page.goto(path.as_uri(), timeout=120_000))
    assert page.text_content("#summary").startswith("100,000 mentions")
    page.evaluate(f"() => {{ {HELPERS} }}")
    for name, script in ACTIONS.items():
        timed(name, lambda script=script: page.evaluate(script))


def main() -> None:
    times: dict[str, list[tuple[float, float]]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        write_page(path := Path(folder) / "map.html")
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for _ in range(3):
            with browser.new_page(offline=True) as page:
                measure(page, path, times)
        print(f"{path.stat().st_size / 1e6:.1f} MB\n\n| | seconds | main thread |\n|---|---|---|")
    for name, runs in times.items():
        clock, thread = map(median, zip(*runs, strict=True))
        print(f"| {name} | {clock:.2f} | {thread:.2f} |")


if __name__ == "__main__":
    main()
