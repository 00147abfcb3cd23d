"""Chooses where the thing reported happened, from a document's text and toponyms alone."""

import math
from dataclasses import fields
from typing import NamedTuple

from geometo.events.ranker import SceneRanker
from geometo.events.scenes import Scene, find_scenes, form_of, level_of, null_features, scene_of
from geometo.events.wording import wording_of
from geometo.gazetteer.areas import NEAR_KM, distance_km
from geometo.lang.events import EventRules
from geometo.records import Document, MainPlace, Place

# The text is held not to say where, once that is believed so firmly.
_NO_SCENE = 0.65
_PLACE_KEYS = [field.name for field in fields(Place)]


class Choice(NamedTuple):
    """`belief` is the probability that the text means this scene, or one within 161 km of it."""

    scene: Scene
    belief: float


def main_place(document: Document, rules: EventRules, ranker: SceneRanker) -> MainPlace | None:
    """The scene; failing that, the dateline; failing that, None."""
    choice = choose(document, find_scenes(document, wording_of(rules)), ranker)
    if choice is None:
        return None
    scene = choice.scene
    values = {key: getattr(scene.place, key) for key in _PLACE_KEYS}
    values["lat"], values["lon"] = scene.point
    values["score"] = round(choice.belief * ranker.trusted(trust_features(document, scene)), 3)
    return MainPlace(**values, toponym=scene.mention)


def choose(document: Document, scenes: list[Scene], ranker: SceneRanker) -> Choice | None:
    """The likeliest of the scenes. Mentions of one point count together."""
    if not scenes:
        return _dateline(document, 1.0)
    answers = [null_features(document, scenes), *(scene.features for scene in scenes)]
    no_scene, *beliefs = ranker.beliefs(answers)
    if no_scene > _NO_SCENE:
        return _dateline(document, no_scene)
    totals = dict.fromkeys((scene.point for scene in scenes), 0.0)
    for scene, belief in zip(scenes, beliefs, strict=True):
        totals[scene.point] += belief
    best = scenes[max(range(len(scenes)), key=lambda at: (totals[scenes[at].point], beliefs[at]))]
    near = (total for point, total in totals.items() if distance_km(*point, *best.point) <= NEAR_KM)
    return Choice(best, min(sum(near), 1.0))


def trust_features(document: Document, scene: Scene) -> dict[str, float]:
    """What bears on whether the scene's point is near the true one, by name."""
    toponym, place = document.toponyms[scene.mention], scene.place
    score = min(max(place.score, 0.01), 0.99)
    features = {
        "bias": 1.0,
        f"precision={place.precision}": 1.0,
        f"form={form_of(document.text)}": 1.0,
        f"match={place.match}": 1.0,
        "log_odds" if level_of(place) < 2 else "log_odds.wide": math.log(score / (1 - score)),
    }
    if level_of(place) >= 2:
        features[f"size&{place.precision}"] = math.log10(place.population or 1e6) - 6
    if toponym.dateline:
        features["dateline"] = 1.0
    if toponym.offset:
        features["offset.100_km"] = toponym.offset.km / 100
    if len(document.toponyms) == 1:
        features["alone"] = 1.0
    return features


def _dateline(document: Document, belief: float) -> Choice | None:
    filed = (at for at, toponym in enumerate(document.toponyms) if toponym.dateline)
    scene = next(filter(None, (scene_of(document, at) for at in filed)), None)
    return Choice(scene, belief) if scene else None
