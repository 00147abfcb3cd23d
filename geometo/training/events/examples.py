"""Resolved reports with their gold, as examples for the ranker of main places."""

from typing import NamedTuple

from geometo.corpora.events import GoldEvent
from geometo.evaluation.event_metrics import SCENE_KM, names_scene
from geometo.events.marking import rules_of
from geometo.events.scenes import Scene, find_scenes, level_of
from geometo.events.wording import wording_of
from geometo.gazetteer.areas import NEAR_KM, distance_km
from geometo.records import Document

# A country, a province or a sea may be the right answer though its centre is this far off.
_WIDE_KM = 2000


class Example(NamedTuple):
    """`right` are the scenes that would do; there are none if null is the answer.

    It is None if the scene is a name that has no place, which says nothing about the others.
    """

    event: GoldEvent
    document: Document
    scenes: list[Scene]
    right: list[Scene] | None
    weight: float


def example_of(event: GoldEvent, document: Document, weight: float) -> Example:
    """The document has its places, datelines and offsets."""
    scenes = find_scenes(document, wording_of(rules_of(document)))
    return Example(event, document, scenes, _right(event, document, scenes), weight)


def _right(event: GoldEvent, document: Document, scenes: list[Scene]) -> list[Scene] | None:
    if event.locations is not None:
        scenes = [one for one in scenes if names_scene(event, document.toponyms[one.mention])]
    if event.point is not None:
        return _nearest(event, scenes)
    if event.locations and not scenes:
        return None
    finest = min((level_of(scene.place) for scene in scenes), default=0)
    return [scene for scene in scenes if level_of(scene.place) == finest]


def _nearest(event: GoldEvent, scenes: list[Scene]) -> list[Scene]:
    """Those at the true point; failing that, near it; failing that, the wide places around it."""
    errors = [(distance_km(*event.point, *one.point), one) for one in scenes if event.point]
    for bound in (SCENE_KM, NEAR_KM):
        if near := [scene for km, scene in errors if km <= bound]:
            return near
    return [
        scene
        for km, scene in errors
        if km <= _WIDE_KM
        and level_of(scene.place) > 0
        and (event.country_code is None or scene.place.country_code in (None, event.country_code))
    ]
