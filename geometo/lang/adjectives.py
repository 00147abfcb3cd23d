"""From the adjective of a place, in any of its forms, to the place."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

_LONGEST_ENDING = 10
_SHORTEST_STEM = 3


@dataclass(frozen=True, eq=False)
class Adjectives:
    """Words are in small letters, with no accents.

    `irregular` lists stems, each with the English demonym under which the gazetteer has its place,
    as "aleman German, frances French". `inflection` is a pattern for what may follow such a stem.
    `regular` gives, for the pattern of an adjective's ending, the endings that the place's own name
    may have in its stead, with commas between them.
    """

    inflection: str
    irregular: str
    regular: Mapping[str, str]

    def demonyms(self, word: str) -> Iterator[str]:
        """The English demonym of an irregular adjective."""
        for stem, ending in _cuts(word):
            if stem in self._english and re.fullmatch(self.inflection, ending):
                yield self._english[stem]
                return

    def homelands(self, word: str) -> Iterator[str]:
        """The names that a regular adjective may be made from."""
        for stem, ending in _cuts(word):
            for pattern, replacements in self.regular.items():
                if len(stem) >= _SHORTEST_STEM and re.fullmatch(pattern, ending):
                    yield from (stem + other for other in replacements.split(","))

    @cached_property
    def _english(self) -> dict[str, str]:
        entries = (entry.split(maxsplit=1) for entry in self.irregular.split(","))
        return {_plain(stem): name for stems, name in entries for stem in stems.split("/")}


def _cuts(word: str) -> Iterator[tuple[str, str]]:
    """The word as a stem and an ending, the longest stem first."""
    word = _plain(word)
    for cut in range(len(word), max(len(word) - _LONGEST_ENDING - 1, 0), -1):
        yield word[:cut], word[cut:]


def _plain(word: str) -> str:
    """Й and ї are letters of their own, and keep their marks."""
    parts = (one if one in "йї" else unicodedata.normalize("NFD", one) for one in word.lower())
    return "".join(letter for letter in "".join(parts) if letter.isalpha())
