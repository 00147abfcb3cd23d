"""Plain text for a teacher model to label, a paragraph at a time."""

import csv
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

import orjson
from xopen import xopen

from geometo.corpora.files import locate, members
from geometo.corpora.gold import GoldDocument

# Jerome's novel lies beside these. It is left out, as text that no model has seen.
_TRAVEL_BOOKS = (
    "944-voyage-of-the-beagle",
    "6317-sailing-alone-around-the-world",
    "535-travels-with-a-donkey",
    "1170-anabasis",
)


def _documents(texts: Iterable[str]) -> Iterator[GoldDocument]:
    for text in texts:
        for line in filter(None, map(str.strip, text.splitlines())):
            yield GoldDocument("", line, [], [(0, len(line))])


def read_wikipedia(data: Path | None) -> Iterator[GoldDocument]:
    """Articles, from WikiExtractor's output."""
    for path in sorted(locate("text/wikipedia", data).glob("wiki_*")):
        with xopen(path, encoding="utf-8", threads=0) as lines:
            # Short lines are mostly the titles of pages that have no body.
            yield from _documents(line for line in lines if len(line) > 60 and line[0] != "<")


def read_wikinews(data: Path | None) -> Iterator[GoldDocument]:
    """News articles."""
    for path in sorted(locate("text/wikinews/data", data).glob("*.csv")):
        with path.open(encoding="utf-8", newline="") as file:
            yield from _documents(f"{row['title']}\n{row['text']}" for row in csv.DictReader(file))


def read_sotu(data: Path | None) -> Iterator[GoldDocument]:
    """State of the Union addresses."""
    speeches = members(locate("text/sotu/speeches.tar.gz", data))
    return _documents(content.decode() for _, content in speeches)


def read_factbook(data: Path | None) -> Iterator[GoldDocument]:
    """The prose of the World Factbook's country pages."""
    for name, content in members(locate("text/factbook/factbook_json.tar.gz", data)):
        if name.endswith(".json"):
            prose = (text for text in _strings(orjson.loads(content)) if len(text) >= 200)
            yield from _documents(re.sub(r"<[^>]*>|&\w+;", " ", text) for text in prose)


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        for child in value.values():
            yield from _strings(child)


def read_travel_books(data: Path | None) -> Iterator[GoldDocument]:
    """Four books of travel, with their wrapped lines joined."""
    for book in _TRAVEL_BOOKS:
        with xopen(locate(f"historical/{book}.txt.gz", data), encoding="utf-8", threads=0) as file:
            paragraphs = file.read().split("\n\n")
        yield from _documents(" ".join(one.split()) for one in paragraphs if "Gutenberg" not in one)


def read_wiktor(data: Path | None) -> Iterator[GoldDocument]:
    """WikToR's texts, without their labels."""
    files = members(locate("geoparsing/wiktor_eupeg.tar.gz", data))
    return _documents(content.decode() for name, content in files if Path(name).name.isdigit())
