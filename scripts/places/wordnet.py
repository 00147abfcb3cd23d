"""Demonyms, adjectives and other names from WordNet, each entry linked to one place."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from geometo.gazetteer.entries import Entry
from places.atlas import Atlas, weight

_PLACE_FILES, _PEOPLE_FILE = ("15", "17"), "18"
_FAME, _MOST_FAME = 1.0, 5.2
_GLOSS_WORDS = {
    "country": ("republic", "country", "monarchy", "kingdom", "nation"),
    "admin1": ("state", "province", "region", "division"),
    "admin2": ("county",),
    "city": ("city", "town", "capital", "port", "borough"),
    "region": ("continent", "region", "river", "island", "peninsula", "sea", "ocean", "range"),
    "site": ("mountain", "peak", "volcano"),
}


class _Synset(NamedTuple):
    offset: str
    file: str
    words: list[str]
    pointers: list[tuple[str, str]]
    gloss: str


def _synsets(path: Path) -> Iterator[_Synset]:
    for line in path.read_text(encoding="utf-8").splitlines():
        if not line.startswith(" "):
            head, _, gloss = line.partition(" | ")
            offset, file, _, count, *rest = head.split()
            size = 2 * int(count, 16)
            words = [word.split("(")[0].replace("_", " ") for word in rest[:size:2]]
            links = rest[size + 1 :]
            pointers = list(zip(links[::4], links[1::4], strict=False))
            yield _Synset(offset, file, words, pointers, gloss)


def add_names(atlas: Atlas, root: Path) -> None:
    folder = root / "usr/share/wordnet"
    nouns = {synset.offset: synset for synset in _synsets(folder / "data.noun")}
    areas = {
        entry.areas[1] or entry.country: entry.name
        for entry, *_ in atlas.places.values()
        if entry.feature_code in ("PCLI", "ADM1")
    }
    linked = {}
    for synset in nouns.values():
        named = synset.file in _PLACE_FILES and synset.words[0][0].isupper()
        if named and (place := _link(atlas, synset, nouns, areas)):
            linked[synset.offset] = place.id
            atlas.name(place.id, [word for word in synset.words if word[0].isupper()], "known")
            # It has a great many American towns, but elsewhere only those that people know of.
            if place.country != "US" and place.precision != "country":
                atlas.make_famous(place.id, min(weight(place) + _FAME, _MOST_FAME))
    people = [synset for synset in nouns.values() if synset.file == _PEOPLE_FILE]
    for synsets, relation in ((_synsets(folder / "data.adj"), "\\"), (people, "#m")):
        for synset in synsets:
            places = [
                linked[to] for kind, to in synset.pointers if kind == relation and to in linked
            ]
            for place_id in places[:1]:
                atlas.name(place_id, [w for w in synset.words if w[0].isupper()], "demonyms")


def _link(
    atlas: Atlas, synset: _Synset, nouns: dict[str, _Synset], areas: dict[str, str]
) -> Entry | None:
    """The namesake that is of the kind that the gloss names, and lies where it says."""
    wholes = [word for kind, to in synset.pointers if kind == "#p" for word in nouns[to].words]
    context, opening = " ".join([synset.gloss, *wholes]), synset.gloss.lower().split()[:9]

    def fit(entry: Entry) -> float:
        kind = any(word in opening for word in _GLOSS_WORDS[entry.precision])
        inside = any(areas.get(code, "\0") in context for code in entry.areas[:2])
        large = entry.precision == "country" or not entry.country
        own_name = entry.name in synset.words
        return weight(entry) + 3 * kind + 3 * (inside or large) + 2 * own_name

    namesakes = [entry for word in synset.words[:2] for entry in atlas.named(word)]
    if any(word.endswith(" River") for word in synset.words):
        namesakes = [entry for entry in namesakes if entry.feature_code == "STM"]
    best = max(namesakes, key=fit, default=None)
    return best if best and fit(best) >= 10 else None
