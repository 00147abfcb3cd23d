"""Mends the edges of detected toponyms in other languages than English, by the names of places.

Without capitals or spaces, only a gazetteer can tell where a name ends: بحلب is "in Aleppo", and
中国青海省 two toponyms. The built-in one decides, so that spans are the same with any other, or
with none.
"""

import re
from collections.abc import Container
from dataclasses import replace
from functools import cache, lru_cache

from geometo.gazetteer.entries import Entry
from geometo.gazetteer.names import Match
from geometo.gazetteer.store import BUILT_IN, Gazetteer
from geometo.lang import MULTILINGUAL, rules
from geometo.lang.text import particle_lengths
from geometo.records import Document, Span, Toponym
from geometo.resolution.candidates import Finder, Found
from geometo.resolution.translations import KNOWN_ABROAD, WELL_KNOWN
from geometo.text.words import plain_name

# How much better known than a place with the whole word for its name the shorter one must be.
_LEAD = 1.5
_UNKNOWN = -9.0
_SEAM = re.compile(r"\s*[/–-]\s*|\s+")
_LINE = re.compile(r"\S(?:.*\S)?")
_NEXT_WORD = re.compile(r"[ -]\w+")
# How many words a name may lack at one end, and how many characters where there are no spaces.
_MOST_WORDS, _MOST_CHARACTERS = 2, 3
_REACH = 40
# An article or a preposition that is this short makes other names by chance: a Roma, Aroma.
_SHORT_WORD = 2
# So few letters are the name of some village or other.
_SHORT_NAME = 3
_LONGEST_NAME = 40


def mend_spans(document: Document, own_names: Container[str] = ()) -> None:
    """Completes, divides and trims the toponyms. Each part keeps the reading of the whole.

    One of the user's `own_names` stays as it is.
    """
    if document.detected_language not in MULTILINGUAL:
        return
    mender, text = _mender(document.detected_language), document.text
    mended: list[Toponym] = []
    for toponym in document.toponyms:
        taken = mended[-1].end_char if mended else 0
        if toponym.end_char <= taken:
            continue
        if toponym.text in own_names and toponym.start_char >= taken:
            mended.append(toponym)
            continue
        start, end = mender.completed(text, max(toponym.start_char, taken), toponym.end_char, taken)
        for first, last in mender.parts(text[start:end]):
            first, last = start + first, start + last
            if (first, last) == (toponym.start_char, toponym.end_char):
                mended.append(toponym)
            else:
                mended.append(
                    replace(toponym, text=text[first:last], start_char=first, end_char=last)
                )
    document.toponyms = mended


