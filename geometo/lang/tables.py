"""Short ways to write a language's tables of numbers, units and directions.

Entries have commas between them, and the spellings of one entry have slashes.
"""

from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")

_NUMBERS = (*range(1, 13), 15, *range(20, 101, 10))
_KILOMETRES = (1, 0.001, 1.609344, 1.852)
_BEARINGS = range(0, 360, 45)


def numbers(words: str) -> dict[str, float]:
    """From the words for one to twelve, fifteen, and the tens up to a hundred."""
    return _table(words, _NUMBERS)


def units(words: str) -> dict[str, float]:
    """From the words for kilometres, metres, miles and nautical miles."""
    return _table(words, _KILOMETRES)


def bearings(words: str) -> dict[str, float]:
    """From the eight points of the compass, clockwise from north."""
    return _table(words, _BEARINGS)


def hemispheres(words: str) -> dict[str, str]:
    """From the words for north, south, east and west. English's letters hold everywhere."""
    return _table("n,s,e,w", "NSEW") | _table(words, "NSEW")


def _table(words: str, values: Iterable[T]) -> dict[str, T]:
    entries = zip(words.split(","), values, strict=True)
    return {word.strip(): value for entry, value in entries for word in entry.split("/")}
