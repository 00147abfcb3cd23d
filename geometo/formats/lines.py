"""Bytes to numbered lines, from a file, a compressed file or a slow pipe."""

import codecs
import io
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import chain
from typing import IO, NamedTuple, cast

import webencodings
from xopen import xopen

from geometo.formats.entries import STDIN, Damaged, Idle, Source, Unreadable
from geometo.formats.json_values import has_surrogates
from geometo.formats.pipes import watched
from geometo.formats.signatures import HEAD_BYTES, why_not_text

LONGEST_DOCUMENT = 64 << 20
TOO_LONG = f"longer than the limit of {LONGEST_DOCUMENT >> 20} MB for one document; split it"
_MARK = "\ufeff"
_UNMARKED = "windows-1252"
_UNDECODED = re.compile("[\udc80-\udcff]")

#: Is told the number of bytes each time that some are read from a file.
Advance = Callable[[int], object]


class Line(NamedTuple):
    """`text` keeps its line ending."""

    number: int
    text: str

    @property
    def fault(self) -> str | None:
        """Why the line cannot be used, with the remedy."""
        if len(self.text) > LONGEST_DOCUMENT + 2:
            return TOO_LONG
        if has_surrogates(self.text) and _UNDECODED.search(self.text):
            return (
                "bytes that are not in the expected encoding (UTF-8 by default); "
                "name the file's own with `encoding=`, such as cp1252"
            )
        return None


def read_lines(
    source: Source, encoding: str, advance: Advance | None = None, markup_is_text: bool = False
) -> Iterator[Line | Idle]:
    """A byte-order mark goes before `encoding`. Raises Unreadable for what is not text."""
    texts = _decoded(source, encoding, advance, _bounded, markup_is_text)
    lines = (Line(number, text) for number, text in enumerate(texts, 1))
    return lines if source.is_file else watched(lines, lambda line: len(line.text))


def read_pieces(source: Source, encoding: str, advance: Advance | None = None) -> Iterator[str]:
    """As `read_lines`, but in pieces of one size, for a text whose lines may be of any length."""
    return _decoded(source, encoding, advance, lambda file: iter(lambda: file.read(1 << 16), ""))


@contextmanager
def decompressed(source: Source) -> Iterator[tuple[IO[bytes], io.BufferedReader]]:
    """The input as it lies, and what it holds. A pipe is taken as it comes."""
    with open(0, "rb", closefd=False) if source.path == STDIN else source.path.open("rb") as raw:
        if source.is_file:
            yield raw, io.BufferedReader(cast(io.RawIOBase, xopen(raw, "rb", threads=0)))
        else:
            yield raw, raw


def _decoded(
    source: Source,
    encoding: str,
    advance: Advance | None,
    cut: Callable[[IO[str]], Iterator[str]],
    markup_is_text: bool = False,
) -> Iterator[str]:
    lines = done = 0
    try:
        with decompressed(source) as (raw, plain):
            head = plain.peek(HEAD_BYTES)[:HEAD_BYTES]
            # The mark of UTF-32 starts as UTF-16's.
            if not codecs.lookup(encoding).name.startswith("utf-32"):
                encoding = _marked_encoding(head) or encoding
            opening = codecs.getincrementaldecoder(encoding)("surrogateescape").decode(head)
            if reason := why_not_text(opening.lstrip(_MARK), markup_is_text):
                raise Unreadable(reason)
            texts = cut(io.TextIOWrapper(plain, encoding, "surrogateescape", newline=""))
            first = next(texts, "").removeprefix(_MARK)
            for text in chain([first] if first else [], texts):
                yield text
                lines += text.count("\n")
                if advance and source.is_file:
                    advance(raw.tell() - done)
                    done = raw.tell()
    except UnicodeError as error:
        raise Damaged(f"not {encoding} text; check `encoding=`", lines + 1) from error
    except Unreadable:
        raise
    except Exception as error:  # Each decompressor has errors of its own, with no common base.
        cause = getattr(error, "strerror", None) or error
        raise Damaged(f"cannot be read to its end ({cause})", lines + 1) from error


def _marked_encoding(head: bytes) -> str | None:
    """UTF-8 or UTF-16, if a byte-order mark says so."""
    found = webencodings.decode(head[:3], _UNMARKED)[1].name
    return None if found == _UNMARKED else str(found)


def _bounded(file: IO[str]) -> Iterator[str]:
    """A line past the limit comes cut short; the rest of it is skipped, never held."""
    while line := file.readline(LONGEST_DOCUMENT + 3):
        yield line
        if len(line) > LONGEST_DOCUMENT + 2:
            while line and line[-1] not in "\r\n":
                line = file.readline(1 << 20)
