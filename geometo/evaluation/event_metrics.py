"""Scores the places found for events against their true scenes."""

from collections.abc import Sequence
from statistics import fmean

from geometo.corpora.events import GoldEvent
from geometo.evaluation.metrics import Scores, share
from geometo.gazetteer.areas import NEAR_KM, distance_km
from geometo.records import PRECISIONS, Document, Place, Toponym

# The bound for "the right scene".
SCENE_KM = 25


def finest_literal(document: Document) -> Toponym | None:
    """The baseline: the first literal toponym of the finest precision that is placed."""
    placed = [
        (PRECISIONS.index(toponym.place.precision), number)
        for number, toponym in enumerate(document.toponyms)
        if toponym.place and toponym.reading == "literal"
    ]
    return document.toponyms[min(placed)[1]] if placed else None


def is_within(km: float, event: GoldEvent, place: Place | None) -> bool:
    """Whether the place lies so near the event's true point."""
    if place is None or event.point is None:
        return False
    return distance_km(*event.point, place.lat, place.lon) <= km


def is_wrong_country(event: GoldEvent, place: Place | None) -> bool:
    """A place just across the border is not counted: it must also be over 161 km off."""
    if place is None or event.country_code is None:
        return False
    return place.country_code != event.country_code and not is_within(NEAR_KM, event, place)


def names_scene(event: GoldEvent, toponym: Toponym | None) -> bool:
    """Whether the mention overlaps one of the event's locations."""
    return toponym is not None and any(
        start < toponym.end_char and toponym.start_char < end
        for start, end in event.locations or ()
    )


def point_scores(pairs: Sequence[tuple[GoldEvent, Place | None]]) -> Scores:
    """Shares of all events, but `wrong_country` of those whose country is known, if any are."""
    scores = {
        "events": len(pairs),
        "answered": fmean(place is not None for _, place in pairs),
        "within_25_km": fmean(is_within(SCENE_KM, *pair) for pair in pairs),
        "within_161_km": fmean(is_within(NEAR_KM, *pair) for pair in pairs),
    }
    if with_country := [pair for pair in pairs if pair[0].country_code]:
        scores["wrong_country"] = fmean(is_wrong_country(*pair) for pair in with_country)
    return scores


def mention_scores(pairs: Sequence[tuple[GoldEvent, Toponym | None]]) -> Scores:
    """`on_location` is a share of the texts that give a scene, and `left_null` of the others."""
    located = [pair for pair in pairs if pair[0].locations]
    others = [toponym for event, toponym in pairs if not event.locations]
    return {
        "events": len(located),
        "answered": share(sum(toponym is not None for _, toponym in located), len(located)),
        "on_location": share(sum(names_scene(*pair) for pair in located), len(located)),
        "left_null": share(others.count(None), len(others)),
    }


def toponym_scores(events: Sequence[GoldEvent], documents: Sequence[Document]) -> dict[str, Scores]:
    """What the toponyms alone achieve on events with points.

    `finest_literal` is the baseline, and `any_place` the most that choosing among them could give.
    """
    finest = (toponym.place if toponym else None for toponym in map(finest_literal, documents))
    nearby = (
        any(is_within(SCENE_KM, event, toponym.place) for toponym in document.toponyms)
        for event, document in zip(events, documents, strict=True)
    )
    return {
        "finest_literal": point_scores(list(zip(events, finest, strict=True))),
        "any_place": {"events": len(events), "within_25_km": fmean(nearby)},
    }
