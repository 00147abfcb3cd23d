"""Chooses where the thing reported happened, from a document's text and toponyms alone."""

from typing import NamedTuple

from geometo.events.features import answer_features, trust_features
from geometo.events.ranker import SceneRanker
from geometo.events.scenes import Scene, dateline_scene, find_scenes, holds, level_of
from geometo.events.wording import Wording
from geometo.gazetteer.areas import NEAR_KM, distance_km
from geometo.records import Document, MainPlace, place_values

# The text is held not to say where, once that is believed so firmly.
_NO_SCENE = 0.6
# A place inside the likeliest one is the better answer, if it is believed this much as firmly.
_FINER_SHARE = 0.3


class Choice(NamedTuple):
    """`belief` is the probability that the text means this scene, or one within 161 km of it."""

    scene: Scene
    belief: float


def main_place(document: Document, wording: Wording, ranker: SceneRanker) -> MainPlace | None:
    """The scene; failing that, the dateline; failing that, None."""
    choice = choose(document, wording, ranker)
    if choice is None:
        return None
    scene = choice.scene
    main = MainPlace(*place_values(scene.place), toponym=scene.mention)
    main.lat, main.lon = scene.point
    main.score = round(choice.belief * ranker.trusted(trust_features(document, scene)), 3)
    return main


def choose(document: Document, wording: Wording, ranker: SceneRanker) -> Choice | None:
    """The likeliest scene. Mentions of one point count together."""
    scenes = find_scenes(document, wording)
    no_scene, *beliefs = (
        ranker.beliefs(answer_features(document, scenes, wording)) if scenes else [1.0]
    )
    if no_scene > _NO_SCENE:
        filed = dateline_scene(document)
        return Choice(filed, no_scene) if filed else None
    totals = dict.fromkeys((scene.point for scene in scenes), 0.0)
    for scene, belief in zip(scenes, beliefs, strict=True):
        totals[scene.point] += belief
    order = sorted(range(len(scenes)), key=lambda at: (-totals[scenes[at].point], -beliefs[at]))
    best, *others = (scenes[at] for at in order)
    enough = _FINER_SHARE * totals[best.point]
    for other in others:
        if (
            totals[other.point] >= enough
            and level_of(best.place)
            and holds(best.place, other.place)
        ):
            best = other
    belief = totals.pop(best.point) + sum(
        total for point, total in totals.items() if distance_km(*point, *best.point) <= NEAR_KM
    )
    return Choice(_as_capital(document, best, wording), min(belief, 1.0))


def _as_capital(document: Document, scene: Scene, wording: Wording) -> Scene:
    """Under the dateline KABUL, "in the Afghan capital" is Kabul, and not all Afghanistan."""
    end = document.toponyms[scene.mention].end_char
    if scene.place.precision == "country" and wording.is_before_capital(document.text, end):
        filed = dateline_scene(document)
        if filed and filed.place.feature_code == "PPLC" and holds(scene.place, filed.place):
            return filed
    return scene
