"""A text with chosen words in it, and the [[marks]] that choose them."""

import re
from collections.abc import Sequence
from itertools import accumulate, chain
from typing import NamedTuple

from geometo.records import Span
from geometo.text.sentences import word_ranges
from geometo.text.words import Sentence, split_words

_MARK = re.compile(r"\[\[([^\[\]]*)\]\]")


class Passage(NamedTuple):
    """Words, and the half-open ranges of them that are wanted."""

    words: tuple[str, ...]
    ranges: tuple[Span, ...]

    @classmethod
    def of(cls, text: str, spans: Sequence[Span]) -> "Passage":
        """Spans are in order. Words are cut at their ends, as some scripts have no spaces."""
        words: list[str] = []
        for end in (*chain(*spans), len(text)):
            # White space at a part's end is in no word yet, so the next part starts with it.
            words += split_words(text[sum(map(len, words)) : end])
        return cls(tuple(words), tuple(word_ranges(Sentence(0, words), spans)))

    @classmethod
    def of_parts(cls, parts: Sequence[str]) -> "Passage":
        """`parts` are context and chosen text in turn, as `re.split` gives them."""
        ends = list(accumulate(map(len, parts), initial=0))
        return cls.of("".join(parts), list(zip(ends[1::2], ends[2::2], strict=False)))


def marked_parts(text: str) -> list[str]:
    """For `Passage.of_parts`. Raises ValueError with the cause and the remedy."""
    parts: list[str] = _MARK.split(text)
    if any("[[" in part or "]]" in part for part in parts[::2]):
        raise ValueError("a mark is not closed, or lies inside another; write each as [[word]]")
    if not all(any(map(str.isalnum, part)) for part in parts[1::2]):
        raise ValueError("a mark holds no word; write each as [[word]]")
    return parts


def marked_texts(text: str, other: str | None) -> list[list[str]]:
    """The parts of one or two texts, which mark a pair of words or the same pair twice."""
    texts = [marked_parts(one) for one in ([text, other] if other else [text])]
    counts = [len(parts) // 2 for parts in texts]
    if counts not in ([2], [1, 1], [2, 2]):
        raise ValueError(
            f"found {' and '.join(map(str, counts))} [[marked]] words; mark two in the text, "
            "or one or two in both the text and `other`"
        )
    return texts


def example_passage(text: str) -> Passage:
    """Raises ValueError with the cause and the remedy."""
    if len(parts := marked_parts(text)) == 1:
        raise ValueError('mark the name in each example, as in "[[Brazil]] won 2-0"')
    return Passage.of_parts(parts)
