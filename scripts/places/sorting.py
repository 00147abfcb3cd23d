"""Settles which kind each of a place's names is of, once all the sources have had their say."""

from collections import defaultdict
from pathlib import Path

from rapidfuzz import fuzz

from geometo.gazetteer.countries import countries_of
from geometo.gazetteer.entries import Entry, Listing
from geometo.gazetteer.names import language_bit
from geometo.text.folding import key
from places.atlas import Atlas
from places.titles import bare_key
from places.translations import languages_of_countries

# Kharkov is as much a spelling of Kharkiv as its Portuguese name; Londres is only foreign.
_SPELLING = 80


def sort_names(atlas: Atlas, root: Path) -> None:
    _drop_neighbours_names(atlas)
    _drop_others_demonyms([atlas.places[entry.id] for entry in atlas.entries("PCLI")])
    spoken = languages_of_countries(root)
    for listing in atlas.places.values():
        _sort(listing, sum(map(language_bit, set(spoken.get(listing.entry.country, ())))))


def _drop_neighbours_names(atlas: Atlas) -> None:
    """A country or a province does not go by a name that is now another's, as the Congos did."""
    siblings = defaultdict(list)
    for entry in atlas.entries("PCLI", "ADM1"):
        siblings[entry.own_area.rpartition(".")[0]].append(entry)
    for parent, entries in siblings.items():
        fold = bare_key if parent else key
        taken = {fold(entry.name) for entry in entries}
        for entry in entries:
            others, listing = taken - {fold(entry.name)}, atlas.places[entry.id]
            for names in (listing.alternates, listing.known):
                names[:] = [name for name in names if fold(name) not in others]


def _drop_others_demonyms(countries: list[Listing]) -> None:
    """A demonym that is made from another country's name is that country's alone."""
    makers = {
        demonym: country.entry.name
        for country in countries
        for demonym in country.demonyms
        if demonym.startswith(country.entry.name)
    }
    for country in countries:
        country.demonyms[:] = [
            demonym for demonym in country.demonyms if makers.get(demonym, "") in country.entry.name
        ]


def _has_exonyms(entry: Entry) -> bool:
    """Of other towns, a French or German name is mostly the one that English had too: Benares."""
    is_town = entry.precision == "city" and entry.feature_code != "PPLC"
    return not is_town or entry.country in countries_of("Europe")


def _sort(listing: Listing, local_languages: int) -> None:
    own = key(listing.entry.name)
    languages: dict[str, int] = defaultdict(int)
    spelt = {}
    for name, bit in listing.foreign:
        languages[key(name)] |= bit
        spelt.setdefault(key(name), name)
    alternates = {key(name): name for name in listing.alternates}
    known = {key(name): name for name in listing.known}
    for folded in [folded for folded in alternates if folded in languages]:
        # English also uses what a place's own people call it: Firenze, München.
        if languages[folded] & local_languages and listing.entry.precision != "country":
            known.setdefault(folded, alternates[folded])
        elif _has_exonyms(listing.entry) and fuzz.ratio(folded, own) < _SPELLING:
            del alternates[folded]
    closer = {"", own, *map(key, listing.short)}
    listing.known[:] = [name for folded, name in known.items() if folded not in closer]
    closer |= {*known}
    listing.alternates[:] = [name for folded, name in alternates.items() if folded not in closer]
    listing.foreign[:] = [(spelt[k], bits) for k, bits in languages.items() if k not in closer]
