"""The places that a name which no gazetteer has may be named after, and lie in or beside."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from geometo.lang.places import PlaceRules
from geometo.resolution.wording import joiners

_TOWNS = ("city",)
_SEATS = ("city", "admin2", "admin1", "country")
_POSTCODE = re.compile(r"\s+(?:[A-Z][A-Za-z]?\d\w{0,2}(?:\s\d[A-Z]{2})?|\d{4,6})$")
_DASH = re.compile(r"\s*[-–/]\s*")
_SHORTEST = 4


class Host(NamedTuple):
    """A part of a name, and the precisions that its place may have."""

    name: str
    precisions: tuple[str, ...]


def hosts(name: str, words: PlaceRules, is_contained: bool) -> Iterator[Host]:
    """The likeliest first. `is_contained` says that the text puts the name in some place.

    "Leeds General Hospital" is in Leeds, though "Leeds Road" is anywhere but.
    """
    facility, institution, landform, street = _patterns(words)
    if (bare := _POSTCODE.sub("", name)) != name:
        yield Host(bare, _SEATS[:2])
    if found := facility.fullmatch(bare):
        yield Host(found[1] or found[2], _TOWNS)
    if found := institution.fullmatch(bare):
        yield Host(found[1] or found[2], _SEATS)
    names = []
    if found := street.fullmatch(bare):
        # An address may run on into its town, and a road may be named for its two ends.
        ends = _DASH.split(found[1])
        names = [found[2]] if found[2] else ends if len(ends) == 2 else []
    elif is_contained and (found := landform.fullmatch(bare)):
        names = [found[1]]
    elif is_contained and len(parts := _DASH.split(bare)) == 2:
        names = parts
    yield from (Host(one, _TOWNS) for one in names if len(one) >= _SHORTEST)


@cache
def _patterns(words: PlaceRules) -> list[re.Pattern[str]]:
    space, of = joiners(words)
    sources = (
        rf"(.+?){space}(?:{words.facilities})|(?:{words.leading_facilities})(?:{of}|{space}|_)(.+)",
        rf"(.+?)\s+(?:{words.institutions})|(?:{words.institutions}){of}(.+)",
        rf"(.+?)\s+(?:{words.landforms})",
        rf"(.+)\s+(?:{words.roads})\.?(?:\s+(?:[NS]?[EW]?\s+)?(.+))?",
    )
    return [re.compile(source, re.IGNORECASE) for source in sources]
