"""Makes labelled sentences from patterns, with places from the gazetteer in their slots.

A pattern is a line of marked text, as `[Lima|literal]`, that may also hold:

    <a/b/c>    one of these, at random
    {name}     one of the list defined by a line `@name = a; b; c`, which may hold slots itself
    {town} {village} {district} {province} {country} {capital}
               a place of the line's own country, and a new one each time. A village is invented
    {abroad}   another country
    {number}   from 2 to 400
    \\n         a line break
"""

import random
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from geometo.corpora.gold import GoldDocument
from geometo.corpora.own import marked_text, parsed_lines
from geometo.errors import InputError
from geometo.gazetteer.entries import Entry

_SLOT = re.compile(r"\{([\w-]+)\}|<([^<>]*)>")
_DEEPEST = 12
# A country with fewer towns than this would have them repeated too often.
_FEWEST_TOWNS = 30


class Places:
    """The names that fill the slots for places, by kind and country."""

    def __init__(self, entries: Sequence[Entry], chance: random.Random) -> None:
        self._chance = chance
        self._names: dict[tuple[str, str], list[str]] = defaultdict(list)
        for entry in entries:
            self._names[entry.precision, entry.country].append(entry.name)
            if entry.feature_code == "PPLC":
                self._names["capital", entry.country].append(entry.name)
        self._countries = [
            code
            for code in sorted({entry.country for entry in entries})
            if len(self._names["city", code]) >= _FEWEST_TOWNS
            and all(self._names[kind, code] for kind in ("country", "admin1", "capital"))
        ]

    def any_country(self) -> str:
        """The code of a country that can fill every slot."""
        return self._chance.choice(self._countries)

    def name(self, slot: str, country: str) -> str:
        """Raises KeyError for a slot that is no kind of place."""
        if slot == "abroad":
            return self.name("country", self.any_country())
        if slot == "village":
            return self._invented(country)
        # Most districts are named after a town.
        kinds = {"town": "city", "district": "city", "province": "admin1"}
        kind = slot if slot in ("country", "capital") else kinds[slot]
        return self._chance.choice(self._names[kind, country])

    def _invented(self, country: str) -> str:
        """The start of one town's name with the end of another's, which sounds like the country."""
        first, second = self.name("town", country), self.name("town", country).split()[-1]
        return first[: len(first) // 2 + 1].rstrip(" -'’") + second[len(second) // 2 :].lower()


def read_patterns(
    path: Path, fills: int, entries: Sequence[Entry], chance: random.Random
) -> Iterator[GoldDocument]:
    """Each pattern of the file, filled so many times."""
    lines = list(parsed_lines(path, str))
    lists = dict(_definition(line) for _, line in lines if line.startswith("@"))
    places = Places(entries, chance)
    for where, line in lines:
        for _ in range(0 if line.startswith("@") else fills):
            try:
                yield GoldDocument(where, *marked_text(_filled(line, lists, places, chance)))
            except KeyError as error:
                raise InputError(f"{where}: no list {error}; define it as @name = a; b") from error
            except ValueError as error:
                raise InputError(f"{where}: not a pattern: {error}") from error


def _definition(line: str) -> tuple[str, list[str]]:
    name, _, values = line[1:].partition("=")
    return name.strip(), [value.strip() for value in values.split(";")]


def _filled(line: str, lists: dict[str, list[str]], places: Places, chance: random.Random) -> str:
    country = places.any_country()

    def fill(slot: re.Match[str]) -> str:
        if slot[1] is None:
            return chance.choice(slot[2].split("/"))
        if slot[1] == "number":
            return str(round(2 * 200 ** chance.random()))
        return chance.choice(lists[slot[1]]) if slot[1] in lists else places.name(slot[1], country)

    for _ in range(_DEEPEST):
        line, count = _SLOT.subn(fill, line)
        if not count:
            return line.replace("\\n", "\n")
    raise ValueError("a list holds itself")
