"""Bytes to numbered lines, from a file, a compressed file or a slow pipe."""

import codecs
import io
import queue
import re
import threading
import time
from collections.abc import Callable, Iterator
from enum import Enum
from pathlib import Path
from typing import IO, NamedTuple

from xopen import xopen

from geometo.errors import InputError

STDIN = Path("-")
LONGEST_DOCUMENT = 64 << 20
TOO_LONG = f"longer than the limit of {LONGEST_DOCUMENT >> 20} MB for one document; split it"
_PATIENCE_SECONDS = 0.2
_UNDECODED = re.compile("[\udc80-\udcff]")


class Idle(Enum):
    """Passed down a stream in place of an item: the source is waiting, so answer what is held."""

    IDLE = 0


class Line(NamedTuple):
    """`text` keeps its line ending."""

    number: int
    text: str

    @property
    def fault(self) -> str | None:
        if len(self.text) > LONGEST_DOCUMENT + 2:
            return TOO_LONG
        if not self.text.isascii() and _UNDECODED.search(self.text):
            return (
                "bytes that are not in the expected encoding (UTF-8 by default); "
                "name the file's own with --encoding, such as cp1252"
            )
        return None


class Rejection(NamedTuple):
    """A record that could not be read, or a whole input if `record` is None."""

    source: str
    line: int
    reason: str
    record: str | None = None

    def __str__(self) -> str:
        return f"{self.source}:{self.line}: {self.reason}"


class Unreadable(InputError):
    """Nothing can be made of this input, though others may be fine."""

    def __init__(self, reason: str, line: int = 1) -> None:
        super().__init__(reason)
        self.reason = reason
        self.line = line


class Damaged(Unreadable):
    """An input that breaks off."""


def source_name(path: Path) -> str:
    return "stdin" if path == STDIN else str(path).encode(errors="replace").decode()


def is_file(path: Path) -> bool:
    """Whether the input can be read twice, unlike a pipe."""
    return path != STDIN and path.is_file()


def read_lines(
    path: Path, encoding: str, advance: Callable[[int], object] | None = None
) -> Iterator[Line | Idle]:
    """`advance` is told of the bytes that are read from a file."""
    if is_file(path):
        return _lines(path, encoding, advance)
    return _watched(_lines(path, encoding, None))


def _lines(path: Path, encoding: str, advance: Callable[[int], object] | None) -> Iterator[Line]:
    encoding = "utf-8-sig" if codecs.lookup(encoding).name == "utf-8" else encoding
    number = done = 0
    try:
        with open(0, "rb", closefd=False) if path == STDIN else path.open("rb") as raw:
            plain = xopen(raw, "rb", threads=0) if is_file(path) else raw
            text = io.TextIOWrapper(plain, encoding, "surrogateescape", newline="")
            for number, line in enumerate(_bounded(text), 1):
                if number == 1 and line.startswith("%PDF-"):
                    raise Unreadable("this is a PDF; extract its text first, as pdftotext does")
                if number == 1 and line.count("\0", 0, 200) > 1:
                    raise Unreadable(
                        "not UTF-8 text; give --encoding utf-16 if it is that, decompress it if "
                        "it is piped, or save a workbook or document as CSV or text"
                    )
                yield Line(number, line)
                if advance:
                    advance(-done + (done := raw.tell()))
    except UnicodeError as error:
        raise Damaged(f"not {encoding} text; check --encoding", number + 1) from error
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


def _watched(lines: Iterator[Line]) -> Iterator[Line | Idle]:
    """The same lines, with IDLE whenever those read so far have waited long enough."""
    arrivals: queue.Queue[Line | Exception | None] = queue.Queue(256)

    def pump() -> None:
        try:
            for line in lines:
                arrivals.put(line)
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
        waited = time.monotonic() - started
        patience = _PATIENCE_SECONDS if patience is None else max(patience - waited, 0)
        yield item
