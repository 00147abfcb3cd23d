"""Tagged documents, each with a way to tell which candidates of a toponym are right."""

import random
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from geometo.corpora.catalogue import read_corpus
from geometo.corpora.events import EVENT_CORPORA, read_events
from geometo.corpora.gold import GoldDocument, GoldToponym
from geometo.evaluation.scoring import Parse, parsed
from geometo.gazetteer.areas import NEAR_KM, distance_km
from geometo.gazetteer.entries import Entry
from geometo.records import Document, Toponym
from geometo.resolution.candidates import Finder
from geometo.resolution.containment import apart_km
from geometo.resolution.senses import NOTABLE, OBSCURE
from geometo.resolution.setting import read_setting
from geometo.text.sentences import split_sentences

# Each sentence is also shown alone, so that the ranker knows what to do with a short text.
_SENTENCE_WEIGHT = 0.1
# What a toponym counts for. WikToR seeks out the namesakes that are least expected, and a
# disaster's tweets repeat its names.
_WEIGHTS = {
    "gwn": 0.6,
    "landslides": 0.28,
    "missing-migrants": 0.2,
    "humanitarian": 0.2,
    "wiktor-places": 0.1,
    "idrisi-places": 0.08,
}
# These place only some of their names, so the tagger finds the spans.
_PARTLY_PLACED = ("humanitarian", "wiktor-places", "idrisi-places")
_MOST_DOCUMENTS = 1500
_SAME_KM = 3
_TELLING_WORDS = 2

# Which of a toponym's candidates are right; None if that is not known.
Judge = Callable[[Toponym, Sequence[Entry]], list[bool] | None]


class Lesson(NamedTuple):
    """A document whose toponyms are still to be placed.

    The gazetteer is to be thought to lack the places that are `unlisted`, by toponym's start.
    """

    document: Document
    judge: Judge
    weight: float
    unlisted: Mapping[int, Entry] = {}


def read_lessons(source: str, data: Path | None, tag: Parse, finder: Finder) -> Iterator[Lesson]:
    """Those of a corpus's training split, or of the user's own gold file."""
    weight = _WEIGHTS.get(source, 1.0)
    if source in EVENT_CORPORA:
        points = {one.text: one.point for one in read_events(source, "train", data) if one.point}
        tag(documents := [Document(text) for text in points])
        for document in documents:
            yield Lesson(document, partial(_by_scene, points[document.text]), weight)
        return
    gold = read_corpus(source, "train", data)
    if source in _PARTLY_PLACED:
        gold = random.Random(0).sample(gold, min(len(gold), _MOST_DOCUMENTS))
    tagged = parsed(gold, tag, given_spans=source not in _PARTLY_PLACED)
    for labelled, document in zip(gold, tagged, strict=True):
        if source == "humanitarian":
            yield Lesson(document, partial(_by_country, _subject(document, finder)), weight)
        elif source in _PARTLY_PLACED:
            yield Lesson(document, by_gold(labelled), weight)
        else:
            yield from _with_sentences(document, labelled, weight)


def _with_sentences(document: Document, gold: GoldDocument, weight: float) -> Iterator[Lesson]:
    setting = read_setting(document.text, "en")
    hinted = setting.hinted if setting.words >= _TELLING_WORDS else frozenset()
    yield Lesson(document, _on_evidence(document.toponyms, gold, hinted), weight)
    for sentence in split_sentences(document.text):
        start, end = sentence.offset, sentence.offset + sum(map(len, sentence.words))
        if toponyms := [one for one in document.toponyms if start <= one.start_char < end]:
            judge = _on_evidence(toponyms, gold, hinted)
            yield Lesson(replace(document, toponyms=toponyms), judge, weight * _SENTENCE_WEIGHT)


def _on_evidence(toponyms: Sequence[Toponym], gold: GoldDocument, hinted: frozenset[str]) -> Judge:
    """A local paper's readers know which London is meant. That teaches nothing, unless another
    of the toponyms lies near it, or the text's words are `hinted` to be of its country.
    """
    judge, starts = by_gold(gold), {one.start_char for one in toponyms}
    points = {
        (one.lat, one.lon)
        for one in gold.toponyms
        if one.start_char in starts and one.lat is not None and one.lon is not None
    }

    def judge_on_evidence(toponym: Toponym, entries: Sequence[Entry]) -> list[bool] | None:
        right = judge(toponym, entries)
        if right is None or right[0] or entries[0].prominence < NOTABLE:
            return right
        if not any(right):
            return None
        meant = entries[right.index(True)]
        if meant.country in hinted and entries[0].country not in hinted:
            return right
        gaps = [distance_km(meant.lat, meant.lon, *point) for point in points]
        is_near_top = apart_km(meant, entries[0]) < NEAR_KM
        return right if is_near_top or any(_SAME_KM < gap < 2 * NEAR_KM for gap in gaps) else None

    return judge_on_evidence


def by_gold(gold: GoldDocument) -> Judge:
    """The gold place itself is right; failing that, namesakes near it; failing that, none."""
    places = {(one.start_char, one.end_char): one for one in gold.toponyms}

    def judge(toponym: Toponym, entries: Sequence[Entry]) -> list[bool] | None:
        place = places.get((toponym.start_char, toponym.end_char))
        return _right_for(place, entries) if place else None

    return judge


def _right_for(gold: GoldToponym, entries: Sequence[Entry]) -> list[bool] | None:
    if gold.lat is None or gold.lon is None:
        return None
    if any(same := [entry.id == gold.place_id for entry in entries]):
        return same
    return [distance_km(gold.lat, gold.lon, one.lat, one.lon) < _reach(one) for one in entries]


def _reach(entry: Entry) -> float:
    """Two gazetteers may put one country, river or ocean at points that are far apart."""
    if entry.precision == "country" or (entry.precision == "region" and not entry.country):
        return max(1.3 * entry.radius_km, 10 * NEAR_KM)
    if entry.precision in ("admin1", "region"):
        return max(1.3 * entry.radius_km, 3 * NEAR_KM)
    return NEAR_KM


def _by_scene(
    point: tuple[float, float], toponym: Toponym, entries: Sequence[Entry]
) -> list[bool] | None:
    """A description of a scene names places around it, but may also say where a boat was bound."""
    gaps = [distance_km(*point, one.lat, one.lon) for one in entries]
    for share in (0.25, 1):
        right = [
            gap < _reach(one) * (share if one.precision in ("site", "city") else 1)
            for gap, one in zip(gaps, entries, strict=True)
        ]
        if any(right):
            return right
    is_far = min(gaps) > 3 * NEAR_KM
    is_landmark = entries[0].prominence >= NOTABLE - 0.5 or entries[0].precision == "country"
    return right if is_far and not is_landmark else None


def _subject(document: Document, finder: Finder) -> str | None:
    """The country that a report names more often than all others together."""
    firsts = (finder.exact(toponym.text).entries[:1] for toponym in document.toponyms)
    named = Counter(one.country for first in firsts for one in first if one.precision == "country")
    country, count = next(iter(named.most_common(1)), (None, 0))
    return country if count > max(named.total() / 2, 1) else None


def _by_country(
    country: str | None, toponym: Toponym, entries: Sequence[Entry]
) -> list[bool] | None:
    """In a report on one country, a name that is obscure everywhere is of a place there."""
    right = [entry.country == country for entry in entries]
    is_told = entries[0].prominence < (NOTABLE if any(right) else OBSCURE) or right[0]
    return right if country and is_told and entries[0].country else None
