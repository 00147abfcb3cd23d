"""Reads the gazetteers that geometo 0.1 built, as they are."""

from functools import cached_property

from geometo.gazetteer.entries import AreaName, Entry
from geometo.gazetteer.names import Match
from geometo.gazetteer.store import Gazetteer
from geometo.text.folding import SIGNS, key


class Format1Gazetteer(Gazetteer):
    """Its keys fold other scripts less and lack Indic vowel signs, and its areas have no ids."""

    _MATCHES = (Match.NAME, Match.SHORT, Match.ABBREVIATION, Match.DEMONYM, Match.ALTERNATE)

    def named(self, key: str, language: str = "en") -> list[tuple[Entry, Match]]:
        query = "SELECT places.*, match FROM {} JOIN places ON places.rowid = place WHERE key = ?"
        key = key if key.isascii() else "".join(one for one in key if one not in SIGNS)
        rows = self._rows(query.format("names"), key)
        if not key.isascii():
            rows += self._rows(query.format(self._refolded), key)
        return [(Entry(*place), self._MATCHES[match]) for *place, match in rows]

    def _area(self, code: str) -> AreaName | None:
        rows = self._rows("SELECT code, name, '', iso_code FROM areas WHERE code = ?", code)
        return AreaName(*rows[0]) if rows else None

    @cached_property
    def _refolded(self) -> str:
        """The name of a temporary table of the keys that now fold otherwise."""
        self._connection.create_function("fold", 1, key, deterministic=True)
        self._rows(
            "CREATE TEMP TABLE refolded AS SELECT fold(key) AS key, place, match FROM names"
            " WHERE key GLOB '*[^ -~]*' AND fold(key) != key"
        )
        self._rows("CREATE INDEX temp.by_key ON refolded (key)")
        return "refolded"
