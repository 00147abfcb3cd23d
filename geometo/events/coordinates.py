"""Finds written coordinates: 12°30'N 8°15'E, "lat 12.5, lon 8.25", or 12.5034, 8.2511."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from geometo.lang.events import EventRules

# Only runs of two or more numbers are read, with room on each side for labels and hemispheres.
_NUMBERS = re.compile(r"\d\d*+(?:\D{1,60}+\d++)++")
_MARGIN = 40
# Every form has a digit beside one of these, or two numbers with a label or a letter between.
_HINT = re.compile(r"\d(?:[.,:-]\d|\s?[°º˚]|\s?[NSEWdD]|[\s,;/]+(?:\d|[lL]))")
# What makes a bare pair of numbers part of a longer row of them, or a pair of amounts.
_NUMBER_BEFORE = re.compile(r"\d[\s,;/]*$")
_AMOUNT_AFTER = re.compile(r"\s*%|[\s,;/]*[-−]?\d+\.\d")
_ANNOUNCED_WITHIN = 30
# A bare pair needs so many decimals to be taken for coordinates. Rates and probabilities have as
# many, but are small: as a point, they would lie in the Gulf of Guinea.
_BARE_DECIMALS, _SMALL = 4, 5
_AXES = {"N": "lat", "S": "lat", "E": "lon", "W": "lon"}


class WrittenPoint(NamedTuple):
    """A pair of coordinates, and the characters that it covers."""

    start_char: int
    end_char: int
    lat: float
    lon: float


class _Angle(NamedTuple):
    """`axis` is "lat" or "lon" if a label or a hemisphere says so. `decimals` are the degrees'."""

    start_char: int
    end_char: int
    degrees: float
    axis: str | None
    labelled: bool
    has_units: bool
    decimals: int


def find_points(text: str, rules: EventRules) -> Iterator[WrittenPoint]:
    """The coordinates in a text, in order. Scores, prices and dates are none."""
    text = rules.in_symbols(text)
    for numbers in _NUMBERS.finditer(text):
        start, end = max(numbers.start() - _MARGIN, 0), numbers.end() + _MARGIN
        if _HINT.search(text, start, end):
            yield from _points_among(_angles(text, rules, start, end), text, rules)


def _points_among(angles: Iterator[_Angle], text: str, rules: EventRules) -> Iterator[WrittenPoint]:
    previous = None
    for angle in angles:
        if previous and _between(rules).fullmatch(text, previous.end_char, angle.start_char):
            point = _point(previous, angle)
            if point and _is_meant(text, previous, angle, rules):
                yield point
                previous = None
                continue
        previous = angle


def read_point(name: str, rules: EventRules) -> WrittenPoint | None:
    """The point, if a toponym is nothing but a pair of coordinates."""
    name = rules.in_symbols(name)
    angles = list(_angles(name, rules, 0, len(name))) if _HINT.search(name) else []
    if len(angles) != 2 or (angles[0].start_char, angles[1].end_char) != (0, len(name)):
        return None
    is_pair = _between(rules).fullmatch(name, angles[0].end_char, angles[1].start_char)
    is_marked = all(one.axis or one.has_units or one.decimals for one in angles)
    return _point(*angles) if is_pair and is_marked else None


def _point(first: _Angle, second: _Angle) -> WrittenPoint | None:
    if (first.axis, second.axis) not in (("lat", "lon"), ("lon", "lat"), (None, None)):
        return None
    lat, lon = (second, first) if first.axis == "lon" else (first, second)
    # 0, 0 is what a device reports when it has no fix.
    if abs(lat.degrees) > 90 or abs(lon.degrees) > 180 or lat.degrees == lon.degrees == 0:
        return None
    degrees = round(lat.degrees, 6), round(lon.degrees, 6)
    return WrittenPoint(first.start_char, second.end_char, *degrees)


