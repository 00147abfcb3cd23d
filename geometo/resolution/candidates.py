"""Every place that a name may stand for, through all the layered gazetteers."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import compress
from typing import NamedTuple

from geometo.gazetteer.entries import Entry
from geometo.gazetteer.names import Match
from geometo.gazetteer.store import Gazetteer
from geometo.records import PRECISIONS
from geometo.resolution.containment import holds, nearly_holds
from geometo.resolution.spellings import close_keys, kindred_keys
from geometo.resolution.wording import PRECISIONS_OF_KIND, Kind, Split, wording
from geometo.text.folding import key

# The matches in which no gazetteer has the name as it was written.
GUESSES = (Match.WITHOUT_GENERIC, Match.PART_OF, Match.FUZZY)
# What a name may be without its generic word: "Lake Chad" is never the country. A district that
# no gazetteer has may stand in by its chief town.
_MAY_BE = PRECISIONS_OF_KIND | {
    "area": ("admin1", "admin2", "region", "city"),
    "town": ("city", "admin2"),
}
_LANDS = ("country", "region", "admin1")
_HAS_DEMONYM = 4.7
# "Paris, Italy" is no slip for Parisi.
_NEVER_MISSPELT = 6.0
_LONGEST_CODE, _LONGEST_NAME = 2, 200

_Matched = list[tuple[Entry, Match]]


class Found(NamedTuple):
    """Candidates, the most prominent first. `kind` is what a generic word in the name says.

    `loose` says that they lie only about where the text puts them.
    """

    key: str
    entries: tuple[Entry, ...] = ()
    matches: tuple[Match, ...] = ()
    kind: Kind | None = None
    loose: bool = False

    def __hash__(self) -> int:
        # Hashing every candidate would cost more than comparing the few that collide.
        return hash((self.key, len(self.entries), self.entries[0].id)) if self.entries else 0

    def only(self, kept: Iterable[bool]) -> "Found":
        """The candidates for which `kept` is true."""
        kept = list(kept)
        entries, matches = tuple(compress(self.entries, kept)), tuple(compress(self.matches, kept))
        return Found(self.key, entries, matches, self.kind, self.loose)


class Finder:
    """Looks up the names of one language, and keeps recent answers.

    Where layers share an id, the earlier layer's entry is used.
    """

    def __init__(self, layers: Sequence[Gazetteer], language: str = "en") -> None:
        self._layers = layers
        self._language = language
        self.words = wording(language)
        self._everyday = _english_names(self.words.rules.everyday_names)
        self._named = lru_cache(maxsize=8192)(self._read_named)
        self.exact = lru_cache(maxsize=8192)(self._exact)
        self.find = lru_cache(maxsize=8192)(self._find)
        self.inside = lru_cache(maxsize=4096)(self._inside)

    def _exact(self, name: str) -> Found:
        """The places that have this very name."""
        return _found(folded := key(name), self._named(folded), None)

    def _find(self, name: str) -> Found:
        """The places that the name most plainly stands for."""
        return next(self._readings(name, stated=False), None) or Found(key(name))

    def _inside(self, name: str, holders: tuple[Entry, ...], respell: bool = True) -> Found:
        """Those in one of `holders`, where a looser reading of the name is safe.

        Without `respell`, there is no search for other spellings, which is most of the work.
        """
        nearby, countries = None, {"", *(holder.country for holder in holders)}
        for found in self._readings(name, stated=True, respell=respell):
            is_misspelt = Match.FUZZY in found.matches
            if nearby and is_misspelt:
                break
            found = found.only(
                e.country in countries or e.precision == "region" for e in found.entries
            )
            inside = found.only(any(holds(one, e) for one in holders) for e in found.entries)
            if inside.entries:
                return inside
            if not (nearby or is_misspelt):
                near = found.only(
                    any(nearly_holds(one, e) for one in holders) for e in found.entries
                )
                nearby = near._replace(loose=True) if near.entries else None
        return nearby or Found(key(name))

    def _readings(self, name: str, stated: bool, respell: bool = True) -> Iterator[Found]:
        """The candidates of each way to read the name, the plainest first."""
        # A lone letter is an initial, or a point of the compass.
        if len(folded := key(name := name[:_LONGEST_NAME])) > 1 or not folded.isascii():
            split = self.words.without_generic(name)
            for matched in filter(None, self._attempts(name, split, stated, respell)):
                yield _found(folded, matched, split.kind if split else None)

    def _attempts(
        self, name: str, split: Split | None, stated: bool, respell: bool
    ) -> Iterator[_Matched]:
        exact, words = self._named(key(name)), self.words
        if name.isupper() and len(name) <= _LONGEST_CODE:
            # "WA" is a state, and not the town of Wa.
            yield [pair for pair in exact if pair[1] == Match.ABBREVIATION]
        core, precisions = (split.core, _MAY_BE[split.kind]) if split else (name, PRECISIONS)
        bare = self._as(Match.WITHOUT_GENERIC, key(core), precisions) if split else []
        if split and split.kind in ("feature", "town"):
            # A source may list "Tennessee River" or "Quebec City" among the province's names.
            exact = [(e, how) for e, how in exact if how == Match.NAME or e.precision != "admin1"]
        if split and split.kind == "area":
            # "Shanxi Province" is no guess at the province of Shanxi.
            bare = [(e, Match.SHORT if e.precision == "admin1" else how) for e, how in bare]
        forms = [pair for form in words.rules.base_forms(name) for pair in self._named(key(form))]
        peoples = [pair for pair in forms if pair[1] == Match.DEMONYM]
        # An inflected form of a well-known place may also be some village's own name.
        plain = [*exact, *(forms if words.rules.inflects else peoples)]
        yield plain if any(match == Match.NAME for _, match in exact) else plain + bare
        yield bare
        if split and words.rules.inflects:
            # A district may be called by its town's adjective.
            for form in (*words.rules.base_forms(core), *words.rules.homelands(core)):
                yield self._as(Match.WITHOUT_GENERIC, key(form), precisions)
        if whole := words.whole(name):
            # "Ostukraine" is a part of Ukraine, but Ostendorf none of Endorf.
            joined = words.rules.joins_parts and " " not in name
            yield self._as(Match.PART_OF, key(whole), _LANDS if joined else PRECISIONS)
        if town := words.host_town(name):
            yield self._as(Match.PART_OF, key(town), ("city",))
        yield [pair for land in words.rules.homelands(name) for pair in self._homelands(land)]
        is_famous = any(e.prominence >= _NEVER_MISSPELT and how == Match.NAME for e, how in exact)
        if is_famous or not respell:
            return
        spellings = dict.fromkeys(map(key, words.rules.romanised(core)))
        yield [pair for one in spellings for pair in self._as(Match.FUZZY, one, precisions)]
        if stated:
            for others in kindred_keys(core, self._layers):
                yield [pair for one in others for pair in self._as(Match.FUZZY, one, precisions)]
        else:
            others = close_keys(key(name), self._layers)
            yield [pair for one in others for pair in self._as(Match.FUZZY, one)]

    def _homelands(self, name: str) -> _Matched:
        named = self._named(key(name))
        return [
            (entry, Match.DEMONYM)
            for entry, match in named
            if entry.prominence >= _HAS_DEMONYM and match < Match.ALTERNATE
        ]

    def _as(self, match: Match, folded: str, precisions: Sequence[str] = PRECISIONS) -> _Matched:
        """A guess does not build on a borrowed name, as "Philadelphia" is for Amman."""
        named = [pair for pair in self._named(folded) if pair[0].precision in precisions]
        owner = max((e.prominence for e, how in named if how < Match.ALTERNATE), default=-9)
        return [(e, match) for e, how in named if how < Match.ALTERNATE or e.prominence > owner + 1]

    def _read_named(self, folded: str) -> _Matched:
        named = [pair for layer in self._layers for pair in layer.named(folded, self._language)]
        if english := self._everyday.get(folded):
            meant = (entry for layer in self._layers for entry, _ in layer.named(english))
            best = sorted(meant, key=lambda entry: -entry.prominence)[:1]
            named += [(entry, Match.KNOWN) for entry in best]
        if self._language == "en":
            return named
        # The ranker learned from English, where a well-known place goes by its main name.
        return [(entry, Match.NAME if _is_usual(entry, how) else how) for entry, how in named]


def _is_usual(entry: Entry, match: Match) -> bool:
    return match == Match.KNOWN and entry.prominence >= _HAS_DEMONYM


def _english_names(table: str) -> dict[str, str]:
    """`PlaceRules.everyday_names`, from key to key."""
    entries = (entry.split(":") for entry in table.split(",") if entry)
    return {key(name): key(english) for names, english in entries for name in names.split("/")}


def _found(folded: str, matched: _Matched, kind: Kind | None) -> Found:
    best: dict[str, tuple[Entry, Match]] = {}
    for pair in matched:
        entry, match = pair
        if entry.id not in best:
            best[entry.id] = pair
            continue
        first, closest = best[entry.id]
        # A dump gives a sea or a peak no population, but the built-in layer knows its standing.
        if entry.prominence > first.prominence:
            first = first._replace(prominence=entry.prominence)
        best[entry.id] = first, min(match, closest)
    # "Russia" is among the Soviet Union's names, but means the country that there is now.
    living = min((how for e, how in best.values() if e.feature_code == "PCLI"), default=Match.FUZZY)
    kept = (pair for pair in best.values() if pair[0].feature_code != "PCLH" or pair[1] < living)
    ranked = sorted(kept, key=lambda pair: (-pair[0].prominence, pair[0].id))
    entries, matches = zip(*ranked, strict=True) if ranked else ((), ())
    return Found(folded, entries, matches, kind)
