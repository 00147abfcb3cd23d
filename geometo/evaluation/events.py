"""Scores main places on a named corpus of events, or on the user's own table."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from geometo.corpora.catalogue import CORPORA
from geometo.corpora.events import EVENT_CORPORA, GoldEvent, read_events
from geometo.corpora.own_events import EventFields, is_event_table, read_own_events
from geometo.errors import InputError, OptionError
from geometo.evaluation import event_metrics as metrics
from geometo.evaluation.metrics import calibration_error
from geometo.evaluation.report import Evaluation, Report, signature, whole_file
from geometo.gazetteer.areas import NEAR_KM
from geometo.gazetteer.lookups import nearest_town
from geometo.gazetteer.store import Gazetteer
from geometo.pipeline import Geoparser
from geometo.records import Document

# A true point with no stated country has that of a town this near.
_COUNTRY_KM = 50


def holds_events(corpus: str, named: EventFields) -> bool:
    """Whether the corpus is scored on its main places, and not on its toponyms."""
    if corpus not in CORPORA and corpus not in EVENT_CORPORA:
        return named != EventFields() or is_event_table(Path(corpus))
    if named != EventFields():
        raise OptionError(f"{corpus} has its own fields; `text_field=` is for a table of yours")
    return corpus in EVENT_CORPORA


def evaluate_events(
    parser: Geoparser,
    corpus: str,
    split: str | None,
    data: Path | None,
    named: EventFields,
    settings: str = "",
) -> Evaluation:
    """A named corpus is scored on its test split by default. `settings` go into the signature."""
    if parser.resolver is None:
        raise OptionError("scoring needs the gazetteer; leave `resolve` on")
    if corpus in EVENT_CORPORA:
        split = split or "test"
        events = read_events(corpus, split, data)
    else:
        split = whole_file(split)
        events = list(read_own_events(Path(corpus), named))
    if not events:
        raise InputError(f"{corpus}: no report with a true point to score against")
    events = with_countries(events, parser.resolver.layers[-1])
    report = event_report(events, list(parser.pipe(event.text for event in events)))
    folders = parser.tagger.model.folders
    signed = signature(corpus, events, split, f"match:main-place{settings}", folders)
    return Evaluation(corpus, len(events), signed, report)


def with_countries(events: list[GoldEvent], gazetteer: Gazetteer) -> list[GoldEvent]:
    """If no event states its country, each takes that of the town beside its point, if any."""
    if any(event.country_code for event in events):
        return events
    towns = (one.point and nearest_town(*one.point, gazetteer, _COUNTRY_KM) for one in events)
    return [
        replace(event, country_code=town.country) if town else event
        for event, town in zip(events, towns, strict=True)
    ]


def event_report(events: Sequence[GoldEvent], documents: Sequence[Document]) -> Report:
    """By distance if the events have points, and else by the spans that name their scenes."""
    pairs = list(zip(events, documents, strict=True))
    if not any(event.point for event in events):
        chosen = [(event, document.main_toponym) for event, document in pairs]
        finest = [(event, metrics.finest_literal(document)) for event, document in pairs]
        return {
            "main_mention": metrics.mention_scores(chosen),
            "finest_literal_mention": metrics.mention_scores(finest),
        }
    places = [(event, document.main_place) for event, document in pairs]
    outcomes = [
        (place.score, metrics.is_within(NEAR_KM, event, place)) for event, place in places if place
    ]
    scores = metrics.point_scores(places) | {"calibration_error": calibration_error(outcomes)}
    return {"main_place": scores, **metrics.toponym_scores(events, documents)}
