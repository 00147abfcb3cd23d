"""What shows that a line of plain text goes on in the next."""

from dataclasses import dataclass


@dataclass(frozen=True)
class WrappingRules:
    """`open_words` are those that no sentence or headline ends in."""

    open_words: tuple[str, ...]
