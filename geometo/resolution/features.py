"""The ranker's features of one query, by name. Those of the document are in `context.py`.

A query has a row for each candidate, and a last row for "none of these". No feature names a place
or a country, so the ranker cannot learn a table of names. A stored ranker lists the features that
it reads: add new ones freely, but give a new name to one whose meaning changes.
"""

import math
from collections.abc import Callable, Sequence

import numpy as np

from geometo.gazetteer.entries import Entry
from geometo.gazetteer.names import Match
from geometo.resolution.candidates import Found
from geometo.resolution.containment import COUNTRY, DISTRICT, PROVINCE, TOWN, holds, is_within, size
from geometo.resolution.namesakes import Column, Namesakes
from geometo.resolution.queries import Query
from geometo.resolution.wording import PRECISIONS_OF_KIND

_BORROWED = (Match.ALTERNATE, Match.FOREIGN)


def _shortened_feature(one: Namesakes) -> Column:
    """As Lake Winnipeg is to "Winnipeg"."""
    is_feature = (one.precision == "region") | (one.precision == "site")
    return np.where(one.by(Match.SHORT) & is_feature, _above(one.top_named, 3) / 2, 0)


def _size(one: Namesakes) -> Column:
    return one.prominence / 2 - 2


def _above(values: Column, level: float) -> Column:
    return np.maximum(values - level, 0)


# Of the row for "none of these".
OF_NAME: dict[str, Callable[[Found], float]] = {
    "none": lambda found: 1,
    "none_namesakes": lambda found: math.log(len(found.entries)) / 3,
    "none_top": lambda found: found.entries[0].prominence / 4 - 1,
    "none_misspelt": lambda found: min(found.matches) == Match.FUZZY,
    "none_without_generic": lambda found: min(found.matches) == Match.WITHOUT_GENERIC,
    "none_unit": lambda found: found.kind == "area" and size(found.entries[0]) >= DISTRICT,
    "none_borrowed": lambda found: min(found.matches) in _BORROWED,
    "none_long": lambda found: min(len(found.key), 14) / 5 - 1.5,
    "none_spread": lambda found: math.log(len({one.country for one in found.entries})) / 2,
    "none_seat": lambda found: found.entries[0].feature_code[:4] in ("PPLA", "PPLC", "ADM1"),
    "none_renown": lambda found: math.log1p(max(one.name_count for one in found.entries[:3])) / 2,
    "none_part": lambda found: min(found.matches) == Match.PART_OF,
    "none_loose": lambda found: found.loose,
    "none_guessed": lambda found: all(m in (Match.PART_OF, Match.FUZZY) for m in found.matches),
}
# Each gives a value for every candidate at once.
OF_CANDIDATE: dict[str, Callable[[Namesakes], Column]] = {
    "prominence": _size,
    "below_top": lambda one: (one.prominence - one.top) / 2,
    "is_top": lambda one: one.prominence == one.top,
    "fame": lambda one: _above(one.prominence, 5),
    "name_count": lambda one: np.log1p(one.name_count) / 2 - 1,
    "spelt_alike": lambda one: one.spelt_alike,
    "capital": lambda one: one.has_code("PPLC"),
    "region_prominence": lambda one: np.where(one.precision == "region", _size(one), 0),
    "fuzzy_prominence": lambda one: np.where(one.by(Match.FUZZY), _size(one), 0),
    "seat": lambda one: np.strings.startswith(one.feature_code, "PPLA"),
    "quarter": lambda one: one.has_code("PPLX", "ADM3", "ADM4"),
    "site": lambda one: one.precision == "site",
    "city": lambda one: one.precision == "city",
    "admin2": lambda one: one.precision == "admin2",
    "admin1": lambda one: one.precision == "admin1",
    "country": lambda one: one.precision == "country",
    "region": lambda one: one.precision == "region",
    "by_name": lambda one: one.by(Match.NAME),
    "by_short_name": lambda one: one.by(Match.SHORT),
    "by_abbreviation": lambda one: one.by(Match.ABBREVIATION),
    "by_demonym": lambda one: one.by(Match.DEMONYM),
    "by_alternate": lambda one: one.by(Match.KNOWN, *_BORROWED),
    "by_known_name": lambda one: one.by(Match.KNOWN),
    "by_foreign_name": lambda one: one.by(Match.FOREIGN),
    "without_generic": lambda one: one.by(Match.WITHOUT_GENERIC),
    "by_part": lambda one: one.by(Match.PART_OF),
    "by_misspelling": lambda one: one.by(Match.FUZZY),
    "borrowed": lambda one: np.where(one.by(*_BORROWED), _above(one.top_owner, 3) / 2, 0),
    "borrowed_prominence": lambda one: np.where(one.by(*_BORROWED), _size(one), 0),
    "outshone": lambda one: np.minimum(
        _above(one.top_meant, 5), _above(one.top_meant - one.prominence, 1)
    ),
    "known_as_another": lambda one: np.where(one.by(Match.KNOWN), _above(one.top_named, 4), 0),
    "shortened_feature": _shortened_feature,
    "top_by_name": lambda one: one.by(Match.NAME) & (one.prominence == one.top_named),
    "crowd": lambda one: np.where(one.prominence < 4, one.crowd, 0),
    "unpeopled": lambda one: one.prominence == 0,
    "guessed_town": lambda one: one.by(Match.WITHOUT_GENERIC) & (one.precision == "city"),
    "town_fills": lambda one: one.town_fills,
    "filled_by_town": lambda one: one.filled_by_town,
    "respelt": lambda one: one.respelt,
    "less_renowned": lambda one: np.minimum(one.renown - one.top_renown, 0) / 2,
    "below_meant": lambda one: np.minimum(one.prominence - one.top_meant, 0) / 2,
    "lesser_unit": lambda one: one.has_code("ADM3", "ADM4", "ADMD"),
    "historical": lambda one: one.has_code("PPLH", "RGNH", "PCLH", "ANS"),
    "water": lambda one: one.has_code("STM", "LK"),
    "short_code": lambda one: one.by(Match.ABBREVIATION) & (one.key_length <= 2),
    "demonym_or_name": lambda one: one.by(Match.DEMONYM) & (one.top_named > 0),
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
    return [any(is_within(km, entry, town) for town in towns) for entry in found.entries]


def _like_peer(query: Query) -> list[bool]:
    if not query.peer.entries:
        return []
    (peer,) = query.peer.entries
    return [
        entry.precision == peer.precision
        and (entry.country == peer.country or peer.precision == "country")
        for entry in query.found.entries
    ]


def _unlike_peer(query: Query) -> list[bool]:
    """Where some candidate is of the kind of its peer in a list, the others."""
    alike = _like_peer(query)
    return [not one for one in alike] if any(alike) else []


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


def _lacks_article(query: Query) -> list[bool]:
    """ "We touched at Madeira" is not said of the river."""
    if query.use != "scene" or query.kind:
        return []
    fits = [entry.feature_code == "STM" for entry in query.found.entries]
    return fits if any(fits) else []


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
    "unlike_peer": _unlike_peer,
    "of_kind": _of_kind,
    "town_as_scene": _town_as_scene,
    "acting_capital": _used_as("agent", lambda entry: entry.feature_code == "PPLC"),
    "has_people": _used_as("people", lambda entry: entry.precision in ("country", "region")),
    "lacks_article": _lacks_article,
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
