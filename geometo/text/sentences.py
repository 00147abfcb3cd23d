"""Splits a text into sentences. A missed boundary costs little, so doubtful ones are left."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import cache

from geometo.lang import rules
from geometo.lang.text import TextRules
from geometo.records import Span
from geometo.text.tags import without_tags
from geometo.text.words import Sentence, split_words

_NEWLINE = r"(?:\r\n?+|[\n\x85\u2028])"
_BOUNDARY = re.compile(
    # One test of the first character is much quicker than trying each form.
    r"(?=[.!?…؟。！？\r\n\x85\u2028\f\u2029A-Z])(?:"
    r"""(?P<stop>[.!?…؟]["'’”»)\]]{0,3})(?=\s++["'‘“„«¿¡(\[]?[^\Wa-zа-яіїєґ_])"""
    r"|[。！？]++[”」』）]?"
    rf"|{_NEWLINE}[^\S\r\n]{{0,80}}{_NEWLINE}|[\f\u2029]"
    # A line of a few capitalised words is a heading or an item of a list, not wrapped prose.
    rf"|^[A-Z][\w'-]{{1,20}}+(?: [A-Z][\w'-]{{1,20}}+){{0,2}}(?={_NEWLINE}[A-Z]))",
    re.MULTILINE,
)
_LONGEST_ABBREVIATION = 6
# Text with no sentence ends is cut at a space, so that memory does not grow with its length.
_LONGEST = 20_000


def split_sentences(
    text: str, keep_whole: Sequence[Span] = (), language: str | None = None
) -> Iterator[Sentence]:
    """The sentences that hold a word. No boundary falls inside a span of `keep_whole`."""
    text = without_tags(text, keep_whole)
    protected = {at for start, end in keep_whole for at in range(start + 1, end)}
    start = 0
    for end in _boundaries(text, language):
        if end not in protected:
            if words := split_words(text[start:end]):
                yield Sentence(start, words)
            start = end


def _boundaries(text: str, language: str | None) -> Iterator[int]:
    start = 0
    for end in _sentence_ends(text, language):
        while end - start > _LONGEST:
            start = _forced_cut(text, start + _LONGEST)
            yield start
        yield (start := end)


def _sentence_ends(text: str, language: str | None) -> Iterator[int]:
    abbreviation = _abbreviation(rules("text", language))
    for match in _BOUNDARY.finditer(text):
        at = match.start()
        if match["stop"] != "." or not abbreviation.search(
            text, max(at - _LONGEST_ABBREVIATION, 0), at
        ):
            yield match.end()
    yield len(text)


@cache
def _abbreviation(language: TextRules) -> re.Pattern[str]:
    """Matches the end of a text after which a full stop ends no sentence."""
    words = language.abbreviations.split()
    if language.ordinal_stop:
        words.append(r"\d\d?")
    return re.compile(rf"\b(?:[A-Z][A-Za-z]{{0,2}}|[^\W\d_]|vs|(?i:{'|'.join(words)}))$")


_SAFE_CUT = re.compile(r"(?s:.*)(?:(?<=[a-z]) (?=[a-z]{4})|[,;](?= ))")
_ANY_CUT = re.compile(r"(?s:.*)\W")


def _forced_cut(text: str, limit: int) -> int:
    """The last place before `limit` that is unlikely to be inside a name."""
    found = _SAFE_CUT.match(text, limit - 1000, limit) or _ANY_CUT.match(text, limit - 1000, limit)
    return found.end() if found else limit


def word_ranges(sentence: Sentence, spans: Sequence[Span]) -> list[Span]:
    """The half-open range of words that each span of characters touches; it may be empty."""
    starts, ends = zip(*sentence.word_spans(), strict=True)
    return [(bisect_right(ends, start), bisect_left(starts, end)) for start, end in spans]


def sentences_with(
    text: str, spans: Sequence[Span], language: str | None = None
) -> Iterator[tuple[Sentence, list[Span]]]:
    """The sentences that hold a span's first visible character, each with those spans in order."""
    spans = sorted(spans)
    starts = [end - len(text[start:end].lstrip()) for start, end in spans]
    done = 0
    for sentence in split_sentences(text, spans, language) if spans else ():
        upto = bisect_left(starts, sentence.offset + sum(map(len, sentence.words)), done)
        if upto > done:
            yield sentence, spans[done:upto]
        done = upto
