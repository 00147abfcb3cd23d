"""Runs the pipeline over gold documents and scores each stage that the gold data can judge."""

from collections.abc import Callable, Iterable, Sequence, Set
from dataclasses import replace
from typing import NamedTuple

from geometo.corpora.gold import GoldDocument, GoldToponym
from geometo.evaluation.metrics import (
    Scores,
    calibration_error,
    overlap_scores,
    resolution_scores,
    share,
)
from geometo.evaluation.report import Report
from geometo.gazetteer.names import Match
from geometo.records import Document, Place, Toponym
from geometo.resolution.resolver import Resolver
from geometo.text.folding import key

Parse = Callable[[list[Document]], object]
_Position = tuple[int, int, int]


class Labelled(NamedTuple):
    """A gold toponym with the text that it covers."""

    name: str
    gold: GoldToponym


def gold_index(gold: Sequence[GoldDocument]) -> dict[_Position, Labelled]:
    """The gold toponyms, by their document's number and their offsets."""
    return {
        (number, one.start_char, one.end_char): Labelled(
            document.text[one.start_char : one.end_char], one
        )
        for number, document in enumerate(gold)
        for one in document.toponyms
    }


def found_index(documents: Iterable[Document]) -> dict[_Position, Toponym]:
    """The toponyms that were found, under the keys of `gold_index`."""
    return {
        (number, one.start_char, one.end_char): one
        for number, document in enumerate(documents)
        for one in document.toponyms
    }


def parsed(gold: Sequence[GoldDocument], parse: Parse, given_spans: bool) -> list[Document]:
    """The gold texts after `parse`, with the gold spans in place of detection if `given_spans`."""
    documents = [Document(one.text, one.id, language=one.language) for one in gold]
    if given_spans:
        for document, one in zip(documents, gold, strict=True):
            document.spans = sorted({(span.start_char, span.end_char) for span in one.toponyms})
    parse(documents)
    return documents


def reading_scores(gold: dict[_Position, Labelled], read: dict[_Position, Toponym]) -> Scores:
    """Of the gold toponyms that have a reading. `read` must hold all their spans."""
    pairs = [(one.gold, read[at]) for at, one in gold.items() if one.gold.reading]
    typed = [wanted.type == got.type for wanted, got in pairs if wanted.type]
    outcomes = [(got.literal_score, wanted.reading == "literal") for wanted, got in pairs]
    scores = {
        "toponyms": len(pairs),
        "accuracy": share(sum(wanted.reading == got.reading for wanted, got in pairs), len(pairs)),
        "all_literal_accuracy": share(sum(literal for _, literal in outcomes), len(pairs)),
        "calibration_error": calibration_error(outcomes),
    }
    return scores | ({"type_accuracy": share(sum(typed), len(typed))} if typed else {})


def span_scores(gold: dict[_Position, Labelled], found: dict[_Position, Toponym]) -> Report:
    """For a corpus that labels every toponym, with its reading."""
    literal = {at for at, one in gold.items() if one.gold.reading == "literal"}
    outcomes = [(one.span_score, at in gold) for at, one in found.items()]
    return {
        "detection": overlap_scores(found.keys(), gold.keys())
        | {"calibration_error": calibration_error(outcomes)},
        "literal": overlap_scores({at for at in found if found[at].reading == "literal"}, literal),
        "all_literal_baseline": overlap_scores(found.keys(), literal),
    }


def location_scores(
    gold: dict[_Position, Labelled], found: dict[_Position, Toponym], resolver: Resolver
) -> Scores:
    """For a corpus that may pass over demonyms, and names inside the names of organisations."""
    wanted = {at for at, one in gold.items() if not is_demonym(one.name, resolver)}
    counted = {
        at
        for at, one in found.items()
        if not is_demonym(one.text, resolver) and (at in gold or "embedded" not in one.type)
    }
    return overlap_scores(counted, wanted)


def is_demonym(name: str, resolver: Resolver) -> bool:
    """By the gazetteer, so that the model being scored has no say in it."""
    return resolver.finder.find(name).matches[:1] == (Match.DEMONYM,)


def place_scores(
    gold: dict[_Position, Labelled],
    read: dict[_Position, Toponym],
    found: dict[_Position, Toponym] | None,
    resolver: Resolver,
    seen_names: Set[str],
) -> Report:
    """`read` has the gold spans and `found` the detector's. A missed toponym counts as wrong."""
    placed = {at: one for at, one in gold.items() if one.gold.lat is not None}
    with_id = {at: one for at, one in placed.items() if one.gold.place_id}
    known = with_id or placed
    unseen = {at: one for at, one in known.items() if key(one.name) not in seen_names}
    plain = {at: one for at, one in known.items() if not is_demonym(one.name, resolver)}

    def scores(among: dict[_Position, Labelled], by: dict[_Position, Toponym]) -> Scores:
        return resolution_scores(
            [(among[at].gold, by[at].place if at in by else None) for at in among]
        )

    def most_populous(name: str) -> Place | None:
        entries = resolver.finder.find(name).entries
        return replace(resolver.place(entries[0]), score=1.0) if entries else None

    report = {
        "resolution": scores(placed, read),
        "resolution_with_id": scores(with_id, read) if len(with_id) < len(placed) else {},
        "resolution_unseen_names": scores(unseen, read) if seen_names else {},
        "resolution_from_text": scores(plain, found) if found is not None else {},
        "most_populous_baseline": resolution_scores(
            [(one.gold, most_populous(one.name)) for one in known.values()]
        ),
    }
    return {name: scores for name, scores in report.items() if scores}
