"""Resolved reports with their gold, as examples for the ranker of main places."""

from collections.abc import Iterable
from typing import NamedTuple

from geometo.corpora.events import GoldEvent
from geometo.evaluation.event_metrics import SCENE_KM, names_scene
from geometo.events.features import answer_features
from geometo.events.marking import rules_of
from geometo.events.scenes import Scene, dateline_scene, find_scenes, level_of
from geometo.events.wording import wording_of
from geometo.gazetteer.areas import NEAR_KM, distance_km
from geometo.records import Document, Place

# A country, a province or a sea may be the right answer though its centre is this far off.
_WIDE_KM = 2000


class Example(NamedTuple):
    """`answers` are the features of null and of each scene, and `right` the scenes that would do.

    There are none if null is the answer. `right` is None if the scene is a name that has no place,
    which says nothing about the others.
    """

    event: GoldEvent
    document: Document
    scenes: list[Scene]
    answers: list[list[str]]
    right: list[Scene] | None
    weight: float

    def chance_of_being_near(self, chosen: Scene) -> float | None:
        """1 or 0 by the true point. With only names to go by, they may be wrongly placed."""
        if self.event.point:
            return float(distance_km(*self.event.point, *chosen.point) <= NEAR_KM)
        named = _named(self.event, self.document, [*self.scenes, dateline_scene(self.document)])
        towns = [scene for scene in named if level_of(scene.place) == 0]
        near = (one for one in towns if distance_km(*one.point, *chosen.point) <= NEAR_KM)
        return max((one.place.score for one in near), default=0.0) if towns else None


def example_of(event: GoldEvent, document: Document, weight: float) -> Example:
    """The document has its places, datelines and offsets."""
    wording = wording_of(rules_of(document))
    scenes = find_scenes(document, wording)
    answers = answer_features(document, scenes, wording) if scenes else []
    return Example(event, document, scenes, answers, _right(event, document, scenes), weight)


def _named(event: GoldEvent, document: Document, scenes: Iterable[Scene | None]) -> list[Scene]:
    return [one for one in scenes if one and names_scene(event, document.toponyms[one.mention])]


def _right(event: GoldEvent, document: Document, scenes: list[Scene]) -> list[Scene] | None:
    if event.locations is not None:
        scenes = _named(event, document, scenes)
    if event.point is not None:
        return _nearest(event, scenes)
    with_dateline = scenes + _named(event, document, [dateline_scene(document)])
    if event.locations and not with_dateline:
        return None
    finest = min((level_of(scene.place) for scene in with_dateline), default=0)
    return [scene for scene in scenes if level_of(scene.place) == finest]


def _nearest(event: GoldEvent, scenes: list[Scene]) -> list[Scene]:
    """Those at the true point; failing that, near it; failing that, the wide places around it."""
    errors = [(distance_km(*event.point, *one.point), one) for one in scenes if event.point]
    for bound in (SCENE_KM, NEAR_KM):
        if near := [scene for km, scene in errors if km <= bound]:
            return near
    return [scene for km, scene in errors if _is_around(event, scene.place, km)]


def _is_around(event: GoldEvent, place: Place, km: float) -> bool:
    """The true country is, however far its centre lies from the scene."""
    if place.precision == "country" and place.country_code == event.country_code:
        return True
    may_be_home = event.country_code is None or place.country_code in (None, event.country_code)
    return km <= _WIDE_KM and level_of(place) > 0 and may_be_home
