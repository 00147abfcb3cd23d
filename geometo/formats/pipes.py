"""Reads a pipe in a thread, so that a slow one can be answered while it waits."""

import queue
import threading
import time
from collections.abc import Callable, Iterator
from typing import TypeVar

from geometo.formats.entries import Idle

T = TypeVar("T")

_PATIENCE_SECONDS = 0.2
# How much of a pipe is read ahead, beyond one line.
_AHEAD_CHARS = 1 << 18


class _Room:
    """Holds back a thread that has read too far ahead of another."""

    def __init__(self, size: int) -> None:
        self._left = size
        self._changed = threading.Condition()

    def fill(self, size: int) -> None:
        with self._changed:
            self._left -= size
            self._changed.wait_for(lambda: self._left > 0)

    def free(self, size: int) -> None:
        with self._changed:
            self._left += size
            self._changed.notify()


def watched(lines: Iterator[T], size: Callable[[T], int]) -> Iterator[T | Idle]:
    """The same lines, with IDLE whenever those read so far have waited long enough."""
    arrivals: queue.SimpleQueue[T | Exception | None] = queue.SimpleQueue()
    room = _Room(_AHEAD_CHARS)

    def pump() -> None:
        try:
            for line in lines:
                arrivals.put(line)
                room.fill(size(line))
            arrivals.put(None)
        except Exception as error:  # Raised again in the reading thread.
            arrivals.put(error)

    threading.Thread(target=pump, daemon=True, name="geometo-input").start()
    patience: float | None = None
    while True:
        started = time.monotonic()
        try:
            item = arrivals.get(timeout=patience)
        except queue.Empty:
            patience = None
            yield Idle.IDLE
            continue
        if isinstance(item, Exception):
            raise item
        if item is None:
            return
        room.free(size(item))
        waited = time.monotonic() - started
        patience = _PATIENCE_SECONDS if patience is None else max(patience - waited, 0)
        yield item
