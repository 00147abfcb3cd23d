"""Bytes to numbered lines, from a file, a compressed file or a slow pipe."""

import codecs
import io
import queue
import re
import threading
import time
from collections.abc import Callable, Iterator
from typing import IO, NamedTuple

from xopen import xopen

from geometo.formats.entries import STDIN, Damaged, Idle, Source, Unreadable

LONGEST_DOCUMENT = 64 << 20
TOO_LONG = f"longer than the limit of {LONGEST_DOCUMENT >> 20} MB for one document; split it"
_PATIENCE_SECONDS = 0.2
# How much of a pipe is read ahead, beyond one line.
_AHEAD_CHARS = 1 << 18
_UNDECODED = re.compile("[\udc80-\udcff]")


class Line(NamedTuple):
    """`text` keeps its line ending."""

    number: int
    text: str

    @property
    def fault(self) -> str | None:
        """Why the line cannot be used, with the remedy."""
        if len(self.text) > LONGEST_DOCUMENT + 2:
            return TOO_LONG
        if not self.text.isascii() and _UNDECODED.search(self.text):
            return (
                "bytes that are not in the expected encoding (UTF-8 by default); "
                "name the file's own with `encoding=`, such as cp1252"
            )
        return None


def read_lines(
    source: Source, encoding: str, advance: Callable[[int], object] | None = None
) -> Iterator[Line | Idle]:
    """`advance` is told of the bytes that are read from a file."""
    if source.is_file:
        return _lines(source, encoding, advance)
    return _watched(_lines(source, encoding, None))


def _lines(
    source: Source, encoding: str, advance: Callable[[int], object] | None
) -> Iterator[Line]:
    encoding = "utf-8-sig" if codecs.lookup(encoding).name == "utf-8" else encoding
    number = done = 0
    try:
        with (
            open(0, "rb", closefd=False) if source.path == STDIN else source.path.open("rb") as raw
        ):
            plain = xopen(raw, "rb", threads=0) if source.is_file else raw
            text = io.TextIOWrapper(plain, encoding, "surrogateescape", newline="")
            for number, line in enumerate(_bounded(text), 1):
                if number == 1 and line.startswith("%PDF-"):
                    raise Unreadable("this is a PDF; extract its text first, as pdftotext does")
                if number == 1 and line.count("\0", 0, 200) > 1:
                    raise Unreadable(
                        "not UTF-8 text; give `encoding='utf-16'` if it is that, decompress it if "
                        "it is piped, or save a workbook or document as CSV or text"
                    )
                yield Line(number, line)
                if advance:
                    advance(raw.tell() - done)
                    done = raw.tell()
    except UnicodeError as error:
        raise Damaged(f"not {encoding} text; check `encoding=`", number + 1) from error
    except Unreadable:
        raise
    except Exception as error:  # Each decompressor has errors of its own, with no common base.
        cause = getattr(error, "strerror", None) or error
        raise Damaged(f"cannot be read to its end ({cause})", number + 1) from error


def _bounded(file: IO[str]) -> Iterator[str]:
    """A line past the limit comes cut short; the rest of it is skipped, never held."""
    while line := file.readline(LONGEST_DOCUMENT + 3):
        yield line
        if len(line) > LONGEST_DOCUMENT + 2:
            while line and line[-1] not in "\r\n":
                line = file.readline(1 << 20)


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


def _watched(lines: Iterator[Line]) -> Iterator[Line | Idle]:
    """The same lines, with IDLE whenever those read so far have waited long enough."""
    arrivals: queue.SimpleQueue[Line | Exception | None] = queue.SimpleQueue()
    room = _Room(_AHEAD_CHARS)

    def pump() -> None:
        try:
            for line in lines:
                arrivals.put(line)
                room.fill(len(line.text))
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
        room.free(len(item.text))
        waited = time.monotonic() - started
        patience = _PATIENCE_SECONDS if patience is None else max(patience - waited, 0)
        yield item
