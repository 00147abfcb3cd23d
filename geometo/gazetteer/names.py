"""Folds the spellings of a name to one key. Stored keys depend on it: see `store.FORMAT`."""

import re
import unicodedata
from enum import IntEnum
from itertools import groupby


class Match(IntEnum):
    """How a name belongs to a place, the closest first. The last three are never stored."""

    NAME = 0
    SHORT = 1
    ABBREVIATION = 2
    DEMONYM = 3
    ALTERNATE = 4
    WITHOUT_GENERIC = 5
    PART_OF = 6
    FUZZY = 7


_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "æ": "ae", "œ": "oe", "ı": "i", "ħ": "h"}
    | {"ə": "a"}
    | dict.fromkeys("ʻʼʾʿ\u00ad\u200b\u200c\u200d\u2060\ufeff")
    | dict.fromkeys(map(chr, range(0x300, 0x370)))
)
_WORDS = re.compile(r"[^\W_]+|&")
_SPELT_OUT = {
    "st": "saint",
    "ste": "sainte",
    "mt": "mount",
    "mts": "mountains",
    "ft": "fort",
    "pt": "point",
    "co": "county",
    "twp": "township",
    "&": "and",
    "n": "north",
    "s": "south",
    "e": "east",
    "w": "west",
}

# The words that say what kind of place a name is, by the kind that they suggest.
GENERICS = {
    "area": "state province county counties parish district region governorate oblast prefecture "
    "department municipality division territory canton shire krai regency emirate voivodeship",
    "town": "city town village township borough hamlet capital port suburb",
    "feature": "river lake mountains mount island islands sea ocean desert peninsula",
}
# The precisions that each kind suggests.
PRECISIONS_OF_KIND = {
    "area": ("admin1", "admin2"),
    "town": ("city",),
    "feature": ("region", "site"),
}
KIND_OF_GENERIC = {word: kind for kind, words in GENERICS.items() for word in words.split()}


def folded_words(name: str) -> list[str]:
    name = name.casefold()
    if not name.isascii():
        name = unicodedata.normalize("NFKD", name).translate(_LETTERS)
    words = _WORDS.findall(name.replace("'", "").replace("’", "").replace("‘", ""))
    if len(words) > 1 and words[0] == "the":
        del words[0]
    if len(words) < 2 or max(map(len, words)) < 3:  # "U.S.", "N.Y."
        return words
    spelt: list[str] = []
    for single, run in groupby(words, lambda word: len(word) == 1 and word.isalpha()):
        some = list(run)
        # The S of "U.S. Virgin Islands" is no point of the compass.
        initials = single and not {*some} <= {*"nsew"}
        spelt += some if initials else [_SPELT_OUT.get(word, word) for word in some]
    return spelt


def key(name: str) -> str:
    """Without case, accents, spaces or punctuation, so "St. Paul" is "saintpaul"."""
    return "".join(folded_words(name))


def without_generic(words: list[str]) -> tuple[list[str], str | None]:
    """ "Kent" of "Kent County" or "County of Kent", and the kind of place; else the same words."""
    if len(words) > 1 and words[-1] in KIND_OF_GENERIC:
        return words[:-1], KIND_OF_GENERIC[words[-1]]
    if len(words) > 1 and words[0] in KIND_OF_GENERIC:
        return words[2 if words[1] == "of" and words[2:] else 1 :], KIND_OF_GENERIC[words[0]]
    return words, None
