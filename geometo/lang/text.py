"""What the cutting of text into sentences and words must know of a language."""

from dataclasses import dataclass


@dataclass(frozen=True)
class TextRules:
    """Words are in small letters, with spaces between them.

    `abbreviations` end no sentence, though a full stop follows. `clitics` are words of their own
    after an apostrophe. `hyphenated` keep the hyphen before them when it ends a line.
    """

    abbreviations: str
    clitics: str = ""
    hyphenated: str = ""
