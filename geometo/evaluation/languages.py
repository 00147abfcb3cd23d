"""Scores a geoparser on the corpora in other languages, and on news translated into them."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from pathlib import Path

from geometo.corpora.gold import GoldDocument
from geometo.corpora.languages.texts import read_ntrex
from geometo.evaluation.metrics import overlap_scores, share
from geometo.evaluation.report import Evaluation, Report, signature
from geometo.evaluation.scoring import found_index, gold_index, parsed, reading_scores
from geometo.gazetteer.names import Match
from geometo.lang import MULTILINGUAL, rules
from geometo.models.manifest import TYPE_HEAD
from geometo.models.tagger import Tagger
from geometo.pipeline import Geoparser
from geometo.records import Document, Span, Toponym
from geometo.resolution.candidates import Finder
from geometo.resolution.resolver import Resolver

PARALLEL = {f"ntrex-{code}": code for code in MULTILINGUAL}


def labelled_scores(
    parser: Geoparser, resolver: Resolver, corpus: str, gold: list[GoldDocument]
) -> Report:
    """For a corpus of named entities. Its documents are read in its language, however short."""
    found = parsed(gold, parser.parse_batch, given_spans=False)
    spans = [[(one.start_char, one.end_char) for one in each.toponyms] for each in found]
    report = detection_scores(gold, spans, Finder(resolver.layers, gold[0].language or "en"))
    if any(one.reading == "associative" for each in gold for one in each.toponyms):
        model = parser.tagger.for_language(gold[0].language).model
        for row, head in (("reading", TYPE_HEAD), ("reading_own_head", corpus)):
            if head in model.manifest.heads:
                read = found_index(parsed(gold, Tagger(model, head).tag, given_spans=True))
                report[row] = reading_scores(gold_index(gold), read)
    return report


def detection_scores(
    gold: Sequence[GoldDocument], found: Sequence[Iterable[Span]], finder: Finder
) -> Report:
    """Exact spans. Adjectives count on neither side, as the corpora differ on them.

    `places` also leaves out what is found where the corpus says nothing of places, as inside
    the name of an organisation. `places_strict` counts that as wrong.
    """
    wanted, everything, judged = set(), set(), set()
    for number, (document, spans) in enumerate(zip(gold, found, strict=True)):
        labelled = _names(
            document, [(one.start_char, one.end_char) for one in document.toponyms], finder
        )
        wanted |= {(number, span) for span in labelled}
        for start, end in _names(document, spans, finder):
            everything.add(position := (number, (start, end)))
            aside = any(first <= start and end <= last for first, last in document.unlabelled)
            if position in wanted or not aside:
                judged.add(position)
    return {
        "places": overlap_scores(judged, wanted),
        "places_strict": overlap_scores(everything, wanted),
    }


def _names(document: GoldDocument, spans: Iterable[Span], finder: Finder) -> set[Span]:
    """Those that are no adjectives. The Arabic corpora leave particles on a name, so all do."""
    text, attached = document.text, rules("text", document.language).particles
    names = set()
    for start, end in spans if rules("places", document.language).spaced else _joined(spans):
        while attached and start and text[start - 1].isalpha():
            start -= 1
        name = text[start:end]
        if not name.islower() and set(finder.find(name).matches[:1]) != {Match.DEMONYM}:
            names.add((start, end))
    return names


def _joined(spans: Iterable[Span]) -> list[Span]:
    """The Chinese corpora mark an address now as one name and now as several, so all make one."""
    joined: list[Span] = []
    for start, end in sorted(spans):
        if joined and joined[-1][1] == start:
            start = joined.pop()[0]
        joined.append((start, end))
    return joined


def evaluate_parallel(
    parser: Geoparser, corpus: str, split: str, data: Path | None, settings: str
) -> Evaluation:
    """How many of the places given in an English sentence are also given in its translation.

    Whole articles are parsed, with their language left to detection.
    """
    articles = [read_ntrex(code, data, split) for code in ("en", PARALLEL[corpus])]
    english, translated = (places_by_sentence(parser.pipe, side) for side in articles)
    counts: Counter[str] = Counter()
    for first, second in zip(english, translated, strict=True):
        for place, toponym in first.items():
            counts[toponym.reading] += 1
            if place in second:
                counts[f"{toponym.reading} found"] += 1
                if second[place].reading == toponym.reading:
                    counts[f"{toponym.reading} alike"] += 1
    report = {
        f"parallel_{row}": _parallel_scores(counts.__getitem__, readings)
        for row, readings in (("all", ("literal", "associative")), ("literal", ("literal",)))
    }
    found = counts["literal found"] + counts["associative found"]
    report["parallel_all"]["precision"] = share(found, sum(map(len, translated)))
    folders = parser.tagger.for_language(PARALLEL[corpus]).model.folders
    how = f"match:place-in-sentence{settings}"
    return Evaluation(
        corpus, len(articles[0]), signature(corpus, articles, split, how, folders), report
    )


def _parallel_scores(count: Callable[[str], int], readings: Sequence[str]) -> dict[str, float]:
    total, found, alike = (
        sum(count(reading + outcome) for reading in readings)
        for outcome in ("", " found", " alike")
    )
    return {"toponyms": total, "recall": share(found, total), "accuracy": share(alike, found)}


def places_by_sentence(
    pipe: Callable[[Iterable[str]], Iterable[Document]], articles: list[list[str]]
) -> list[dict[str, Toponym]]:
    """For each sentence, the first mention of each place, by the place's id."""
    sentences: list[dict[str, Toponym]] = []
    for lines, document in zip(articles, pipe(map("\n".join, articles)), strict=True):
        ends = list(accumulate(len(line) + 1 for line in lines))
        places: list[dict[str, Toponym]] = [{} for _ in lines]
        for toponym in document.toponyms:
            if toponym.place:
                places[bisect_right(ends, toponym.start_char)].setdefault(toponym.place.id, toponym)
        sentences += places
    return sentences
