"""A built gazetteer: one read-only SQLite file."""

import json
import math
import os
import sqlite3
from functools import lru_cache
from pathlib import Path, PurePath
from typing import Any
from urllib.parse import quote

from geometo.errors import GazetteerError
from geometo.gazetteer.entries import OWN_PREFIX, AreaName, Entry
from geometo.gazetteer.names import Match, language_bit
from geometo.text.folding import key

# Covers the tables and the way that `folding.key` folds.
FORMAT = 2
APPLICATION_ID = int.from_bytes(b"gmto")
BUILT_IN = Path(__file__).parent.parent / "data" / "built-in.gazetteer"
SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT};
CREATE TABLE places (
    id TEXT, name TEXT, lat REAL, lon REAL, country TEXT, admin1 TEXT, admin2 TEXT,
    feature_code TEXT, population INTEGER, prominence REAL, name_count INTEGER, radius_km INTEGER
);
CREATE TABLE names (
    key TEXT, place INTEGER, match INTEGER, languages INTEGER, PRIMARY KEY (key, place)
) WITHOUT ROWID;
CREATE TABLE areas (code TEXT PRIMARY KEY, name TEXT, id TEXT, iso_code TEXT) WITHOUT ROWID;
CREATE TABLE about (key TEXT PRIMARY KEY, value) WITHOUT ROWID;
"""
# Counts that `about` gives, unless they are 0.
OWN_PLACES, UNLOCATED = "own places", "rows with no point"
# Towns are indexed by the cell of a grid that they lie in.
_CELLS_A_DEGREE = 4
_ROW = f"CAST((lat + 90) * {_CELLS_A_DEGREE} AS INTEGER)"
_COLUMN = f"CAST((lon + 180) * {_CELLS_A_DEGREE} AS INTEGER)"
_IS_TOWN = "feature_code GLOB 'PPL*'"
TOWN_INDEX = f"CREATE INDEX towns ON places ({_ROW}, {_COLUMN}) WHERE {_IS_TOWN}"
# By a name's stored number. In a text of its own language, a foreign name is a known one.
_MATCHES = tuple(Match)
_IN_OWN_LANGUAGE = tuple(min(match, Match.KNOWN) for match in Match)


def read_only_uri(path: PurePath) -> str:
    """For SQLite, which refuses the host that `Path.as_uri` makes of a Windows share's server."""
    return f"file:{quote(os.fsencode(path), safe='')}?immutable=1"


