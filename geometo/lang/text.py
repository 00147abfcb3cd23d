"""What the cutting of text into sentences and words must know of a language."""

from dataclasses import dataclass


@dataclass(frozen=True)
class TextRules:
    """Words are in small letters, with spaces between them.

    `abbreviations` end no sentence, though a full stop follows. `clitics` are words of their own
    after an apostrophe. `hyphenated` keep the hyphen before them when it ends a line. With
    `ordinal_stop`, a full stop after a small number makes it an ordinal, as in "3. Mai".
    `particles` are written as one word with what follows them, as is the `article`.
    """

    abbreviations: str
    clitics: str = ""
    hyphenated: str = ""
    ordinal_stop: bool = False
    particles: str = ""
    article: str = ""


def particle_lengths(word: str, rules: TextRules) -> list[int]:
    """How many of a word's first letters may be particles, the fewest first."""
    starts = (one for one in rules.particles.split() if word.startswith(one))
    return sorted(len(one) for one in starts if len(word) - len(one) >= 2)