def _is_meant(text: str, first: _Angle, second: _Angle, rules: EventRules) -> bool:
    pair = first, second
    if first.axis:
        # "50 N 100 W" is a street address.
        return any(one.labelled or one.has_units or one.decimals for one in pair)
    start, decimals = first.start_char, min(first.decimals, second.decimals)
    before = text[max(start - _ANNOUNCED_WITHIN, 0) : start]
    if _NUMBER_BEFORE.search(before[-3:]) or _AMOUNT_AFTER.match(text, second.end_char):
        return False
    between = text[first.end_char : second.start_char].strip()
    if between not in (",", ";", "/", ""):
        return False
    if re.search(rf"\b(?:{rules.announcing})\W+(?:\w{{1,4}}\W+)?$", before, re.IGNORECASE):
        return decimals > 0 or (first.has_units and second.has_units)
    is_small = max(abs(first.degrees), abs(second.degrees)) < _SMALL
    # The two sides of a quoted price are nearly equal.
    is_quote = abs(first.degrees - second.degrees) < 0.01 * abs(first.degrees)
    return decimals >= _BARE_DECIMALS and between != "/" and not is_small and not is_quote


def _angles(text: str, rules: EventRules, start: int, end: int) -> Iterator[_Angle]:
    for match in _pattern(rules).finditer(text, start, end):
        if match["heading"]:
            continue
        parts = [match["degrees"], match["minutes"] or "0", match["seconds"] or "0"]
        degrees, minutes, seconds = (float(part.replace(",", ".")) for part in parts)
        hemisphere = rules.hemispheres.get((match["before"] or match["after"] or "").lower(), "")
        degrees += minutes / 60 + seconds / 3600
        if match["minus"] or hemisphere in ("S", "W"):
            degrees = -degrees
        label = next((axis for axis in ("lat", "lon") if match[axis]), None)
        axis = _AXES.get(hemisphere, label)
        if label in (None, axis):
            has_units = bool(match["sign"] or match["minutes"])
            decimals = len(match["decimals"] or "")
            yield _Angle(*match.span(), degrees, axis, bool(label), has_units, decimals)


@cache
def _between(rules: EventRules) -> re.Pattern[str]:
    return re.compile(rf"\.?\s*(?:[,;/&–-]\s*)?(?:(?:{'|'.join(rules.joiners.split())})\s+)?")


@cache
def _pattern(rules: EventRules) -> re.Pattern[str]:
    # Single letters are capitals: "12 s" is a time.
    spellings = (f"(?i:{word})" if word[1:] else word.upper() for word in rules.hemispheres)
    hemisphere = rf"(?:{'|'.join(spellings)})(?![^\W\d])"
    labels = f"{rules.latitude}|{rules.longitude}"
    sixtieths = r"[0-5]?\d(?:[.,]\d{1,8})?(?!\d)"
    minute = rf"\s?(?:['′’´](?!['′’´])|(?i:{rules.minutes}),?)"
    second = rf"\s?(?:[\"″”]|['′’´]{{2}}|(?i:{rules.seconds}))"
    return re.compile(
        r"(?<!\w)"
        # The "long" of "lat/long" is not the label of the number after it.
        rf"(?:(?P<heading>(?i:(?:{rules.latitude})\W{{1,3}}(?:[a-z]+\s)?(?:{rules.longitude}))\b)|"
        r"(?<![\w.$€£¥])"
        rf"(?:(?i:(?P<lat>{rules.latitude})|(?P<lon>{rules.longitude}))\.?\s*[:=]?\s*)?"
        rf"(?:(?P<before>(?=[A-Z]\W|[A-Z]\d){hemisphere})\s?)?"
        r"(?:(?P<minus>(?<!\d)[-−])|\+)?"
        # A comma is a decimal mark only where a degree sign or a hemisphere closes the number.
        rf"(?P<degrees>\d{{1,3}}(?:(?:\.|,(?=\d+\s?(?:°|{hemisphere})))(?P<decimals>\d{{1,16}}))?)(?!\d)"
        rf"(?P<sign>\s?(?:[°º˚]|(?i:{rules.degrees})(?!\w)))?"
        # Minutes with no mark of their own need a hemisphere, as in "12 30 N" and "04:13.5N".
        rf"(?:(?(decimals)(?!))(?(sign),?\s?|[\s:-])(?P<minutes>{sixtieths})"
        rf"(?:{minute}|(?(before)|(?=(?:[\s:-]{sixtieths})?\s?{hemisphere})))"
        rf"(?:[\s:-]?(?P<seconds>{sixtieths})(?:{second}|(?=\s?{hemisphere})))?)?"
        rf"(?(before)|(?:\s?(?P<after>{hemisphere}))?)"
        # A label may also follow: "12.5 degrees north latitude".
        rf"(?(after)(?:\.?\s(?i:{labels})\b(?!\.?\s*[:=]?\s*[-−]?\d))?))"
    )
