"""How a name belongs to a place, and the words that say what kind of place it is."""

from enum import IntEnum

# The languages that a gazetteer may mark a name with. Each is stored as a bit: only add at the end.
LANGUAGES = ("es", "fr", "de", "pt", "it", "nl", "ru", "uk", "ar", "zh")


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
    return 1 << LANGUAGES.index(language) if language in LANGUAGES else 0


# The words that GeoNames's English names of units and features begin or end with.
_GENERIC_WORDS = """
    state province county counties parish district region governorate oblast prefecture
    department municipality division territory canton shire krai regency emirate voivodeship
    city town village township borough hamlet capital port suburb
    river lake mountains mount island islands sea ocean desert peninsula
"""
_GENERICS = frozenset(_GENERIC_WORDS.split())


def without_generic(words: list[str]) -> list[str]:
    """ "Kent" of the folded words of "Kent County" or "County of Kent"; else the same words."""
    if len(words) > 1 and words[-1] in _GENERICS:
        return words[:-1]
    if len(words) > 1 and words[0] in _GENERICS:
        return words[2 if words[1] == "of" and words[2:] else 1 :]
    return words
