"""What the wording of a report adds to its toponyms, with or without their places."""

import re

from geometo.events.coordinates import find_points
from geometo.events.datelines import mark_datelines, without_agencies
from geometo.events.offsets import mark_offsets
from geometo.lang import rules
from geometo.lang.events import EventRules
from geometo.records import Document, Toponym
from geometo.text.tags import ADDRESS, without_tags

# Coordinates are found by rule, and the rule is seldom wrong.
RULE_SCORE = 0.99
_DATE_CHARS = 30


def rules_of(document: Document) -> EventRules:
    """The rules of the language that the document was read in."""
    found: EventRules = rules("events", document.detected_language)
    return found


def amend_detection(document: Document) -> None:
    """Adds written coordinates to the toponyms, and takes out agencies, eras and addresses."""
    language = rules_of(document)
    toponyms = _outside_addresses(document.text, without_agencies(document, language))
    toponyms = [one for one in toponyms if not _is_era(document.text, one, language)]
    points = [
        Toponym(document.text[start:end], start, end, RULE_SCORE, "literal", 1.0, "literal")
        for start, end, _, _ in find_points(without_tags(document.text), language)
    ]
    if points:
        covered = {at for point in points for at in range(point.start_char, point.end_char)}
        apart = (one for one in toponyms if covered.isdisjoint(range(one.start_char, one.end_char)))
        toponyms = sorted([*apart, *points], key=lambda toponym: toponym.start_char)
    document.toponyms = toponyms


def _outside_addresses(text: str, toponyms: list[Toponym]) -> list[Toponym]:
    """The Lagos of "example.org/news/Lagos-floods" is part of a file's name."""
    if not toponyms or not any(sign in text for sign in ("://", "www.", "@", "](")):
        return toponyms
    inside = {at for address in ADDRESS.finditer(text) for at in range(*address.span())}
    return [one for one in toponyms if one.start_char not in inside]


def _is_era(text: str, toponym: Toponym, language: EventRules) -> bool:
    """The B.C. of "he died in 354 B.C." is not British Columbia."""
    start, end = toponym.start_char, toponym.end_char
    if not toponym.text.isupper():
        return False
    dates = re.compile(language.era).finditer(text, max(start - _DATE_CHARS, 0), end + _DATE_CHARS)
    return any(date.start() <= start < date.end() for date in dates)


def mark_roles(document: Document) -> None:
    """Sets `dateline` and `offset` on every toponym."""
    language = rules_of(document)
    mark_datelines(document, language)
    mark_offsets(document, language)
