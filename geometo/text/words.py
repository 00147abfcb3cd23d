"""Cuts text into words, the unit that is tagged, so that a span never ends inside one."""

import html
import re
import unicodedata
from dataclasses import dataclass
from itertools import accumulate, pairwise

from geometo.lang.en.text import RULES as ENGLISH
from geometo.records import Span
from geometo.text.tags import without_tags

_INVISIBLE = "\u00ad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff"
# Arabic's vowel signs, which most writers leave out, and the stroke that stretches a word.
_ARABIC_SIGNS = "\u064b-\u065f\u0670\u0640"
_MARKS = f"\u0300-\u036f\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff{_ARABIC_SIGNS}"
# Chinese is written without spaces, so each of its characters counts as a word.
_HAN = "\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
_LETTER = rf"[^\W_{_HAN}]"
# The apostrophe in "Слов'янськ" is a letter.
_UKRAINIAN_APOSTROPHE = "['’](?=[яюєїЯЮЄЇ])"
# "Man-\nchester" is one word, but "Paris-\nbased" keeps its hyphen.
_BROKEN = r"[-\u00ad][ \t]{0,8}(?:\r\n?|[\n\u2028])[ \t]{0,16}"
_REJOINED = rf"{_BROKEN}(?=[a-z]{{2}})(?!(?:{'|'.join(ENGLISH.hyphenated.split())})\b)"
# Feeds leave HTML's entities in their text: "S&atilde;o" and "M&#225;laga" are words.
_ESCAPED_LETTER = (
    r"&(?:[A-Za-z]{1,2}(?:acute|grave|circ|tilde|uml|cedil|ring|slash|caron|lig)"
    r"|#(?:19[2-9]|[2-5]\d\d|1[0-2]\d\d)|#[xX](?:00)?(?:[C-Fc-f]|0?[14][\dA-Fa-f])[\dA-Fa-f]);"
)
_ENTITY = r"&(?:amp|quot|apos|[lr][sd]quo|[mn]dash|#\d{2,5}|#[xX][\dA-Fa-f]{2,4});"
_INSIDE_WORD = (
    rf"{_REJOINED}|{_ESCAPED_LETTER}|[{_MARKS}{_INVISIBLE}]{{1,8}}|{_UKRAINIAN_APOSTROPHE}"
)
_LETTERS = (
    rf"(?:{_LETTER}{{1,64}}+|(?={_ESCAPED_LETTER}))(?:(?:{_INSIDE_WORD}){_LETTER}{{0,64}}+){{0,16}}"
)
_CLITIC = rf"['’](?i:{'|'.join(ENGLISH.clitics.split())})\b"
# Most words are as simple as this, and are spared the other tests.
_COMMON = r" [a-zA-Z]{1,64}+(?=[ ,.])"
_WORD = re.compile(
    rf"({_COMMON}|[\s{_INVISIBLE}]*+(?:{_LETTERS}|{_CLITIC}|{_ENTITY}|.))|[\s{_INVISIBLE}]++"
)

_NOISE = re.compile(rf"{_BROKEN}|[\s{_INVISIBLE}{_ARABIC_SIGNS}\ud800-\udfff]")
_BLANK = re.compile(rf"[\s{_INVISIBLE}]*")
_PLAIN_QUOTES = str.maketrans("‘’“”", "''\"\"")


@dataclass(slots=True)
class Sentence:
    """Words, each with the white space before it, which joined give the text from `offset` on."""

    offset: int
    words: list[str]

    def char_spans(self, ranges: list[Span]) -> list[Span]:
        """The characters that each half-open range of words covers."""
        ends = list(accumulate(map(len, self.words), initial=self.offset))
        return [(ends[first] + _indent(self.words[first]), ends[last]) for first, last in ranges]

    def word_spans(self) -> list[Span]:
        """Each word's characters in the document."""
        return self.char_spans(list(pairwise(range(len(self.words) + 1))))


def split_words(text: str) -> list[str]:
    """Each word with the white space before it. White space at the end belongs to none."""
    words: list[str] = _WORD.findall(text)
    return words if not words or words[-1] else words[:-1]


def _indent(word: str) -> int:
    blank = _BLANK.match(word)
    return blank.end() if blank else 0


def spelling(word: str) -> str:
    """The word without what differs between copies of one text: spacing, quote style, NFD."""
    if (bare := word.lstrip()).isascii() and bare.isalnum():
        return bare
    if "&" in word:
        word = html.unescape(word)
    return unicodedata.normalize("NFKC", _NOISE.sub("", word)).translate(_PLAIN_QUOTES)


def plain_name(text: str) -> str:
    """A toponym as it would be typed on one line."""
    text = without_tags(text)
    if text.isascii() and text.isprintable() and ";" not in text:
        return " ".join(text.split())
    words = (" " * word[0].isspace() + spelling(word) for word in split_words(text))
    return "".join(words).strip().replace("- ", "-")
