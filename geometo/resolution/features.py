"""The ranker's features of one query, by name. Those of the document are in `context.py`.

A query has a row for each candidate, and a last row for "none of these". No feature names a place
or a country, so the ranker cannot learn a table of names. A stored ranker lists the features that
it reads: add new ones freely, but give a new name to one whose meaning changes.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from geometo.gazetteer.entries import Entry
from geometo.gazetteer.names import Match
from geometo.resolution.candidates import Found
from geometo.resolution.containment import COUNTRY, DISTRICT, PROVINCE, TOWN, apart_km, holds, size
from geometo.resolution.queries import Query
from geometo.resolution.wording import PRECISIONS_OF_KIND

# In a small country every village is a first-order unit, and is no better known for that.
_SMALLEST_PROVINCE = 4.7
_BORROWED = (Match.ALTERNATE, Match.FOREIGN)


@dataclass(slots=True)
class Candidate:
    """One place that a name may stand for, beside its namesakes."""

    entry: Entry
    precision: str
    match: Match
    spelt_alike: bool
    # The highest prominence among the namesakes: all, those whose own name this is in full or
    # in short, those that are well known by it, and those whose full name it is.
    top: float
    top_owner: float
    top_meant: float
    top_named: float
    # Grows with the number of namesakes, as it does in a gazetteer of villages.
    crowd: float
    # How much of a province is the town of the same name, for the town and for the province.
    town_fills: float
    filled_by_town: float


def candidates(name: str, found: Found) -> Iterator[Candidate]:
    """The found places as the features see them."""
    pairs = list(zip(found.entries, found.matches, strict=True))
    top = found.entries[0].prominence
    owner = max((e.prominence for e, match in pairs if match <= Match.SHORT), default=0.0)
    meant = max((e.prominence for e, match in pairs if match <= Match.KNOWN), default=0.0)
    named = max((e.prominence for e, match in pairs if match == Match.NAME), default=0.0)
    tops, crowd = (top, owner, meant, named), math.log(len(pairs)) / 3
    filled = _filled_shares(found.entries)
    for entry, match in pairs:
        precision, spelt_alike = entry.precision, entry.name.casefold() == name.casefold()
        # New York City has as good a claim to "New York" as the state has.
        if match == Match.SHORT and precision == "city":
            spelt_alike, match = True, Match.NAME
        shares = filled.get(entry.id, 0.0), filled.get(entry.own_area, 0.0)
        yield Candidate(entry, precision, match, spelt_alike, *tops, crowd, *shares)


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


def _is_shortened(one: Candidate) -> bool:
    """As Lake Winnipeg is to "Winnipeg"."""
    return one.match == Match.SHORT and one.precision in ("region", "site")


def _size(one: Candidate) -> float:
    return one.entry.prominence / 2 - 2


# Of the row for "none of these".
OF_NAME: dict[str, Callable[[Found], float]] = {
    "none": lambda found: 1,
    "none_namesakes": lambda found: math.log(len(found.entries)) / 3,
    "none_top": lambda found: found.entries[0].prominence / 4 - 1,
    "none_misspelt": lambda found: min(found.matches) == Match.FUZZY,
    "none_without_generic": lambda found: min(found.matches) == Match.WITHOUT_GENERIC,
    "none_unit": lambda found: found.kind == "area" and size(found.entries[0]) >= DISTRICT,
    "none_borrowed": lambda found: min(found.matches) in _BORROWED,
    "none_loose": lambda found: found.loose,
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
    "by_alternate": lambda one: Match.KNOWN <= one.match <= Match.FOREIGN,
    "by_known_name": lambda one: one.match == Match.KNOWN,
    "by_foreign_name": lambda one: one.match == Match.FOREIGN,
    "without_generic": lambda one: one.match == Match.WITHOUT_GENERIC,
    "by_part": lambda one: one.match == Match.PART_OF,
    "by_misspelling": lambda one: one.match == Match.FUZZY,
    "borrowed": lambda one: max(one.top_owner - 3, 0) / 2 if one.match in _BORROWED else 0,
    "borrowed_prominence": lambda one: _size(one) if one.match in _BORROWED else 0,
    "outshone": lambda one: min(
        max(one.top_meant - 5, 0), max(one.top_meant - one.entry.prominence - 1, 0)
    ),
    "known_as_another": lambda one: max(one.top_named - 4, 0) if one.match == Match.KNOWN else 0,
    "shortened_feature": lambda one: max(one.top_named - 3, 0) / 2 if _is_shortened(one) else 0,
    "top_by_name": lambda one: one.match == Match.NAME and one.entry.prominence == one.top_named,
    "crowd": lambda one: one.crowd if one.entry.prominence < 4 else 0,
    "unpeopled": lambda one: one.entry.prominence == 0,
    "guessed_town": lambda one: one.match == Match.WITHOUT_GENERIC and one.precision == "city",
    "town_fills": lambda one: one.town_fills,
    "filled_by_town": lambda one: one.filled_by_town,
}


def _inside(outer: Found, found: Found) -> list[bool]:
    areas = [entry for entry in outer.entries if DISTRICT <= size(entry) <= COUNTRY]
    return [any(holds(area, entry) for area in areas) for entry in found.entries] if areas else []


def _around_child(query: Query) -> list[bool]:
    if not (children := query.child.entries):
        return []
    return [
        size(entry) >= DISTRICT and any(holds(entry, child) for child in children)
        for entry in query.found.entries
    ]


def _beside(towns: Sequence[Entry], found: Found, km: float) -> list[bool]:
    towns = [town for town in towns if town.precision not in ("country", "admin1")]
    if not towns:
        return []
    return [any(apart_km(entry, town) < km for town in towns) for entry in found.entries]


def _like_peer(query: Query) -> list[bool]:
    if not query.peer.entries:
        return []
    (peer,) = query.peer.entries
    return [
        entry.precision == peer.precision
        and (entry.country == peer.country or peer.precision == "country")
        for entry in query.found.entries
    ]


def _of_kind(query: Query) -> list[bool]:
    precisions = PRECISIONS_OF_KIND[query.kind] if query.kind else ()
    return [entry.precision in precisions for entry in query.found.entries] if precisions else []


# Which candidates fit something in the text; empty if the text has no such thing.
Cue = Callable[[Query], list[bool]]


def _used_as(use: str, fits: Callable[[Entry], bool]) -> Cue:
    return lambda query: list(map(fits, query.found.entries)) if query.use == use else []


def _holds_others(query: Query) -> list[bool]:
    return [size(entry) >= DISTRICT for entry in query.found.entries] if query.is_container else []


def _town_as_scene(query: Query) -> list[bool]:
    """ "She flew to New York", with nothing to say that an area is meant."""
    if query.use != "scene" or query.kind or query.is_container or query.peer.entries:
        return []
    return [entry.precision == "city" for entry in query.found.entries]


# A cue that fits no candidate speaks for "none", as the feature `NAME_unmet`.
CUES: dict[str, Cue] = {
    "in_qualifier": lambda query: _inside(query.qualifier, query.found),
    "in_remembered": lambda query: _inside(query.remembered, query.found),
    "in_owner": lambda query: _inside(query.owner, query.found),
    "around_child": _around_child,
    "holds_others": _holds_others,
    "beside_qualifier": lambda query: _beside(query.qualifier.entries[:2], query.found, 60),
    "beside_remembered": lambda query: _beside(query.remembered.entries[:2], query.found, 60),
    "beside_child": lambda query: _beside(query.child.entries[:8], query.found, 60),
    "beside_neighbour": lambda query: _beside(query.neighbour.entries[:20], query.found, 100),
    "like_peer": _like_peer,
    "of_kind": _of_kind,
    "town_as_scene": _town_as_scene,
    "acting_capital": _used_as("agent", lambda entry: entry.feature_code == "PPLC"),
    "has_people": _used_as("people", lambda entry: entry.precision in ("country", "region")),
    "takes_article": _used_as("with article", lambda entry: entry.precision in ("region", "site")),
}
# Of the row for "none of these".
OF_QUERY: dict[str, Callable[[Query], float]] = {
    "none_building": lambda query: query.use == "building",
    "none_in_district": lambda query: query.bound in (TOWN, DISTRICT),
    "none_in_province": lambda query: query.bound == PROVINCE,
    "none_in_country": lambda query: query.bound > PROVINCE,
    "none_container": lambda query: query.is_container,
    "none_borne_out": lambda query: bool(query.child.entries),
    "none_village": lambda query: query.kind == "town",
    "none_short": lambda query: max(7 - len(query.found.key), 0) / 3,
}

QUERY_FEATURES = (
    *OF_NAME,
    *OF_CANDIDATE,
    *(name for cue in CUES for name in (cue, f"{cue}_unmet")),
    *OF_QUERY,
)
