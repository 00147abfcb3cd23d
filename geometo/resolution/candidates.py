"""Every place that a name may stand for, through all the layered gazetteers."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from geometo.gazetteer.areas import Area
from geometo.gazetteer.entries import Entry
from geometo.gazetteer.names import PRECISIONS_OF_KIND, Match, folded_words, without_generic
from geometo.gazetteer.store import Gazetteer
from geometo.records import PRECISIONS

# "Northern Syria" and "downtown Dallas" are parts of the place that their other words name.
_PART = re.compile(
    r"(?:north|south)?(?:east|west)?(?:ern)?|central|greater|upper|lower|downtown|metro|old|inner"
)
# "Leeds General Hospital" is in Leeds, though "Leeds Road" is anywhere but.
_FACILITY = re.compile(
    r"(.+?)(?:international|regional|general|railway|central)?"
    r"(?:airport|harbou?r|hospital|cathedral|castle|station)"
)
# Small units by their local titles. Stored keys depend on `names.GENERICS`, so these stand apart.
_LOCAL_UNIT = re.compile(
    r"(.+?) (?:(?:rural|urban|municipal|health) (?:district|zone|area|municipality)|zone|raion"
    r"|local government(?: area)?|lga|sub ?(?:county|district|prefecture)|upazila|taluka?|tehsil"
    r"|woreda|payam|chiefdom|commune|locality|ward)"
)
# What a name may be without its generic word: "Lake Chad" is never the country. A district that
# no gazetteer has may stand in by its chief town.
_MAY_BE = PRECISIONS_OF_KIND | {"area": (*PRECISIONS_OF_KIND["area"], "region", "city")}
_PLURALS = (("s", ""), ("men", "man"), ("women", "man"), ("woman", "man"))
# A regular demonym that no source lists, as in Ohioan, Ontarian, Londoner and Gazan.
_DEMONYM = re.compile(r"(.{3,}?)(?:ian|an|er|ite|ese)s?")
_STEM_ENDINGS = ("", "a", "ia", "o", "io", "e")
_HAS_DEMONYM = 4.7
# One edit turns too many short names into others.
_SHORTEST_FUZZY, _SHORTEST_FOR_TWO_EDITS = 6, 11
_LONGEST_NAME = 200


class Found(NamedTuple):
    """Candidates, the most prominent first. `kind` is what a generic word in the name says."""

    key: str
    entries: tuple[Entry, ...] = ()
    matches: tuple[Match, ...] = ()
    kind: str | None = None


class Finder:
    """Where layers share an id, the earlier layer's entry is used."""

    def __init__(self, layers: Sequence[Gazetteer], within: Area | None = None) -> None:
        self._layers = layers
        self._within = within
        self.find = lru_cache(maxsize=8192)(self._find)
        self.anywhere = lru_cache(maxsize=8192)(self._anywhere)

    def _anywhere(self, name: str) -> Found:
        """Exact matches, also outside `within`: for a name that only qualifies another."""
        key = "".join(folded_words(name))
        return _found(key, self._named(key), None)

    def _find(self, name: str) -> Found:
        words = folded_words(name[:_LONGEST_NAME])
        key, kind = "".join(words), without_generic(words)[1]
        # What a name means is settled before `within` applies, or "Paris" kept within Italy
        # would go on to be taken for a misspelling.
        matched = next(filter(None, self._attempts(words)), []) if key else []
        within = self._within
        return _found(key, [pair for pair in matched if not within or within.holds(pair[0])], kind)

    def _attempts(self, words: list[str]) -> Iterator[list[tuple[Entry, Match]]]:
        key = "".join(words)
        exact = self._named(key)
        short, kind = without_generic(words)
        if kind and not any(match == Match.NAME for _, match in exact):
            exact += self._as(Match.WITHOUT_GENERIC, short, _MAY_BE[kind])
        for ending, singular in _PLURALS:
            if key.endswith(ending):
                named = self._named(key.removesuffix(ending) + singular)
                exact += [pair for pair in named if pair[1] == Match.DEMONYM]
        yield exact
        if len(words) > 1 and _PART.fullmatch(words[0]):
            yield self._as(Match.PART_OF, words[1:])
        if len(words) > 1 and (facility := _FACILITY.fullmatch(key)):
            yield self._as(Match.PART_OF, [facility[1]], ("city",))
        if unit := _LOCAL_UNIT.fullmatch(" ".join(words)):
            yield self._as(Match.WITHOUT_GENERIC, unit[1].split(), ("admin2", "city"))
        if demonym := _DEMONYM.fullmatch(key):
            stems = [self._as(Match.DEMONYM, [demonym[1], ending]) for ending in _STEM_ENDINGS]
            yield [pair for stem in stems for pair in stem if _has_demonym(pair[0], demonym[1])]
        yield self._fuzzy(key)

    def _fuzzy(self, key: str) -> list[tuple[Entry, Match]]:
        """Misspellings mostly spare the first letters, which lets the index do the search."""
        if len(key) < _SHORTEST_FUZZY:
            return []
        edits = 1 + (len(key) >= _SHORTEST_FOR_TWO_EDITS)
        prefix = key[: 2 + edits]
        keys = [other for one in self._layers for other in one.keys_like(prefix, len(key), edits)]
        close = process.extract(key, keys, scorer=OSA.distance, score_cutoff=edits, limit=None)
        closest = [other for other, distance, _ in close if distance == close[0][1]]
        return [pair for other in closest for pair in self._as(Match.FUZZY, [other])]

    def _as(
        self, match: Match, words: list[str], precisions: Sequence[str] = PRECISIONS
    ) -> list[tuple[Entry, Match]]:
        """A guess does not build on a borrowed name, as "Philadelphia" is for Amman."""
        named = [pair for pair in self._named("".join(words)) if pair[0].precision in precisions]
        owner = max((e.prominence for e, how in named if how != Match.ALTERNATE), default=0)
        return [
            (e, match) for e, how in named if how != Match.ALTERNATE or e.prominence > owner + 1
        ]

    def _named(self, key: str) -> list[tuple[Entry, Match]]:
        return [pair for layer in self._layers for pair in layer.named(key)]


def _has_demonym(entry: Entry, stem: str) -> bool:
    return entry.prominence >= _HAS_DEMONYM and "".join(folded_words(entry.name)).startswith(stem)


def _found(key: str, matched: list[tuple[Entry, Match]], kind: str | None) -> Found:
    best: dict[str, tuple[Entry, Match]] = {}
    for entry, match in matched:
        first, closest = best.get(entry.id, (entry, match))
        # A dump gives a sea or a peak no population, but the built-in layer knows its standing.
        if entry.prominence > first.prominence:
            first = first._replace(prominence=entry.prominence)
        best[entry.id] = first, min(match, closest)
    ranked = sorted(best.values(), key=lambda pair: (-pair[0].prominence, pair[0].id))
    return Found(key, tuple(pair[0] for pair in ranked), tuple(pair[1] for pair in ranked), kind)
