"""How a name belongs to a place, and the words that say what kind of place it is."""

from enum import IntEnum

from geometo.lang import MULTILINGUAL
from geometo.lang.en.names import GENERICS, OF

# These begin the part of a town's name that only tells it from its namesakes.
_SITUATION = "on upon under super in sur sous en am im bei aan op sul nad pod"
_SITUATION_WORDS = frozenset(_SITUATION.split())


class Match(IntEnum):
    """How a name belongs to a place, the closest first. The last three are never stored."""

    NAME = 0
    SHORT = 1
    ABBREVIATION = 2
    DEMONYM = 3
    # Another name that is or was usual in the text's language: Lyons, Calcutta, Firenze.
    KNOWN = 4
    ALTERNATE = 5
    # A name in a language other than the text's: Londres, in English.
    FOREIGN = 6
    WITHOUT_GENERIC = 7
    PART_OF = 8
    FUZZY = 9


def language_bit(language: str) -> int:
    """What marks a stored name as one in that language; 0 for English, and any that we lack."""
    return 1 << MULTILINGUAL.index(language) if language in MULTILINGUAL else 0


def without_generic(words: list[str]) -> list[str]:
    """ "Kent" of the folded words of "Kent County" or "County of Kent"; else the same words."""
    if len(words) > 1 and words[-1] in GENERICS:
        return words[:-1]
    if len(words) > 1 and words[0] in GENERICS:
        return words[2 if words[1] == OF and words[2:] else 1 :]
    return words


def without_situation(words: list[str]) -> list[str]:
    """ "Henley" of the folded words of "Henley-on-Thames"; else the same words."""
    for at in range(1, len(words) - 1):
        if words[at] in _SITUATION_WORDS and words[at - 1] not in GENERICS:
            return words[:at]
    return words
