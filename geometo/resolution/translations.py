"""Puts a name in another language to the ranker as its English name would be put.

The ranker learned from English, where a well-known place goes by its main name.
"""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from geometo.gazetteer.entries import Entry
from geometo.gazetteer.names import Match, without_generic
from geometo.gazetteer.store import Gazetteer
from geometo.lang import MULTILINGUAL, rules
from geometo.lang.places import PlaceRules
from geometo.text.folding import folded_words, key

Matched = list[tuple[Entry, Match]]

# A place of this prominence has names, and adjectives, in other languages.
KNOWN_ABROAD = 4.7
# One of this prominence is meant by its name wherever that stands.
WELL_KNOWN = 5.5
# In prominence, how far a district may lead the town that it is named after.
_CHIEF_TOWN = 1.0
# And how far a place must lead a namesake, for its foreign name to beat the other's own.
_DWARFS = 2.0


class Translator:
    """Looks up the names of one language in the layered gazetteers."""

    def __init__(self, layers: Sequence[Gazetteer], language: str) -> None:
        self._layers, self._language = layers, language
        self._rules: PlaceRules = rules("places", language)
        self._by_words = everyday_names(language)
        self._by_key = {words.replace(" ", ""): name for words, name in self._by_words.items()}

    def named(self, folded: str) -> Matched:
        """Every place with a name that folds so, and how that name belongs to it."""
        named = self._lookup(folded, self._language)
        if self._language == "en":
            return self._with_exonyms(folded, named)
        if folded in self._by_words:
            others = [(entry, max(match, Match.ALTERNATE)) for entry, match in named]
            return self._everyday(self._by_words[folded]) + others
        named += self._everyday(self._by_key.get(folded))
        named += self._greater_namesakes(named)
        return [(entry, _promoted(entry, match)) for entry, match in named]

    def phrase(self, name: str) -> Matched:
        """The place of an everyday name of several words: Casa Blanca is not Casablanca."""
        words = " ".join(folded_words(name)) if self._by_words else ""
        return self._everyday(self._by_words.get(words) if " " in words else None)

    def with_chief_town(self, folded: str, named: Matched) -> Matched:
        """Sources give a town's name to the district around it, and often to that alone."""
        meant = (entry for entry, match in named if match == Match.NAME)
        unit = max(meant, key=lambda entry: entry.prominence, default=None)
        if unit is None or unit.precision != "admin2" or key(unit.name) == folded:
            return named
        english = self._lookup("".join(without_generic(folded_words(unit.name))), "en")
        towns = [
            entry
            for entry, match in [*named, *english]
            if match == Match.NAME and entry.precision == "city" and _fills(entry, unit)
        ]
        if not towns:
            return named
        return [(towns[0], Match.NAME)] + [(e, Match.SHORT if e is unit else m) for e, m in named]

    def _greater_namesakes(self, named: Matched) -> Matched:
        """A name that is written by its sound fits each Birmingham, though one alone lists it."""
        own = (entry for entry, match in named if match == Match.KNOWN)
        town = max(own, key=lambda entry: entry.prominence, default=None)
        if not self._rules.sounds or town is None or town.precision != "city":
            return []
        if town.country in self._rules.countries.split():
            return []
        return [
            (entry, Match.KNOWN)
            for entry, _ in self._lookup(key(town.name), "en")
            if (entry.name, entry.precision) == (town.name, "city")
            and entry.prominence > town.prominence
        ]

    def _with_exonyms(self, folded: str, named: Matched) -> Matched:
        """A phrase too short to have a language counts as English, but Francia is still France."""
        famous = [e for e, match in named if match > Match.KNOWN and e.prominence >= WELL_KNOWN]
        owners = [entry.prominence for entry, match in named if famous and match <= Match.KNOWN]
        if not owners or all(entry.prominence <= max(owners) + _DWARFS for entry in famous):
            return named
        abroad = (pair for language in MULTILINGUAL for pair in self._lookup(folded, language))
        meant = {entry for entry, match in abroad if match == Match.KNOWN and entry in famous}
        return [(entry, Match.KNOWN if entry in meant else match) for entry, match in named]

    def _everyday(self, english: str | None) -> Matched:
        """The most prominent place of that English name, as in "Andalusia" or "Andalusia, ES"."""
        name, _, country = (english or "").partition(", ")
        named = self._lookup(key(name), "en") if name else []
        fitting = [entry for entry, _ in named if country in ("", entry.country)]
        fitting.sort(key=lambda entry: (entry.name != name, -entry.prominence))
        return [(entry, Match.NAME) for entry in fitting[:1]]

    def _lookup(self, folded: str, language: str) -> Matched:
        return [pair for layer in self._layers for pair in layer.named(folded, language)]


def _fills(town: Entry, unit: Entry) -> bool:
    return unit.own_area in town.areas and town.prominence > unit.prominence - _CHIEF_TOWN


def _promoted(entry: Entry, match: Match) -> Match:
    return Match.NAME if match == Match.KNOWN and entry.prominence >= KNOWN_ABROAD else match


@cache
def everyday_names(language: str) -> dict[str, str]:
    """`lang/CODE/names.txt`, from each name's folded words to its English name."""
    path = files("geometo.lang") / language / "names.txt"
    lines = path.read_text(encoding="utf-8").splitlines() if path.is_file() else []
    entries = (line.split(": ") for line in lines)
    return {
        " ".join(folded_words(name)): english
        for english, names in entries
        for name in names.split("/")
    }
