"""The learned part of the main place: a weight for each named feature."""

import math
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

import orjson

from geometo.errors import ModelError

FORMAT = 1
BUILT_IN_SCENE_RANKER = Path(__file__).parent.parent / "data" / "main_place.json"


class SceneRanker(NamedTuple):
    """`choice` says which answer is the scene, and `trust` whether its point is then right.

    A feature that has no weight counts for nothing.
    """

    choice: dict[str, float]
    trust: dict[str, float]
    trained_on: list[str]

    def beliefs(self, answers: Iterable[list[str]]) -> list[float]:
        """The probability of each answer, given the names of its features."""
        weight = self.choice.get
        scores = [sum(filter(None, map(weight, features))) for features in answers]
        top = max(scores)
        odds = [math.exp(score - top) for score in scores]
        total = sum(odds)
        return [one / total for one in odds]

    def trusted(self, features: Mapping[str, float]) -> float:
        """The probability that a scene's point is within 161 km, given its features' values."""
        score = sum(self.trust.get(name, 0) * value for name, value in features.items())
        return (1 + math.tanh(score / 2)) / 2

    def save(self, path: Path) -> None:
        """Writes JSON, with a line for each feature."""
        stored = {"format": FORMAT, **self._asdict()}
        path.write_bytes(orjson.dumps(stored, option=orjson.OPT_INDENT_2) + b"\n")

    @classmethod
    def load(cls, path: Path) -> "SceneRanker":
        """Raises ModelError if the file is no such ranker."""
        try:
            stored = orjson.loads(path.read_bytes())
            choice, trust = (
                {name: float(weight) for name, weight in stored[part].items()}
                for part in ("choice", "trust")
            )
            if stored["format"] > FORMAT:
                raise ModelError(f"{path}: made by a newer release; upgrade geometo")
            return cls(choice, trust, stored["trained_on"])
        except (OSError, ValueError, TypeError, LookupError, AttributeError) as error:
            raise ModelError(
                f"{path}: not a ranker of main places; make one with `geometo train main-place`"
            ) from error
