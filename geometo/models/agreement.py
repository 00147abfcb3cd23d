"""Settles a doubtful name by how the model took it elsewhere in the same document.

A name mostly keeps its meaning through a text: a surname stays a person, and a village a place.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from geometo.models.calibration import calibrated, log_odds, probability_of
from geometo.records import Toponym

# A mention this sure stands, so that a story about a Mr Jordan can still name the country.
_SURE = 0.99
# So many characters on each side count. In a book, a name far away may be another one.
_REACH = 5000
# The log-odds of a use of the name in which no toponym was found.
_PASSED_OVER = -4.0
_WEIGHT = 1.2


class Sighting(NamedTuple):
    """A toponym, with the model's raw probability that any of its words is part of one."""

    toponym: Toponym
    presence: float


def believed(text: str, sightings: Sequence[Sighting], line: Sequence[float]) -> list[Toponym]:
    """Those that are likelier than not, by the calibration `line`. They come in the text's order.

    Doubt about where a name ends ("Kagera Region") is no reason to lose it.
    """
    starts = [one.toponym.start_char for one in sightings]

    def other_odds(toponym: Toponym) -> Iterator[float]:
        left, right = max(toponym.start_char - _REACH, 0), toponym.end_char + _REACH
        name = toponym.text.casefold()
        for other, presence in sightings[bisect_left(starts, left) : bisect_left(starts, right)]:
            if other is not toponym and other.text.casefold() == name:
                yield log_odds(min(presence, _SURE))
        for start in _uses(toponym.text, text, left, right):
            before = bisect_right(starts, start) - 1
            if before < 0 or sightings[before].toponym.end_char <= start:
                yield _PASSED_OVER

    def belief(toponym: Toponym, presence: float) -> float:
        others = list(other_odds(toponym))
        odds = log_odds(presence) + _WEIGHT * sum(others) / (len(others) + 1)
        return calibrated(probability_of(odds), line)

    return [one.toponym for one in sightings if one.presence >= _SURE or belief(*one) >= 0.5]


def _uses(name: str, text: str, left: int, right: int) -> Iterator[int]:
    """Where the name stands as whole words."""
    while (start := text.find(name, left, right)) >= 0:
        left = start + len(name)
        if not (text[start - 1 : start].isalnum() or text[left : left + 1].isalnum()):
            yield start
