"""What the similarity corpora say about two words in context."""

from collections.abc import Sequence
from typing import NamedTuple

from geometo.corpora.gold import join_tokens
from geometo.similarity.passages import Passage

# MISFIT is a synonym that does not suit the context, the third class of the substitution data.
DIFFERENT, SAME, MISFIT = range(3)


class Pair(NamedTuple):
    """Each passage has one range. `label` is a class, or a rating on the corpus's own scale."""

    first: Passage
    second: Passage
    label: float


def token_passage(tokens: Sequence[str], at: int) -> Passage:
    """A tokenised sentence as it would be typed, with one token chosen."""
    text, spans = join_tokens(list(tokens))
    return Passage.of(text, [spans[at]])


def lone_passage(phrase: str) -> Passage:
    """A word or phrase with no context."""
    return Passage.of(phrase, [(0, len(phrase))])