class Gazetteer:
    """Places by name, id, area code or point."""

    def __init__(self, path: Path, connection: sqlite3.Connection | None = None) -> None:
        """Opens the file, unless `connection` already holds its tables in memory."""
        self.path = path
        if connection is None and not path.is_file():
            remedy = "reinstall geometo" if path == BUILT_IN else "check the path"
            raise GazetteerError(f"{path}: no such gazetteer; {remedy}")
        self._connection = connection or sqlite3.connect(
            read_only_uri(path.resolve()), uri=True, check_same_thread=False
        )
        #: What is known of a country or an admin unit, by its code in `Entry.areas`.
        self.area = lru_cache(maxsize=2048)(self._area)
        if self._rows("PRAGMA application_id") != [(APPLICATION_ID,)]:
            raise self._unreadable("not a gazetteer")
        self.format: int = self._rows("PRAGMA user_version")[0][0]
        if self.format > FORMAT:
            raise GazetteerError(
                f"{path}: gazetteer format {self.format} is newer than this release reads "
                f"({FORMAT}); upgrade geometo"
            )

    def named(self, key: str, language: str = "en") -> list[tuple[Entry, Match]]:
        """Every place with a name that folds to `key`, and how it is so named in `language`."""
        rows = self._rows(
            "SELECT places.*, match, languages FROM names JOIN places ON places.rowid = place"
            " WHERE key = ?",
            key,
        )
        bit = language_bit(language)
        return [
            (Entry._make(row[:-2]), (_IN_OWN_LANGUAGE if row[-1] & bit else _MATCHES)[row[-2]])
            for row in rows
        ]

    def keys_like(self, prefix: str, length: int, slack: int) -> list[str]:
        """The keys that start with `prefix`, and are about so long: once for each place."""
        [(joined,)] = self._rows(
            "SELECT group_concat(key, ' ') FROM names WHERE key >= ?1"
            " AND key < ?1 || char(1114111) AND length(key) BETWEEN ? AND ?",
            prefix,
            length - slack,
            length + slack,
        )
        return joined.split(" ") if joined else []

    def with_ids(self, ids: list[str]) -> list[Entry]:
        """Reads the whole table once, so ask for all the ids together."""
        query = "SELECT * FROM places WHERE id IN (SELECT value FROM json_each(?))"
        return [Entry(*row) for row in self._rows(query, json.dumps(ids))]

    def in_country(self, country: str) -> list[Entry]:
        """Every place with that country code. Reads the whole table."""
        return [
            Entry(*row) for row in self._rows("SELECT * FROM places WHERE country = ?", country)
        ]

    def own_keys(self) -> list[str]:
        """The keys of the places that came from the user's own tables."""
        if self.format > 1 and OWN_PLACES not in self.about():
            return []
        query = "SELECT key FROM names WHERE place IN (SELECT rowid FROM places WHERE id GLOB ?)"
        return [key for (key,) in self._rows(query, f"{OWN_PREFIX}*")]

    def _area(self, code: str) -> AreaName | None:
        rows = self._rows("SELECT code, name, id, iso_code FROM areas WHERE code = ?", code)
        return AreaName(*rows[0]) if rows else None

    def unit(self, code: str) -> Entry | None:
        """The country or admin unit whose `own_area` is `code`."""
        area = self.area(code)
        namesakes = self.named(key(area.name)) if area else []
        return next((entry for entry, _ in namesakes if entry.own_area == code), None)

    def towns_around(self, lat: float, lon: float, degrees: float) -> list[Entry]:
        """At least the towns that lie within so many degrees of arc from a point."""
        narrowing = math.cos(math.radians(min(abs(lat) + degrees, 90)))
        across = min(degrees / narrowing, 180)
        rows = range(_cell(lat + 90 - degrees), _cell(lat + 90 + degrees) + 1)
        columns = range(_cell(lon + 180 - across), _cell(lon + 180 + across) + 1)
        query = (
            f"SELECT * FROM places WHERE {_IS_TOWN} AND {_ROW} IN (SELECT value FROM json_each(?))"
            f" AND {_COLUMN} IN (SELECT value FROM json_each(?))"
        )
        cells = json.dumps([*rows]), json.dumps([column % _cell(360) for column in columns])
        return [Entry(*row) for row in self._rows(query, *cells)]

    def area_with_iso_code(self, iso_code: str) -> str | None:
        """The code in `Entry.areas` of the area with that ISO 3166 code."""
        rows = self._rows("SELECT code FROM areas WHERE iso_code = ? ORDER BY code", iso_code)
        return rows[0][0] if rows else None

    def extent(self, code: str) -> tuple[float, ...]:
        """West, south, east and north of the towns in an area. Reads the whole table."""
        query = (
            "SELECT min(lon), min(lat), max(lon), max(lat) FROM places WHERE country = ?"
            " AND ? IN ('', admin1) AND ? IN ('', admin2) AND feature_code GLOB 'PPL*'"
        )
        edges = self._rows(query, *[*code.split("."), "", ""][:3])[0]
        return () if edges[0] is None else tuple(edges)

    def about(self) -> dict[str, Any]:
        """What it was made from, and its counts."""
        return dict(self._rows("SELECT key, value FROM about"))

    def sample(self, each: int = 400) -> list[Entry]:
        """The most prominent countries, provinces and towns, so many from every country."""
        rows = self._rows(
            "SELECT * FROM (SELECT *, row_number() OVER"
            " (PARTITION BY country ORDER BY prominence DESC, id) AS rank FROM places"
            " WHERE feature_code GLOB 'P*' OR feature_code = 'ADM1')"
            " WHERE rank <= ? AND length(name) BETWEEN 3 AND 28 AND name NOT GLOB '*[(,/0-9]*'",
            each,
        )
        return [Entry(*row[:-1]) for row in rows]

    def other_names(self, match: Match) -> dict[str, list[str]]:
        """By a place's id, the keys of the names that belong to it in this way."""
        query = "SELECT id, key FROM names JOIN places ON places.rowid = place WHERE match = ?"
        known: dict[str, list[str]] = {}
        for place_id, name in self._rows(query, int(match)):
            known.setdefault(place_id, []).append(name)
        return known

    def wide_places(self) -> list[Entry]:
        """Well-known seas, rivers, regions, peaks, landmarks and counties."""
        query = "SELECT * FROM places WHERE feature_code NOT GLOB 'PPL*' AND prominence >= 4.4"
        entries = (Entry(*row) for row in self._rows(query))
        return [
            one for one in entries if one.precision in ("region", "site") or one.prominence >= 6
        ]

    def _rows(self, query: str, *values: object) -> list[Any]:
        try:
            return self._connection.execute(query, values).fetchall()
        except sqlite3.DatabaseError as error:
            raise self._unreadable(str(error)) from error

    def _unreadable(self, cause: str) -> GazetteerError:
        return GazetteerError(f"{self.path}: {cause}; make one with `geometo gazetteer build`")


def _cell(degrees: float) -> int:
    return math.floor(degrees * _CELLS_A_DEGREE)
