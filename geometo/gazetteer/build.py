"""Builds a gazetteer from a stream of listings.

The wheel's build hook runs this module, so it and its imports use the standard library alone.
"""

import math
import sqlite3
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path

from geometo.errors import GazetteerError
from geometo.gazetteer.entries import OWN_PREFIX, AreaName, ExtraName, Listed, Listing, Unlocated
from geometo.gazetteer.names import Match, without_generic, without_situation
from geometo.gazetteer.store import OWN_PLACES, SCHEMA, TOWN_INDEX, UNLOCATED, Gazetteer
from geometo.text.folding import folded_words, key

# Villages are too many to be looked for under a part of their name.
_KNOWN_BY_PART = 5000
_STAGING = """
PRAGMA journal_mode = OFF;
PRAGMA synchronous = OFF;
PRAGMA cache_size = -400000;
CREATE TEMP TABLE staged (key, place, match, languages);
CREATE TEMP TABLE extra (key, id, match, languages);
"""
# A listing stages each of its keys once. An extra name has one language, so a sum joins the bits.
_FINISH = f"""
INSERT INTO staged SELECT key, places.rowid, match, languages FROM extra JOIN places USING (id);
INSERT INTO names SELECT key, place, min(match), sum(DISTINCT languages) FROM staged
    WHERE key != '' GROUP BY key, place;
{TOWN_INDEX};
INSERT INTO about SELECT 'places', count(*) FROM places;
INSERT INTO about SELECT 'names', count(*) FROM names;
"""


def build_gazetteer(sources: Iterable[Listed], path: Path, made_from: str) -> None:
    """`path` appears only once it is whole. Memory does not grow with the sources."""
    try:
        with tempfile.TemporaryDirectory(prefix=f".{path.name}.", dir=path.parent) as scratch:
            with closing(sqlite3.connect(draft := Path(scratch, path.name))) as connection:
                _fill(connection, sources, made_from)
            draft.replace(path)
    except (OSError, sqlite3.OperationalError) as error:
        cause = getattr(error, "strerror", None) or error
        raise GazetteerError(f"{path}: cannot be written ({cause})") from error


def in_memory(sources: Iterable[Listed], path: Path) -> Gazetteer:
    """A gazetteer that is never written. `path` is the table that it was read from."""
    connection = sqlite3.connect(":memory:", check_same_thread=False)
    _fill(connection, sources, path.name)
    return Gazetteer(path, connection)


def _fill(connection: sqlite3.Connection, sources: Iterable[Listed], made_from: str) -> None:
    connection.executescript(SCHEMA + _STAGING)
    count, tallies, stream = 0, Counter[str](), iter(sources)
    while chunk := list(islice(stream, 20_000)):
        listings = [source for source in chunk if isinstance(source, Listing)]
        connection.executemany(
            "INSERT INTO places VALUES (?,?,?,?,?,?,?,?,?,?,?,?)", map(_place_row, listings)
        )
        connection.executemany(
            "INSERT INTO staged VALUES (?,?,?,?)", _name_rows(listings, count + 1)
        )
        connection.executemany("INSERT OR IGNORE INTO areas VALUES (?,?,?,?)", _area_rows(listings))
        connection.executemany(
            "INSERT INTO areas VALUES (?,?,?,?) ON CONFLICT DO UPDATE SET name = excluded.name",
            (source for source in chunk if isinstance(source, AreaName)),
        )
        connection.executemany(
            "INSERT INTO extra VALUES (?,?,?,?)",
            (_extra_row(source) for source in chunk if isinstance(source, ExtraName)),
        )
        count += len(listings)
        tallies[OWN_PLACES] += sum(one.entry.id.startswith(OWN_PREFIX) for one in listings)
        tallies[UNLOCATED] += sum(isinstance(source, Unlocated) for source in chunk)
    if not count and tallies[UNLOCATED]:
        raise GazetteerError(f"{made_from}: no row has a point; fill in `lat` and `lon`")
    if not count:
        raise GazetteerError(f"{made_from}: no places here; give a GeoNames dump, CSV or GeoJSON")
    connection.execute("INSERT INTO about VALUES ('made from', ?)", [made_from])
    connection.executemany("INSERT INTO about VALUES (?,?)", (+tallies).items())
    connection.executescript(_FINISH)


def _place_row(listing: Listing) -> tuple[object, ...]:
    entry = listing.entry
    prominence = entry.prominence or round(math.log10(entry.population + 1), 2)
    name_count = entry.name_count or len(listing.alternates)
    return (*entry[:-3], prominence, name_count, entry.radius_km)


def _name_rows(listings: list[Listing], first: int) -> Iterator[tuple[str, int, int, int]]:
    for place, listing in enumerate(listings, first):
        languages: dict[str, int] = {}
        for name, bits in listing.foreign:
            folded = key(name)
            languages[folded] = languages.get(folded, 0) | bits
        matches = dict.fromkeys(languages, Match.FOREIGN) | _matches(listing)
        for name, match in matches.items():
            yield name, place, int(match), languages.get(name, 0)


def _matches(listing: Listing) -> dict[str, Match]:
    """How each of a place's keys belongs to it."""
    entry, words = listing.entry, folded_words(listing.entry.name)
    matches = dict.fromkeys(map(key, listing.alternates), Match.ALTERNATE)
    for names, match in (
        (listing.known, Match.KNOWN),
        (listing.demonyms, Match.DEMONYM),
        (listing.abbreviations, Match.ABBREVIATION),
        (listing.short, Match.SHORT),
    ):
        for name in names:
            matches[key(name)] = match
    short = without_generic(words)
    # "Kent County" is called Kent, but "Kansas City" is not Kansas, nor "Lake Chad" Chad.
    listed_as = matches.get("".join(short))
    is_called_so = entry.feature_code[:3] in ("ADM", "STM", "OCN") or listed_as is not None
    if is_called_so and listed_as != Match.DEMONYM:
        matches["".join(short)] = Match.SHORT
    if entry.feature_code.startswith("PPL"):
        # A town that is also known by its first word: Frankfurt am Main, Halle (Saale).
        if (len(words) > 2 or "(" in entry.name) and words[0] in matches:
            matches[words[0]] = Match.SHORT
        if entry.population >= _KNOWN_BY_PART:
            matches["".join(without_situation(words))] = Match.SHORT
    matches["".join(words)] = Match.NAME
    return matches


def _area_rows(listings: list[Listing]) -> Iterator[AreaName]:
    for listing in listings:
        if code := listing.entry.own_area:
            yield AreaName(code, listing.entry.name, listing.entry.id, listing.iso_code)


def _extra_row(extra: ExtraName) -> tuple[str, str, int, int]:
    return key(extra.name), extra.place_id, int(extra.match), extra.languages
