"""Folds the spellings of a name to one key.

Stored keys depend on it: see `gazetteer.store.FORMAT`. The wheel's build hook runs this module, so
it and its imports use the standard library alone.
"""

import re
import unicodedata
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

from geometo.lang.en.names import ARTICLE, COMPASS, SPELT_OUT

# Two lines of the same length: traditional Chinese characters, and their simplified forms.
HANZI = Path(__file__).parent.parent / "data" / "hanzi.txt"

_LATIN = {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "æ": "ae", "œ": "oe", "ı": "i"}
_LATIN |= {"ħ": "h", "ə": "a"}
# Writers differ on these Arabic letters, and Persian and Urdu keyboards have their own.
_ARABIC = dict.fromkeys("ىیېے", "ي") | dict.fromkeys("ةۀہھ", "ه") | {"ک": "ك", "ٱ": "ا"}
# Accents, Hebrew points, Arabic vowel marks and the tatweel, which most writers leave out.
_OPTIONAL = [*range(0x300, 0x370), *range(0x591, 0x5BE), *range(0x64B, 0x660), 0x640, 0x670]
_LETTERS = str.maketrans(
    _LATIN
    | _ARABIC
    | {"ґ": "г"}
    | dict.fromkeys("ʻʼʾʿ\u00ad\u200b\u200c\u200d\u2060\ufeff")
    | dict.fromkeys(map(chr, _OPTIONAL))
    | dict.fromkeys("\u093c\u09bc\u0a3c\u0abc\u0b3c\u0cbc")  # The nukta.
)
# The vowel signs of the Indic and Southeast Asian scripts, and kana's voicing, are spelling.
SIGNS = "".join(
    sign
    for sign in map(chr, [*range(0x900, 0x10A0), *range(0x1780, 0x1800), 0x3099, 0x309A])
    if unicodedata.category(sign).startswith("M")
)
_WORDS = re.compile(r"[^\W_]+|&")
_WORDS_WITH_SIGNS = rf"(?:[^\W_]|[{SIGNS}])+|&"
# Ukrainian is often typed with a Latin i.
_LATIN_I = r"(?<=[а-яє])i|i(?=[а-яє])"
_CYRILLIC_FROM, _SIGNS_FROM, _HANZI_FROM = "\u0400", "\u0900", "\u3400"


def folded_words(name: str) -> list[str]:
    """The words of a name in their one spelling, with short forms such as "St." spelt out."""
    name = name.casefold().replace("'", "").replace("’", "").replace("‘", "")
    words = _WORDS.findall(name) if name.isascii() else _words_in_any_script(name)
    if len(words) > 1 and words[0] == ARTICLE:
        del words[0]
    if len(words) < 2 or max(map(len, words)) < 3:  # "U.S.", "N.Y."
        return words
    spelt: list[str] = []
    for single, run in groupby(words, lambda word: len(word) == 1 and word.isalpha()):
        some = list(run)
        # The S of "U.S. Virgin Islands" is no point of the compass.
        initials = single and not {*some} <= COMPASS
        spelt += some if initials else [SPELT_OUT.get(word, word) for word in some]
    return spelt


@lru_cache(maxsize=256)
def key(name: str) -> str:
    """Without case, accents, spaces or punctuation, so "St. Paul" is "saintpaul"."""
    return "".join(folded_words(name))


def _words_in_any_script(name: str) -> list[str]:
    name = unicodedata.normalize("NFKD", name).translate(_LETTERS)
    last = max(name, default="")
    if last >= _CYRILLIC_FROM:
        name = re.sub(_LATIN_I, "і", name)
    if last >= _HANZI_FROM:
        name = name.translate(_simplified())
    return re.findall(_WORDS_WITH_SIGNS if last >= _SIGNS_FROM else _WORDS, name)


@cache
def _simplified() -> dict[int, int]:
    traditional, simplified = HANZI.read_text(encoding="utf-8").split()
    return str.maketrans(traditional, simplified)
