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
from geometo.resolution.hosts import hosts
from geometo.resolution.soundalikes import Soundalikes
from geometo.resolution.spellings import close_keys, is_alike, kindred_keys
from geometo.resolution.translations import KNOWN_ABROAD, WELL_KNOWN, Matched, Translator
from geometo.resolution.wording import PRECISIONS_OF_KIND, Kind, Split, Wording, wording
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
# "Paris, Italy" is no slip for Parisi.
_NEVER_MISSPELT = 6.0
_LONGEST_CODE, _LONGEST_NAME = 2, 200
# The answers for this many names take about 20 MB.
_NAMES_KEPT = 4096


class Found(NamedTuple):
    """Candidates, the most prominent first. `kind` is what a generic word in the name says.

    `loose` says that they lie only about where the text puts them. A name that is not English
    has the codes of its language's `home` countries.
    """

    key: str
    entries: tuple[Entry, ...] = ()
    matches: tuple[Match, ...] = ()
    kind: Kind | None = None
    loose: bool = False
    home: frozenset[str] = frozenset()

    def __hash__(self) -> int:
        # Hashing every candidate would cost more than comparing the few that collide.
        return hash((self.key, len(self.entries), self.entries[0].id)) if self.entries else 0

    def only(self, kept: Iterable[bool]) -> "Found":
        """The candidates for which `kept` is true."""
        kept = list(kept)
        entries, matches = tuple(compress(self.entries, kept)), tuple(compress(self.matches, kept))
        return Found(self.key, entries, matches, *self[3:])


