"""Finds where a report was filed: "NAIROBI (Reuters) -", "FRANKFORT, Ky. —", "ISLAMABAD:"."""

import re
from collections.abc import Iterator
from functools import cache

from geometo.lang.events import EventRules
from geometo.lang.places import NO_WORDS
from geometo.records import Document, Toponym
from geometo.text.tags import without_tags

# These sign their reports in every language.
_AGENCIES = (
    "Reuters|AP|AFP|Xinhua|UPI|dpa|DPA|EFE|ANSA|Lusa|TASS|Interfax|RIA Novosti|Sputnik|Ukrinform"
    "|PTI|IANS|ANI|UNI|APP|BSS|UNB|Yonhap|Kyodo|Antara|ANTARA|Bernama|VNA|PNA|AA|Anadolu|IRNA|SANA"
    "|WAFA|NAN|GNA|PANA|IPS|IRIN|CNN|VOA|Bloomberg|AAP|CP|Thomson Reuters Foundation"
)
_AGENCY_NAMES = frozenset(_AGENCIES.split("|"))
_CAPITAL = r"[^\W\d_a-z]"
_DASH = r"[ \t]*(?:--+|[–—―\x96\x97]|_+|-(?=\s)|(?<=[\s)])-)"
# A dateline opens a line, or follows a headline on the same line.
_OPENING = r"(?:^[ \t]*|(?<=[.!?”\" ] ))"
_CLAUSE = re.compile(rf"\s*[\"“‘']?{_CAPITAL}\S*(?:\s+\S+){{3}}")
_SENTENCE = re.compile(rf"{_CLAUSE.pattern}(?:\s+\S+){{0,80}}?[.!?][\"”’]?(?:\s|$)")
_LONGEST_BYLINE = 20
_TOPICS = ("country", "region", "admin1")


def mark_datelines(document: Document, rules: EventRules) -> None:
    """Sets `dateline` on every toponym. Places, if they are known, settle doubtful forms."""
    for toponym in document.toponyms:
        toponym.dateline = _is_signed(document.text, toponym, rules)
    for match in _matches(document, rules):
        inside = [one for one in document.toponyms if match.start() <= one.start_char < match.end()]
        if inside and _is_dateline(match, inside[0]):
            for toponym in inside:
                toponym.dateline = True


def without_agencies(document: Document, rules: EventRules) -> list[Toponym]:
    """The toponyms, less an agency's name in a dateline: Xinhua is also a town."""
    if _AGENCY_NAMES.isdisjoint(one.text for one in document.toponyms):
        return document.toponyms
    agencies = {
        match.span("agency")
        for match in _matches(document, rules)
        if match["mark"] or match["date"]
    }
    return [one for one in document.toponyms if (one.start_char, one.end_char) not in agencies]


def _is_signed(text: str, toponym: Toponym, rules: EventRules) -> bool:
    """As in "新华社北京5月3日电", near the start of a line."""
    if rules.signature == NO_WORDS or not re.compile(rules.signature).match(text, toponym.end_char):
        return False
    start = toponym.start_char
    return start <= _LONGEST_BYLINE or "\n" in text[start - _LONGEST_BYLINE : start]


def _matches(document: Document, rules: EventRules) -> Iterator[re.Match[str]]:
    return _pattern(rules).finditer(without_tags(document.text) if document.toponyms else "")


def _is_dateline(match: re.Match[str], first: Toponym) -> bool:
    dated = bool(match["date"] or match["late_date"])
    signed = bool(match["agency"] or match["bracket"])
    capitals = match["name"].isupper()
    if dated and (signed or match["mark"]):
        return True
    if not match["mark"]:  # "News Agency of Nigeria (NAN) said" is none.
        return capitals and (bool(match["agency"]) or (dated and match.start() == 0))
    if match["agency"] or (capitals and signed):
        return True
    # What is left may also be a headline's topic, as in "NIGERIA: Gunmen kill 20", or a route.
    is_sentence = bool(_SENTENCE.match(match.string, match.end()))
    if capitals and is_sentence and ":" not in match["mark"]:
        return True
    if first.place and first.place.precision in _TOPICS:
        return False
    if capitals:
        return bool(_CLAUSE.match(match.string, match.end()))
    return is_sentence and match.start() == 0 and not signed


@cache
def _pattern(rules: EventRules) -> re.Pattern[str]:
    month = rf"(?i:{'|'.join(rules.months.split())})\b\.?"
    day = r"\d{1,2}(?:st|nd|rd|th|er|\.)?"
    date = (
        rf"(?:(?:{month}[ ]?{day}|{day}[ ](?:de[ ])?{month})(?:,?[ ](?:de[ ])?\d{{4}})?"
        r"|\d{4}-\d\d-\d\d)(?!\d)"
    )
    # Few words stand before a digit, and only those are compared with the months.
    no_date = rf"(?!(?=[^\W\d]++\.?[ ]?\d\d?(?!\d)){month}[ ]?\d)"
    word = rf"{no_date}{_CAPITAL}(?:[\w'’]|-(?=\w))*+"
    particle = rf"(?:{'|'.join(rules.name_particles.split())})[ -]"
    name = rf"(?:(?i:st|ft|mt)\.[ ])?{word}(?:[ ](?:{particle})?{word}){{0,3}}"
    # "W.Va." and "Calif." have full stops.
    other = rf"(?:{no_date}(?:{_CAPITAL}\w{{0,5}}\.){{1,3}}|(?:the[ ])?{name})"
    names = rf"(?P<name>{name})(?:(?:,[ ]|[ ]?[/&][ ]?){other}){{0,3}}"
    return re.compile(
        rf"{_OPENING}(?:(?P<wrapped>\()|\((?:{_AGENCIES})\)[ ]?)?{names}(?(wrapped)\))"
        rf"(?:[ ]\[{name}\]|[ ]\({name}\)(?=[ ]\(|,))?"
        rf"(?:[,.]?[ ](?P<date>{date}))?"
        rf"(?:[,.]?[ ]?[(/](?:(?P<agency>{_AGENCIES})|(?P<bracket>[^()/\n]{{1,40}}))[)/]\.?)?"
        rf"(?:,?[ ](?P<late_date>{date}))?"
        rf"(?P<mark>\.?{_DASH}|[ ]?:(?!\d))?"
        # A name with none of these after it is just a name.
        r"(?(mark)|(?(agency)|(?(date)|(?!))))",
        re.MULTILINE,
    )
