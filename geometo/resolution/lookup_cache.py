"""A geocoding service's answers, hits and true misses alike, kept from run to run."""

import sqlite3
from collections.abc import Callable
from typing import Any

import orjson
import platformdirs

from geometo.errors import GazetteerError
from geometo.gazetteer.entries import Entry

FORMAT = 1
_SCHEMA = "CREATE TABLE IF NOT EXISTS answers (service, name, entry, PRIMARY KEY (service, name))"


class LookupCache:
    def __init__(self, service: str) -> None:
        self._service = service
        self._path = platformdirs.user_cache_path("geometo") / f"geocoder-{FORMAT}.sqlite"
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._connection = sqlite3.connect(
                self._path, timeout=60, isolation_level=None, check_same_thread=False
            )
        except (OSError, sqlite3.Error) as error:
            raise self._unusable(error) from error
        self._execute(_SCHEMA)

    def get(self, name: str, ask: Callable[[str], Entry | None]) -> Entry | None:
        """The kept answer, or else `ask`'s. If `ask` raises, nothing is kept."""
        key = self._service, name.casefold()
        if rows := self._execute("SELECT entry FROM answers WHERE service = ? AND name = ?", *key):
            return Entry(**orjson.loads(rows[0][0])) if rows[0][0] else None
        entry = ask(name)
        stored = orjson.dumps(entry._asdict()) if entry else None
        self._execute("INSERT OR REPLACE INTO answers VALUES (?, ?, ?)", *key, stored)
        return entry

    def _execute(self, statement: str, *values: object) -> list[Any]:
        try:
            return self._connection.execute(statement, values).fetchall()
        except sqlite3.Error as error:
            raise self._unusable(error) from error

    def _unusable(self, error: Exception) -> GazetteerError:
        return GazetteerError(
            f"{self._path}: cannot keep the geocoder's answers ({error}); "
            "set XDG_CACHE_HOME to a writable folder"
        )