class Finder:
    """Looks up the names of one language, and keeps recent answers.

    Where layers share an id, the earlier layer's entry is used.
    """

    def __init__(self, layers: Sequence[Gazetteer], language: str = "en") -> None:
        self._layers = layers
        self.words = wording(language)
        self._home = frozenset(() if language == "en" else self.words.rules.countries.split())
        self._is_english = language == "en"
        self._translator = Translator(layers, language)
        self._named = lru_cache(maxsize=_NAMES_KEPT)(self._translator.named)
        self._by_sound = Soundalikes(layers, self.words.rules, self._named).places
        self.plainly = lru_cache(maxsize=_NAMES_KEPT)(self._plainly)
        self.exact = lru_cache(maxsize=_NAMES_KEPT)(self._exact)
        self.find = lru_cache(maxsize=_NAMES_KEPT)(self._find)
        self.inside = lru_cache(maxsize=_NAMES_KEPT // 2)(self._inside)

    def _exact(self, name: str) -> Found:
        """The places that have this very name."""
        return _found(folded := key(name), self._named(folded), None)

    def _plainly(self, name: str) -> Found:
        """As `find`, with no search for other spellings."""
        return next(self._readings(name, stated=False, respell=False), None) or Found(key(name))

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
                found = _found(folded, matched, split.kind if split else None)
                if self._home and not stated and split and self.words.is_side(split.core):
                    # 东区 and "Distrito Sur" are a part of any town, and not Ghana's or Botswana's.
                    found = found.only(
                        e.country in self._home or not e.own_area for e in found.entries
                    )
                yield found._replace(home=self._home) if self._home else found

    def _attempts(
        self, name: str, split: Split | None, stated: bool, respell: bool
    ) -> Iterator[Matched]:
        exact, words = self._named(key(name)), self.words
        if name.isupper() and len(name) <= _LONGEST_CODE:
            # "WA" is a state, and not the town of Wa.
            yield [pair for pair in exact if pair[1] == Match.ABBREVIATION]
        yield self._translator.phrase(name)
        core, precisions = (split.core, _MAY_BE[split.kind]) if split else (name, PRECISIONS)
        bare = self._as(Match.WITHOUT_GENERIC, key(core), precisions) if split else []
        if split and split.kind in ("feature", "town"):
            # A source may list "Tennessee River" or "Quebec City" among the province's names.
            exact = [(e, how) for e, how in exact if how == Match.NAME or e.precision != "admin1"]
        if split and split.kind == "feature" and self._is_english:
            bare = [pair for pair in bare if not words.is_other_feature(split, pair[0].name)]
        if split and split.kind == "area":
            # "Shanxi Province" is no guess at the province of Shanxi.
            bare = [(e, Match.SHORT if e.precision == "admin1" else how) for e, how in bare]
        # An inflected form of a well-known place may also be some village's own name.
        plain = [*exact, *self._inflected(name)]
        if not (split or self._is_english):
            plain = self._translator.with_chief_town(key(name), plain)
        is_adjective = name.islower() and not self._is_english
        if is_adjective and all(e.prominence < WELL_KNOWN for e, _ in plain):
            # "brasileira" is not the village of Brasileira.
            yield self._homelands(name)
        yield plain if any(match == Match.NAME for _, match in exact) else plain + bare
        yield bare
        if not self._is_english:
            # A span may leave out the article of La Havane, or take in that of the Philippines.
            forms = (
                form for other in _with_other_article(name, words) for form in self._forms(other)
            )
            named = (pair for form in forms for pair in self._named(key(form)))
            yield [(e, how) for e, how in named if how == Match.NAME and e.prominence >= WELL_KNOWN]
        if split and words.rules.inflects:
            # A district may be called by its town's adjective.
            for form in (*words.rules.base_forms(core), *words.rules.homelands(core)):
                yield self._as(Match.WITHOUT_GENERIC, key(form), precisions)
        # "Ostukraine" is a part of Ukraine, but Ostendorf none of Endorf.
        joined = words.rules.joins_parts and " " not in name
        for form in self._forms(words.whole(name)):
            parts = self._as(Match.PART_OF, key(form))
            yield [pair for pair in parts if not joined or _has_parts(pair[0])]
        for host in hosts(name, words.rules, stated):
            for form in self._forms(host.name):
                yield self._as(Match.PART_OF, key(form), host.precisions)
        yield self._homelands(name)
        is_famous = any(e.prominence >= _NEVER_MISSPELT and how == Match.NAME for e, how in exact)
        if is_famous or not respell:
            return
        yield [pair for pair in self._by_sound(core) if pair[0].precision in precisions]
        if stated:
            for others in kindred_keys(core, self._layers):
                yield [pair for one in others for pair in self._as(Match.FUZZY, one, precisions)]
        else:
            others = close_keys(key(name), self._layers)
            yield [pair for one in others for pair in self._as(Match.FUZZY, one)]

    def _forms(self, name: str | None) -> list[str]:
        """The name, if there is one, and what it may be without its inflection."""
        rules = self.words.rules
        return [name, *(rules.base_forms(name) if rules.inflects else ())] if name else []

    def _inflected(self, name: str) -> Matched:
        """The places of the names that this one may be a form of."""
        rules = self.words.rules
        forms = [pair for form in rules.base_forms(name) for pair in self._named(key(form))]
        peoples = [pair for pair in forms if pair[1] == Match.DEMONYM]
        if not rules.inflects:
            return peoples
        # "Georgian" and "American" say more in translation than they do in English.
        countries = [pair for pair in peoples if pair[0].precision == "country"]
        return countries + [pair for pair in forms if not countries or pair[1] != Match.DEMONYM]

    def _homelands(self, word: str) -> Matched:
        lands = [
            (entry, Match.DEMONYM)
            for name in self.words.rules.homelands(word)
            for entry, match in self._named(key(name))
            if entry.prominence >= KNOWN_ABROAD and match < Match.ALTERNATE
        ]
        countries = [pair for pair in lands if pair[0].precision == "country"]
        return countries if countries and not self._is_english else lands

    def _as(self, match: Match, folded: str, precisions: Sequence[str] = PRECISIONS) -> Matched:
        """A guess does not build on a borrowed name, as "Philadelphia" is for Amman."""
        named = [pair for pair in self._named(folded) if pair[0].precision in precisions]
        if match == Match.FUZZY:
            named = [(e, how) for e, how in named if how < Match.ALTERNATE or is_alike(folded, e)]
        owner = max((e.prominence for e, how in named if how < Match.ALTERNATE), default=-9)
        return [(e, match) for e, how in named if how < Match.ALTERNATE or e.prominence > owner + 1]


def _with_other_article(name: str, words: Wording) -> list[str]:
    articles = [one for one in words.rules.articles.split("|") if one.isalpha()]
    first, _, rest = name.partition(" ")
    return [rest] if first.lower() in articles else [f"{one} {name}" for one in articles]


def _has_parts(entry: Entry) -> bool:
    return entry.precision in _LANDS or entry.prominence >= _NEVER_MISSPELT


def _found(folded: str, matched: Matched, kind: Kind | None) -> Found:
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
