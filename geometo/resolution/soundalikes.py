"""Finds a name that is written in another script among the gazetteers' Latin names."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import chain, islice, product

from geometo.gazetteer.names import Match
from geometo.gazetteer.store import Gazetteer
from geometo.lang.places import PlaceRules
from geometo.lang.sounds import Sounds
from geometo.resolution.translations import WELL_KNOWN, Matched
from geometo.text.folding import folded_words

# A shorter name sounds like too many others, and a longer one is a phrase.
_FEWEST_SOUNDS, _MOST_SOUNDS = 4, 24
# Other scripts spell a foreign name in many ways. To sound like a well-known place's name of so
# many letters is as good as to be listed for it.
_LONG_NAME = 7
_MOST_FORMS = 8
# Keys are read from the gazetteers, and kept, by their first letters.
_START = 3

# The possible spellings of each sound in turn.
_Spelt = list[list[str]]


class Soundalikes:
    """Searches by one language's sounds. `named` gives the places of a key."""

    def __init__(
        self, layers: Sequence[Gazetteer], rules: PlaceRules, named: Callable[[str], Matched]
    ) -> None:
        self._layers, self._rules, self._named = layers, rules, named
        self._keys_from = lru_cache(maxsize=4096)(self._read_keys)
        self.places = lru_cache(maxsize=1024)(self._places)

    def _places(self, name: str) -> Matched:
        """The places with a Latin name that sounds like this one, or like a base form of it."""
        sounds = self._rules.sounds
        if sounds is None or name.islower() or name.isupper():
            return []
        # Without a first letter that might be a particle, Lakeland would sound like Iceland.
        forms = (form for form in self._rules.base_forms(name) if form[0] == name[0].lower())
        keys = self._keys(sounds, [name, *islice(forms, _MOST_FORMS)])
        found = [pair for one in keys for pair in self._named(one)]
        if re.search(sounds.native, name):
            home = self._rules.countries.split()
            found = [pair for pair in found if pair[0].country in home]
        elif len(name) + 1 >= _LONG_NAME:
            long = (one for one in keys if len(one) >= _LONG_NAME)
            known = [pair for one in long for pair in self._named(one) if pair[1] <= Match.KNOWN]
            if any(entry.prominence >= WELL_KNOWN for entry, _ in known):
                return known
        own = [pair for pair in found if pair[1] <= Match.KNOWN]
        return [(entry, Match.FUZZY) for entry, _ in own or found]

    def _keys(self, sounds: Sounds, forms: list[str]) -> list[str]:
        spelt = (sounds.spellings(folded_words(form)) for form in forms)
        usable = [one for one in spelt if one and _FEWEST_SOUNDS <= len(one) <= _MOST_SOUNDS]
        if not usable:
            return []
        search = re.compile(f"\n({_any_of(usable, sounds.unwritten)}e?)(?=\n)").findall
        starts = sorted({start for one in usable for start in _starts(one, sounds.unwritten)})
        return [found for start in starts for found in search(self._keys_from(start))]

    def _read_keys(self, start: str) -> str:
        """One string, a key a line, which a pattern searches far quicker than a list."""
        keys = (layer.keys_like(start, 0, 2 * _MOST_SOUNDS) for layer in self._layers)
        return "\n".join(["", *dict.fromkeys(chain.from_iterable(keys)), ""])


def _any_of(forms: list[_Spelt], vowels: str) -> str:
    """The forms differ in their endings, so what they share is written only once."""
    shared = 0
    while all(len(one) > shared and one[shared] == forms[0][shared] for one in forms):
        shared += 1
    endings = dict.fromkeys(_pattern(one[shared:], vowels) for one in forms)
    return f"{_pattern(forms[0][:shared], vowels)}(?:{'|'.join(endings)})"


def _pattern(spelt: _Spelt, vowels: str) -> str:
    vowel = f"[{vowels}]?" if vowels else ""
    return "".join(f"(?:{'|'.join(_with_doubles(one))}){vowel}" for one in spelt)


def _starts(spelt: _Spelt, vowels: str) -> set[str]:
    starts = {""}
    for spellings in spelt[:_FEWEST_SOUNDS]:
        whole = {start for start in starts if len(start) == _START}
        longer = product(starts - whole, _with_doubles(spellings), ["", *vowels])
        starts = whole | {"".join(parts)[:_START] for parts in longer}
    return {start for start in starts if len(start) == _START}


def _with_doubles(spellings: list[str]) -> list[str]:
    return spellings + [2 * one for one in spellings if len(one) == 1 and one not in "aeiouy"]
