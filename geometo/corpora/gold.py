"""What a corpus says about a text."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from geometo.records import Reading, Span, reading_of


@dataclass(slots=True)
class GoldToponym:
    """A labelled mention; None where the corpus does not say. A type implies its reading."""

    start_char: int
    end_char: int
    type: str | None = None
    place_id: str | None = None
    lat: float | None = None
    lon: float | None = None
    reading: Reading | None = None

    def __post_init__(self) -> None:
        if self.type is not None:
            self.reading = reading_of(self.type)


@dataclass(slots=True)
class GoldDocument:
    """A labelled text. Inside `unlabelled` spans there may be toponyms that are not listed."""

    id: str
    text: str
    toponyms: list[GoldToponym] = field(default_factory=list)
    unlabelled: list[Span] = field(default_factory=list)
    language: str | None = None


ReadSplit = Callable[[Path | None, str], Iterable[GoldDocument]]


class Corpus(NamedTuple):
    """`scored` corpora have `dev` and `test` splits, which all training text is kept clear of."""

    read: ReadSplit
    credit: str
    licence: str
    scored: bool = False
    # Types of its own, for a classifier to learn in place of literal and metonym.
    labels: tuple[str, ...] = ()
    # Its spans are phrases, so a toponym that overlaps one has found it.
    by_overlap: bool = False
    has_events: bool = False

    @property
    def held_out(self) -> bool:
        """Whether any figure is reported on it: for its toponyms, or for its events' places."""
        return self.scored or self.has_events


_NO_SPACE_BEFORE = {*".,;:!?%)]", "'s", "'", "n't", "'re", "'ve", "'ll", "'m", "'d", "..."}
_NO_SPACE_AFTER = {*"([$#@"}


def join_tokens(tokens: list[str]) -> tuple[str, list[Span]]:
    """A tokenised sentence as it would be typed, and the span of each token."""
    text, spans, previous = "", [], "("
    for token in tokens:
        if token not in _NO_SPACE_BEFORE and previous not in _NO_SPACE_AFTER:
            text += " "
        spans.append((len(text), len(text) + len(token)))
        text += token
        previous = token
    return text, spans
