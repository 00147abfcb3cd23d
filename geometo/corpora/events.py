"""Reports of events, each with where it happened: as a point, or as spans of its text."""

import csv
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import orjson
from xopen import xopen

from geometo.corpora.files import locate
from geometo.records import Span

# The landslides whose own point is good enough to be scored against.
_ACCURATE = ("exact", "1km", "5km", "10km", "25km")


@dataclass(frozen=True, slots=True)
class GoldEvent:
    """A report and its scene. What the corpus does not say is None.

    `locations` are the spans that name the scene; there are none if the text does not say.
    """

    id: str
    text: str
    point: tuple[float, float] | None = None
    country_code: str | None = None
    locations: tuple[Span, ...] | None = None


def read_landslides(data: Path | None, split: str) -> Iterator[GoldEvent]:
    """The described landslides whose point is known to 25 km or better."""
    for row in _table("events/landslides.csv.gz", data):
        text = row["location_description"]
        usable = text.strip() and row["location_accuracy"] in _ACCURATE
        if usable and split in ("all", _split_by_id(row["event_id"], text)):
            point = float(row["latitude"]), float(row["longitude"])
            yield GoldEvent(row["event_id"], text, point, row["country_code"] or None)


def read_missing_migrants(data: Path | None, split: str) -> Iterator[GoldEvent]:
    """The described incidents. Their points are rough, and many are at sea."""
    for row in _table("events/missing-migrants.csv.gz", data):
        text = row["Location Description"]
        if text.strip() and split in ("all", _split_by_id(row["Web ID"], text)):
            lat, lon = map(float, row["Location Coordinates"].split(","))
            yield GoldEvent(row["Web ID"], text, (lat, lon))


def read_event_location(data: Path | None, split: str) -> Iterator[GoldEvent]:
    """Each sentence once, with the locations of all its verbs.

    The test split is the maker's gold standard. Other records of those sentences are in no split.
    """
    with xopen(locate("events/event_location.jsonl.gz", data), "rb", threads=0) as lines:
        records = [orjson.loads(line) for line in lines]
    tested = {_words(record["text"]) for record in records if record["source"] == "RELABEL"}
    locations: dict[str, set[Span]] = {}
    for record in records:
        text = record["text"]
        if record["source"] == "RELABEL":
            own_split = "test"
        elif _words(text) in tested:
            continue
        else:
            own_split = _train_or_dev(text)
        if split in ("all", own_split):
            spans = (span for span in record["spans"] if span["label"] == "LOCATION")
            locations.setdefault(text, set()).update((span["start"], span["end"]) for span in spans)
    for number, (text, found) in enumerate(locations.items()):
        yield GoldEvent(str(number), text, locations=tuple(sorted(found)))


def _table(name: str, data: Path | None) -> Iterator[dict[str, str]]:
    with xopen(locate(name, data), encoding="utf-8", newline="", threads=0) as lines:
        yield from csv.DictReader(lines)


def _split_by_id(row_id: str, text: str) -> str:
    return "test" if int(row_id) % 2 else _train_or_dev(text)


def _train_or_dev(text: str) -> str:
    """A quarter is dev. It goes by the text, since many texts recur."""
    return "train" if zlib.crc32(_words(text).encode()) % 4 else "dev"


def _words(text: str) -> str:
    return " ".join(text.casefold().split())


class EventCorpus(NamedTuple):
    """`read` takes the data folder and a split: train, dev, test or all."""

    read: Callable[[Path | None, str], Iterator[GoldEvent]]
    credit: str
    licence: str


EVENT_CORPORA = {
    "landslides": EventCorpus(
        read_landslides,
        "NASA's Global Landslide Catalog, by Kirschbaum et al.",
        "not stated; the work of a US government agency",
    ),
    "missing-migrants": EventCorpus(
        read_missing_migrants, "IOM's Missing Migrants Project", "CC BY 4.0"
    ),
    "event-location": EventCorpus(
        read_event_location,
        "event_location, by Halterman and his annotators; news agencies' text",
        "MIT (repository)",
    ),
}


def read_events(corpus: str, split: str, data: Path | None) -> list[GoldEvent]:
    """One split of a corpus in `EVENT_CORPORA`."""
    return list(EVENT_CORPORA[corpus].read(data, split))
