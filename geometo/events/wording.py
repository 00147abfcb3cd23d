"""The words around a mention, as named features: "taken to a hospital in" is no scene."""

import re
from functools import cache

from geometo.lang.events import EventRules

_WORD = re.compile(r"['’]s\b|\w+|[^\w\s]|\n(?=\s*\n)")
_STOPS = frozenset(".!?\n")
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
        self._names = frozenset(rules.cues)

    def words(self, text: str) -> list[str]:
        """A name or a number that is no cue stands only for its kind."""
        classes = self._classes
        return [classes.get(word.lower()) or _plain(word) for word in _WORD.findall(text)]

    def link(self, gap: str) -> list[str] | None:
        """The words between two names, if they could be parts of one address or list."""
        if len(gap) > _LONGEST_LINK:
            return None
        words = self.words(gap)
        return words if _LINKING.issuperset(words) else None

    def before(self, text: str, start: int, prefix: str = "before") -> list[str]:
        """Features of the words that lead up to a position, within its sentence."""
        words = self.words(text[max(start - _BEFORE, 0) : start])[::-1]
        words = _to_stop(words if start <= _BEFORE else words[:-1])
        first, second, third = (*words, _EDGE, _EDGE, _EDGE)[:3]
        governor, head, further = (*_past_description(words), _EDGE, _EDGE, _EDGE)[:3]
        return [
            f"{prefix}={first}",
            f"{prefix}={second} {first}",
            f"{prefix}={third} {second} {first}",
            f"{prefix}.governor={governor}",
            f"{prefix}.governor={head} {governor}",
            f"{prefix}.head={head}",
            f"{prefix}.head={further} _ {governor}",
            *(f"{prefix}.cue={cue} .. {governor}" for cue in self._cues(words[:7])),
            *(f"{prefix}.cue={cue}" for cue in self._cues(words)),
        ]

    def after(self, text: str, end: int) -> list[str]:
        """Features of the words that follow a position, within its sentence."""
        words = _to_stop(self.words(text[end : end + _AFTER]))
        first, second = (*words, _EDGE, _EDGE)[:2]
        cues = (f"after.cue={cue}" for cue in self._cues(words[:6]))
        return [f"after={first}", f"after={first} {second}", *cues]

    def _cues(self, words: list[str]) -> list[str]:
        # Sorted, so that weights are always added in one order.
        return sorted(self._names.intersection(words))


@cache
def wording_of(rules: EventRules) -> Wording:
    """One reader for each language."""
    return Wording(rules)


def _plain(word: str) -> str:
    if word[0].isupper():
        return _NAME
    return _NUMBER if word[0].isdigit() else word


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