class _Mender:
    def __init__(self, language: str) -> None:
        self._finder = Finder([Gazetteer(BUILT_IN)], language)
        self._rules, self._text_rules = self._finder.words.rules, rules("text", language)
        self.parts = lru_cache(maxsize=8192)(self._parts)

    def completed(self, text: str, start: int, end: int, earliest: int) -> Span:
        """The span of a well-known name of which this is only a piece: "Baton", or 俄罗."""
        own = self._finder.plainly(plain_name(text[start:end]))
        starts, ends = self._wider_edges(text, start, end, earliest)
        spans = [(first, end) for first in starts] + [(start, last) for last in ends]
        if not own.entries:
            spans += [(first, last) for first in starts for last in ends]
        for first, last in sorted(spans, key=lambda span: span[0] - span[1]):
            place = _meant(self._finder.exact(text[first:last]))
            if place and place.prominence >= KNOWN_ABROAD and not _is_among(place, own):
                return first, last
        return start, end

    def _wider_edges(
        self, text: str, start: int, end: int, earliest: int
    ) -> tuple[list[int], list[int]]:
        before, after = text[max(start - _REACH, earliest) : start][::-1], text[end : end + _REACH]
        if self._rules.spaced:
            left = [n for n in _word_ends(before) if not before[n - 1].islower()]
            return [start - n for n in left], [end + n for n in _word_ends(after)]
        lengths = range(1, _MOST_CHARACTERS + 1)
        return (
            [start - n for n in lengths if before[:n].isalpha() and n <= len(before)],
            [end + n for n in lengths if after[:n].isalpha() and n <= len(after)],
        )

    def _parts(self, name: str) -> list[Span]:
        """The toponyms in a span, as offsets into it."""
        parts = [(0, len(name))]
        if len(name) <= _LONGEST_NAME and not self._finder.plainly(plain_name(name)).entries:
            divide = self._two_names if self._rules.spaced else self._large_to_small
            parts = self._named_lines(name) or divide(name) or parts
        return [(start + self._particles(name[start:end]), end) for start, end in parts]

    def _named_lines(self, name: str) -> list[Span]:
        """A headline has no full stop, so its last name may run on into the next line."""
        lines = _LINE.finditer(name)
        return [line.span() for line in lines if self._prominence(line[0]) >= KNOWN_ABROAD]

    def _two_names(self, name: str) -> list[Span]:
        for seam in _SEAM.finditer(name):
            halves = name[: seam.start()], name[seam.end() :]
            is_described = any(map(self._finder.words.without_generic, halves))
            if not is_described and min(map(self._prominence, halves)) >= WELL_KNOWN:
                return [(0, seam.start()), (seam.end(), len(name))]
        return []

    def _large_to_small(self, name: str) -> list[Span]:
        """An address with no spaces, or countries by a character each, as in 中朝."""
        if all(self._is_country(letter) for letter in name):
            return [(at, at + 1) for at in range(len(name))]
        for cut in range(len(name) - 1, 1, -1):
            outer, rest = _meant(self._finder.exact(name[:cut])), name[cut:].lstrip()
            if outer is None or outer.prominence < KNOWN_ABROAD or name[:cut].isascii():
                continue
            if re.match(self._rules.streets, rest):
                break
            at = len(name) - len(rest)
            is_named = len(rest) > 1 and self._finder.inside(rest, (outer,), respell=False).entries
            if is_named or self._is_plainly_a_place(name[:cut], outer):
                inner = self.parts(rest) if is_named or self._may_be_name(rest) else []
                return [(0, cut), *((at + start, at + end) for start, end in inner)]
        return []

    def _is_plainly_a_place(self, name: str, place: Entry) -> bool:
        """Many foreign names begin as short ones do: 马里 is Mali, and 马里乌波尔 Mariupol."""
        if self._finder.words.without_generic(name):
            return True
        is_distinct = len(name) > 2 or place.country in self._rules.countries.split()
        is_distinct = is_distinct or (place.precision == "country" and self._is_country(name[0]))
        return is_distinct and place.prominence >= WELL_KNOWN

    def _may_be_name(self, rest: str) -> bool:
        """Two characters with no generic word are a common noun, such as 公园, a park."""
        words = self._finder.words
        return not words.is_direction(rest) and (len(rest) > 2 or bool(words.without_generic(rest)))

    def _is_country(self, letter: str) -> bool:
        return self._finder.plainly(letter).matches[:1] == (Match.DEMONYM,)

    def _particles(self, name: str) -> int:
        """How many of its first letters are "and", "in" or "to"."""
        lengths = particle_lengths(name, self._text_rules)
        whole = self._exact_prominence(name) if lengths else 0
        for length in lengths:
            needed = KNOWN_ABROAD if len(name) - length <= _SHORT_NAME else _UNKNOWN
            if self._exact_prominence(name[length:]) > max(whole + _LEAD, needed):
                return length
        # Few long names begin with a particle's letter and then the article's.
        article = self._text_rules.article
        with_article = (n for n in lengths if re.match(rf"{article}\w{{3}}", name[n:]))
        return next(with_article, 0) if whole == _UNKNOWN else 0

    def _exact_prominence(self, name: str) -> float:
        return max((one.prominence for one in self._finder.exact(name).entries), default=_UNKNOWN)

    def _prominence(self, name: str) -> float:
        place = _meant(self._finder.plainly(name))
        return place.prominence if place else _UNKNOWN


def _meant(found: Found) -> Entry | None:
    """The most prominent place whose own name this is."""
    pairs = zip(found.entries, found.matches, strict=True)
    return next((e for e, how in pairs if how <= Match.KNOWN and how != Match.ABBREVIATION), None)


def _is_among(place: Entry, found: Found) -> bool:
    return any(one.id == place.id for one in found.entries)


def _word_ends(text: str) -> list[int]:
    """Where each of the first few words ends, unless it is a short one."""
    ends, at = [], 0
    for _ in range(_MOST_WORDS):
        if word := _NEXT_WORD.match(text, at):
            at = word.end()
            if len(word[0]) - 1 > _SHORT_WORD:
                ends.append(at)
    return ends


@cache
def _mender(language: str) -> _Mender:
    return _Mender(language)
