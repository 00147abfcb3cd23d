"""What the words beside a toponym say about its kind: "Kano state", "crossed the Ohio"."""

import re

from geometo.gazetteer.names import KIND_OF_GENERIC
from geometo.records import Toponym

LIST_GAP = re.compile(r",\s+|,?\s+(?:and|or)\s+")

_SINGULARS = {re.sub("y$", "ie", re.sub("sh$", "she", one)) + "s": one for one in KIND_OF_GENERIC}
ANY_GENERIC = "|".join(KIND_OF_GENERIC)
_PLURAL = "|".join(_SINGULARS)
_GENERIC_BEFORE = re.compile(rf"\b({ANY_GENERIC})(?:\s+of)?(?:\s+the)?\s+$", re.IGNORECASE)
_GENERIC_AFTER = re.compile(rf"\s+({ANY_GENERIC})\b", re.IGNORECASE)
_PLURAL_BEFORE = re.compile(rf"\b({_PLURAL})\s+of\s+$", re.IGNORECASE)
_PLURAL_AFTER = re.compile(rf"\s+({_PLURAL})\b", re.IGNORECASE)
_THE = re.compile(r"\bthe\s+$", re.IGNORECASE)
# What follows a name that stands alone, unlike those of "the Ohio plant" or "the Ohio, Iowa and".
_PHRASE_END = re.compile(
    r"(?!,?\s+(?:and\s+|or\s+)?[A-Z])(?:\s*(?:[,.;:!?)\"”]|$)|\s+(?:and|or|but|at|in|into|on|to|by"
    r"|for|from|with|near|above|below|between|before|after|as|that|this|which|is|was|has|had)\b)"
)
_REACH = 22


def generic_words(text: str, toponyms: list[Toponym], gaps: list[str]) -> list[str]:
    """The generic word of each toponym, in the singular, or "". `gaps` lie between the toponyms.

    A plural holds for a whole list, as in "Edo, Ondo and Kano states".
    """
    words = [_beside(text, one, one, _GENERIC_BEFORE, _GENERIC_AFTER) for one in toponyms]
    first = 0
    for last, gap in enumerate(gaps, 1):
        if not LIST_GAP.fullmatch(gap):
            first = last
        elif gap.strip() != ",":
            plural = _beside(text, toponyms[first], toponyms[last], _PLURAL_BEFORE, _PLURAL_AFTER)
            if plural:
                words[first : last + 1] = [_SINGULARS[plural]] * (last + 1 - first)
            first = last
    return words


def _beside(
    text: str, first: Toponym, last: Toponym, before: re.Pattern[str], after: re.Pattern[str]
) -> str:
    start = first.start_char
    found = after.match(text, last.end_char) or before.search(text, max(start - _REACH, 0), start)
    # Ignoring case also lets "İ" pass for "i", and such a word is in no table.
    return found[1].lower() if found and found[1].isascii() else ""


def has_article(text: str, toponym: Toponym) -> bool:
    start = toponym.start_char
    return toponym.type in ("literal", "mixed") and bool(
        _THE.search(text, max(start - 5, 0), start)
    )


def ends_phrase(text: str, toponym: Toponym) -> bool:
    return bool(_PHRASE_END.match(text, toponym.end_char))
