"""A geocoding service's answers, hits and true misses alike, kept from run to run."""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

import orjson
import platformdirs

from geometo.errors import GazetteerError
from geometo.gazetteer.entries import Entry

FORMAT = 1
_SCHEMA = """
CREATE TABLE IF NOT EXISTS answers (service, name, entry, PRIMARY KEY (service, name));
CREATE TABLE IF NOT EXISTS turns (service PRIMARY KEY, taken);
"""
# A turn further ahead than this many delays is from before the clock was set back.
_LONGEST_QUEUE = 256


class LookupCache:
    """Holds no connection open, so threads and forked children can all use it."""

    def __init__(self, service: str) -> None:
        self._service = service
        self._path = platformdirs.user_cache_path("geometo") / f"geocoder-{FORMAT}.sqlite"
        with self._opened() as database:
            database.executescript(_SCHEMA)

    def get(self, name: str, ask: Callable[[str], Entry | None]) -> Entry | None:
        """The kept answer, or else `ask`'s. If `ask` raises, nothing is kept."""
        key = self._service, name.casefold()
        with self._opened() as database:
            query = "SELECT entry FROM answers WHERE service = ? AND name = ?"
            if row := database.execute(query, key).fetchone():
                return Entry(**orjson.loads(row[0])) if row[0] else None
        entry = ask(name)
        stored = orjson.dumps(entry._asdict()) if entry else None
        with self._opened() as database:
            database.execute("INSERT OR REPLACE INTO answers VALUES (?, ?, ?)", (*key, stored))
        return entry

    def take_turn(self, delay: float) -> float:
        """Seconds to wait, so that the requests of all the user's processes are `delay` apart."""
        with self._opened() as database:
            database.execute("BEGIN IMMEDIATE")
            query = "SELECT taken FROM turns WHERE service = ?"
            last, now = database.execute(query, (self._service,)).fetchone(), time.time()
            turn: float = max(last[0] + delay, now) if last else now
            if turn > now + _LONGEST_QUEUE * delay:
                turn = now + delay
            database.execute("INSERT OR REPLACE INTO turns VALUES (?, ?)", (self._service, turn))
        return turn - now

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self._path, timeout=60)) as database, database:
                yield database
        except (OSError, sqlite3.Error) as error:
            raise GazetteerError(
                f"{self._path}: cannot keep the geocoder's answers ({error}); "
                "set XDG_CACHE_HOME to a writable folder"
            ) from error
