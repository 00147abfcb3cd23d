"""Reads "120 km north of Gao" as a distance and a bearing from the place that it names."""

import math
import re
from collections.abc import Iterable, Mapping
from functools import cache, cached_property

from geometo.gazetteer.areas import KM_A_DEGREE
from geometo.lang.events import EventRules
from geometo.records import Document, Offset, Toponym
from geometo.text.tags import without_tags

# How many characters before a name its offset may begin.
_REACH = 140
_FARTHEST_KM = 5000
_SEPARATORS = re.compile(r"[\s.-]+")
# The name describes the next one, as in "north of Mali's capital" and "of the Malian town".
_POSSESSIVE = re.compile(r"['’]s\b")
_MODIFIERS = ("literal_modifier", "associative_modifier", "demonym", "language", "homonym")


def mark_offsets(document: Document, rules: EventRules) -> None:
    """Sets `offset` on every toponym. It has a point if the toponym has a place."""
    text, reader = without_tags(document.text), _reader(rules)
    has_distance = bool(document.toponyms) and reader.has_distance(text)
    for toponym in document.toponyms:
        toponym.offset = None
        if has_distance and not _describes_another(text, toponym):
            toponym.offset = reader.offset_of(text, toponym)
        if (offset := toponym.offset) and (place := toponym.place):
            offset.lat, offset.lon = moved(place.lat, place.lon, offset.km, offset.bearing)


def moved(lat: float, lon: float, km: float, bearing: float) -> tuple[float, float]:
    """The end of a great-circle path. `bearing` is in degrees, clockwise from north."""
    start, arc, heading = math.radians(lat), math.radians(km / KM_A_DEGREE), math.radians(bearing)
    end = math.asin(
        math.sin(start) * math.cos(arc) + math.cos(start) * math.sin(arc) * math.cos(heading)
    )
    east = math.atan2(
        math.sin(heading) * math.sin(arc) * math.cos(start),
        math.cos(arc) - math.sin(start) * math.sin(end),
    )
    return round(math.degrees(end), 5), round((lon + math.degrees(east) + 180) % 360 - 180, 5)


def _describes_another(text: str, toponym: Toponym) -> bool:
    if _POSSESSIVE.match(text, toponym.end_char):
        return True
    # The detector also calls a town a modifier, in "north of Gao town".
    is_town = toponym.place is not None and toponym.place.precision == "city"
    return toponym.type in _MODIFIERS and not is_town


class _OffsetReader:
    def __init__(self, rules: EventRules) -> None:
        self._rules = rules
        self._units, self._bearings = _by_letters(rules.units), _by_letters(rules.bearings)
        words = _any_of(rules.numbers, r"[\s-]+")
        edge, gap, inside = (r"\b", r"[\s-]+", r"\w") if rules.spaced else ("", "", r"\d")
        self._number_word = re.compile(rf"{edge}(?:{words}){edge}", re.IGNORECASE)
        joiner = _any_of(rules.joiners.split())
        number = (
            r"(?:\d{1,3}(?:[,. ]\d{3})+|\d+/[1-9]|\d+(?:[.,]\d+)?|\.\d+"
            rf"|(?:{words}){edge}(?:{gap}(?:(?:{joiner}){gap})?(?:{words}){edge}){{0,5}})"
        )
        unit = rf"(?:{_any_of(rules.units)}){edge}"
        between = rf"\s*[-–]\s*|{gap}(?:{_any_of(rules.ranges.split())}){gap}"
        distance = (
            rf"(?<![{inside}.,/])(?P<low>{number})(?:(?:{between})(?P<high>{number}))?[\s-]*"
            # Agencies repeat the distance in another unit.
            rf"(?P<unit>{unit})\.?(?:\s*[(\[/][^()\[\]]{{1,30}}[)\]/]|,\s*\w+\s+{number}\s*{unit})?"
        )
        direction = rf"{edge}(?P<direction>{_any_of(rules.bearings)}){edge}\.?"
        phrase = rules.offset.replace("{distance}", distance).replace("{direction}", direction)
        self._phrase_source = phrase if rules.offset_follows else rf"{phrase}\Z"
        initials = re.escape("".join(sorted({name[0] for name in rules.units})))
        self._unit = re.compile(rf"[\d\s-](?i:(?=[{initials}]){unit})" if rules.spaced else unit)

    @cached_property
    def _phrase(self) -> re.Pattern[str]:
        """It is slow to compile, and most texts have no distance."""
        return re.compile(self._phrase_source, re.IGNORECASE)

    def has_distance(self, text: str) -> bool:
        """A quick test, which is true at least wherever there is an offset."""
        return bool(self._unit.search(text))

    def offset_of(self, text: str, toponym: Toponym) -> Offset | None:
        if not (found := self._phrase_beside(text, toponym)):
            return None
        # Ignoring case lets "İ" pass for "i", and such a word is in no table.
        unit = self._units.get(_letters(found["unit"]))
        bearing = self._bearings.get(_letters(found["direction"]))
        if unit is None or bearing is None:
            return None
        ends = [self._value(number) for number in found.group("low", "high") if number]
        km = round(unit * sum(ends) / len(ends), 3)
        return Offset(km, float(bearing)) if 0 < km <= _FARTHEST_KM else None

    def _phrase_beside(self, text: str, toponym: Toponym) -> re.Match[str] | None:
        if self._rules.offset_follows:
            return self._phrase.match(text, toponym.end_char)
        reach, start = max(toponym.start_char - _REACH, 0), toponym.start_char
        return self._unit.search(text, reach, start) and self._phrase.search(text, reach, start)

    def _value(self, number: str) -> float:
        if number[-1].isdigit():
            return _digits_value(number, self._rules.decimal_comma)
        thousands = rest = 0.0
        for word in self._number_word.findall(number):
            value = self._rules.numbers.get(_SEPARATORS.sub(" ", word.lower()), 0)
            if value == 1000:
                thousands, rest = 1000 * (rest or 1), 0
            elif value == 100:
                rest = 100 * (rest or 1)
            else:
                rest += value
        return thousands + rest


def _digits_value(number: str, decimal_comma: bool) -> float:
    if "/" in number:
        above, below = number.split("/")
        return float(above) / float(below)
    grouping = "." if decimal_comma else ","
    is_grouped = re.fullmatch(r"[1-9]\d{0,2}(?:[,. ]\d{3})+", number) and (
        grouping in number or not re.fullmatch(r"\d+[.,]\d+", number)
    )
    if is_grouped:
        return float(re.sub(r"\D", "", number))
    whole, *decimals = re.split(r"[,. ]", number)
    return float(f"{whole or 0}.{''.join(decimals)}")


@cache
def _reader(rules: EventRules) -> _OffsetReader:
    return _OffsetReader(rules)


def _any_of(phrases: Iterable[str], space: str = r"[\s.-]{0,2}") -> str:
    """A pattern for any of the phrases, the longest first."""
    longest_first = sorted(phrases, key=len, reverse=True)
    return "|".join(space.join(map(re.escape, phrase.split())) for phrase in longest_first)


def _letters(phrase: str) -> str:
    return _SEPARATORS.sub("", phrase.lower())


def _by_letters(table: Mapping[str, float]) -> dict[str, float]:
    return {_letters(phrase): value for phrase, value in table.items()}
