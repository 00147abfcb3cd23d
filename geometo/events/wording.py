"""The words around a mention, as named features: "taken to a hospital in" is no scene."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache

from geometo.lang.events import EventRules

_WORD = re.compile(r"['’]s\b|\w+|[^\w\s]|\n(?=\s*\n)")
_STOPS = frozenset(".!?。！？\n")
_NAME, _NUMBER, _EDGE = "<name>", "<number>", "<edge>"
# How many characters are read on each side.
_BEFORE, _AFTER = 80, 50
# What may stand between two names of one address, and what describes the name after it.
_LINKING = frozenset(
    [*",()/-–", "in", "of", "the", "and", "possessive", "part", "town", "district", "capital"]
)
_DESCRIBING = frozenset(["the", "a", "-", "possessive", "part", "town", "district", _NAME])
_LONGEST_LINK = 50


class Wording:
    """Reads a language's words as their classes of cue, or else as themselves in small letters."""

    def __init__(self, rules: EventRules) -> None:
        self._classes = {word: name for name, words in rules.cues.items() for word in words.split()}
        self._word = _WORD if rules.spaced else _unspaced_words(self._classes)
        self._names = frozenset(rules.cues)
        self._cached_link = lru_cache(maxsize=1024)(self._link)
        self._read = lru_cache(maxsize=16384)(self._class_of)

    def words(self, text: str) -> list[str]:
        """A name or a number that is no cue stands only for its kind."""
        return list(map(self._read, self._word.findall(text)))

    def link(self, gap: str) -> tuple[str, ...] | None:
        """The words between two names, if they could be parts of one address or list."""
        return self._cached_link(gap) if len(gap) <= _LONGEST_LINK else None

    def cues(self, prefix: str, text: str) -> list[str]:
        """A feature for each class of cue in the text."""
        return [f"{prefix}={cue}" for cue in self._cues(self.words(text))]

    def is_before_capital(self, text: str, end: int) -> bool:
        """Whether the name that ends there is followed by "capital" or "'s capital"."""
        words = self.words(text[end : end + _AFTER])
        return words[:1] == ["capital"] or words[:2] == ["possessive", "capital"]

    def before(self, text: str, start: int) -> list[str]:
        """Features of the words that lead up to a position, within its sentence."""
        words = self.words(text[max(start - _BEFORE, 0) : start])[::-1]
        words = _to_stop(words if start <= _BEFORE else words[:-1])
        first, second, third = (*words, _EDGE, _EDGE, _EDGE)[:3]
        governor, head, further = (*_past_description(words), _EDGE, _EDGE, _EDGE)[:3]
        return [
            f"before={first}",
            f"before={second} {first}",
            f"before={third} {second} {first}",
            f"before.governor={governor}",
            f"before.governor={head} {governor}",
            f"before.head={head}",
            f"before.head={further} _ {governor}",
            *[f"before.cue={cue} .. {governor}" for cue in self._cues(words[:7])],
            *[f"before.cue={cue}" for cue in self._cues(words)],
        ]

    def after(self, text: str, end: int) -> list[str]:
        """Features of the words that follow a position, within its sentence."""
        words = _to_stop(self.words(text[end : end + _AFTER]))
        first, second = (*words, _EDGE, _EDGE)[:2]
        cues = (f"after.cue={cue}" for cue in self._cues(words[:6]))
        return [f"after={first}", f"after={first} {second}", *cues]

    def _class_of(self, word: str) -> str:
        if name := self._classes.get(word.lower()):
            return name
        if word[0].isupper():
            return _NAME
        return _NUMBER if word[0].isdigit() else word

    def _link(self, gap: str) -> tuple[str, ...] | None:
        words = self.words(gap)
        return tuple(words) if _LINKING.issuperset(words) else None

    def _cues(self, words: list[str]) -> list[str]:
        # Sorted, so that weights are always added in one order.
        return sorted(self._names.intersection(words))


@cache
def wording_of(rules: EventRules) -> Wording:
    """One reader for each language."""
    return Wording(rules)


def _unspaced_words(cues: Iterable[str]) -> re.Pattern[str]:
    """With no spaces to go by, a word is a cue, a number or a single character."""
    return re.compile("|".join([*sorted(cues, key=len, reverse=True), r"\d+|\S"]))


def _to_stop(words: list[str]) -> list[str]:
    if _STOPS.isdisjoint(words):
        return words
    return words[: next(at for at, word in enumerate(words) if word in _STOPS)]


def _past_description(leftwards: list[str]) -> list[str]:
    """Skips "the remote Afghan town of", to reach the word that says what the place is to us."""
    at = 0
    if leftwards[:1] == ["of"] and leftwards[1:2] in (["town"], ["district"], ["capital"]):
        at = next((at for at, word in enumerate(leftwards[:7]) if word in ("the", "a")), 2)
    while at < len(leftwards) and leftwards[at] in _DESCRIBING:
        at += 1
    return leftwards[at:]
