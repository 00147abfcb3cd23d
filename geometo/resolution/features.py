"""The ranker's features of one query, by name. Those of the document are in `context.py`.

A query has a row for each candidate, and a last row for "none of these". No feature names a place
or a country, so the ranker cannot learn a table of names. A stored ranker lists the features that
it reads: add new ones freely, but give a new name to one whose meaning changes.
"""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from geometo.gazetteer.areas import distance_km
from geometo.gazetteer.entries import Entry
from geometo.gazetteer.names import PRECISIONS_OF_KIND, Match
from geometo.resolution.candidates import Finder, Found
from geometo.resolution.queries import Query, own_areas

_SAME_TOWN_KM = 60
# In a small country every village is a first-order unit, and is no better known for that.
_SMALLEST_PROVINCE = 4.7


@dataclass(slots=True)
class Candidate:
    """One place that a name may stand for, beside its namesakes."""

    entry: Entry
    precision: str
    match: Match
    spelt_alike: bool
    # The prominence of the most prominent namesake, and of the first whose own name this is.
    top: float
    top_owner: float
    # How much of a province is the town of the same name, for the town and for the province.
    town_fills: float
    filled_by_town: float


def candidates(name: str, found: Found) -> Iterator[Candidate]:
    """The found places as the features see them."""
    pairs = list(zip(found.entries, found.matches, strict=True))
    top = found.entries[0].prominence
    owner = max((e.prominence for e, match in pairs if match <= Match.SHORT), default=0.0)
    filled = _filled_shares(found.entries)
    for entry, match in pairs:
        precision, spelt_alike = entry.precision, entry.name.casefold() == name.casefold()
        # New York City has as good a claim to "New York" as the state has.
        if match == Match.SHORT and precision == "city":
            spelt_alike, match = True, Match.NAME
        shares = filled.get(entry.id, 0.0), filled.get(entry.own_area, 0.0)
        yield Candidate(entry, precision, match, spelt_alike, top, owner, *shares)


def _filled_shares(entries: tuple[Entry, ...]) -> dict[str, float]:
    """By the town's id, and by its province's code."""
    provinces = {
        entry.own_area: entry.prominence
        for entry in entries
        if entry.precision == "admin1" and entry.prominence >= _SMALLEST_PROVINCE
    }
    filled: dict[str, float] = {}
    for town in reversed(entries) if provinces else ():
        if town.precision == "city" and (code := town.areas[1]) in provinces:
            share = min(10 ** (town.prominence - provinces[code]), 1) ** 0.5
            filled[code] = filled[town.id] = share
    return filled


def _size(one: Candidate) -> float:
    return one.entry.prominence / 2 - 2


# Of the row for "none of these".
OF_NAME: dict[str, Callable[[Found], float]] = {
    "none": lambda found: 1,
    "none_namesakes": lambda found: math.log(len(found.entries)) / 3,
    "none_top": lambda found: found.entries[0].prominence / 4 - 1,
    "none_guessed": lambda found: all(m in (Match.PART_OF, Match.FUZZY) for m in found.matches),
}
OF_CANDIDATE: dict[str, Callable[[Candidate], float]] = {
    "prominence": _size,
    "below_top": lambda one: (one.entry.prominence - one.top) / 2,
    "is_top": lambda one: one.entry.prominence == one.top,
    "fame": lambda one: max(one.entry.prominence - 5, 0),
    "name_count": lambda one: math.log1p(one.entry.name_count) / 2 - 1,
    "spelt_alike": lambda one: one.spelt_alike,
    "capital": lambda one: one.entry.feature_code == "PPLC",
    "region_prominence": lambda one: _size(one) if one.precision == "region" else 0,
    "fuzzy_prominence": lambda one: _size(one) if one.match == Match.FUZZY else 0,
    "seat": lambda one: one.entry.feature_code.startswith("PPLA"),
    "quarter": lambda one: one.entry.feature_code in ("PPLX", "ADM3", "ADM4"),
    "site": lambda one: one.precision == "site",
    "city": lambda one: one.precision == "city",
    "admin2": lambda one: one.precision == "admin2",
    "admin1": lambda one: one.precision == "admin1",
    "country": lambda one: one.precision == "country",
    "region": lambda one: one.precision == "region",
    "by_name": lambda one: one.match == Match.NAME,
    "by_short_name": lambda one: one.match == Match.SHORT,
    "by_abbreviation": lambda one: one.match == Match.ABBREVIATION,
    "by_demonym": lambda one: one.match == Match.DEMONYM,
    "by_alternate": lambda one: one.match == Match.ALTERNATE,
    "without_generic": lambda one: one.match == Match.WITHOUT_GENERIC,
    "by_part": lambda one: one.match == Match.PART_OF,
    "by_misspelling": lambda one: one.match == Match.FUZZY,
    "borrowed": lambda one: max(one.top_owner - 3, 0) / 2 if one.match == Match.ALTERNATE else 0,
    "town_fills": lambda one: one.town_fills,
    "filled_by_town": lambda one: one.filled_by_town,
}


def _inside(name: str, found: Found, finder: Finder) -> list[bool]:
    areas = own_areas(name, finder) if name else None
    return [bool(areas & entry.around) for entry in found.entries] if areas else []


def _around_child(query: Query, found: Found, finder: Finder) -> list[bool]:
    children = finder.anywhere(query.child).entries if query.child else ()
    areas = {code for child in children for code in child.around}
    return [entry.own_area in areas for entry in found.entries] if areas else []


def _beside_qualifier(query: Query, found: Found, finder: Finder) -> list[bool]:
    """For a town as qualifier, as in "Soho, London"."""
    best = finder.anywhere(query.qualifier).entries[:2] if query.qualifier else ()
    towns = [town for town in best if town.precision == "city"]
    return [
        any(distance_km(*entry[2:4], *town[2:4]) < _SAME_TOWN_KM for town in towns)
        for entry in (found.entries if towns else ())
    ]


def _of_kind(query: Query, found: Found, finder: Finder) -> list[bool]:
    kind = found.kind or query.kind
    return [entry.precision in PRECISIONS_OF_KIND[kind] for entry in found.entries] if kind else []


# Which candidates fit something in the text; empty if the text has no such thing.
Cue = Callable[[Query, Found, Finder], list[bool]]


def _used_as(use: str, fits: Callable[[Entry], bool]) -> Cue:
    return lambda query, found, _: list(map(fits, found.entries)) if query.use == use else []


# A cue that fits no candidate speaks for "none", as the feature `NAME_unmet`.
CUES: dict[str, Cue] = {
    "in_qualifier": lambda query, found, finder: _inside(query.qualifier, found, finder),
    "in_remembered": lambda query, found, finder: _inside(query.remembered, found, finder),
    "in_owner": lambda query, found, finder: _inside(query.owner, found, finder),
    "around_child": _around_child,
    "beside_qualifier": _beside_qualifier,
    "of_kind": _of_kind,
    "acting_capital": _used_as("agent", lambda entry: entry.feature_code == "PPLC"),
    "has_people": _used_as("people", lambda entry: entry.precision in ("country", "region")),
    "takes_article": _used_as("with article", lambda entry: entry.precision in ("region", "site")),
}
# Of the row for "none of these".
OF_QUERY: dict[str, Callable[[Query], float]] = {
    "none_building": lambda query: query.use == "building",
}

QUERY_FEATURES = (
    *OF_NAME,
    *OF_CANDIDATE,
    *(name for cue in CUES for name in (cue, f"{cue}_unmet")),
    *OF_QUERY,
)
