"""Inputs that a library reads as a whole, within limits."""

import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

from geometo.errors import GeometoError
from geometo.formats.catalogue import COMPRESSED
from geometo.formats.entries import Damaged, ReadNotes, Source, Unreadable
from geometo.formats.lines import LONGEST_DOCUMENT, decompressed

# What a compressed input or a pipe may come to, since it has to be copied to the disk.
_LARGEST_COPY = 2 << 30
# A zip archive may swell to this size, and beyond it by this ratio, up to the largest copy.
_FREE_SWELLING, _MOST_SWELLING = 64 << 20, 100


@contextmanager
def parsing(kind: str) -> Iterator[None]:
    """Turns whatever a library raises for a bad file into Damaged. `kind` is such as "a PDF"."""
    try:
        yield
    except GeometoError:
        raise
    except Exception as error:  # No parser's errors have a common base.
        cause = getattr(error, "strerror", None) or str(error).partition("\n")[0][:200]
        raise Damaged(f"cannot be read as {kind} ({cause or type(error).__name__})") from error


def read_bytes(source: Source, notes: ReadNotes) -> bytes:
    """All of an input that is one document, decompressed. Raises Unreadable past the limit."""
    with parsing("a file"), decompressed(source) as (_, file):
        data = file.read(LONGEST_DOCUMENT + 1)
    if len(data) > LONGEST_DOCUMENT:
        raise Unreadable(f"larger than the limit of {LONGEST_DOCUMENT >> 20} MB; split it")
    _count_as_read(source, notes)
    return data


def lies_whole(source: Source) -> bool:
    """Whether the input is a file that is not compressed."""
    return source.is_file and source.path.suffix.lower() not in COMPRESSED


@contextmanager
def seekable(source: Source, notes: ReadNotes | None = None) -> Iterator[IO[bytes]]:
    """The file itself, or a temporary copy of a pipe or of what a compressed file holds."""
    if lies_whole(source):
        with source.path.open("rb") as file:
            yield file
    else:
        with decompressed(source) as (_, stream), tempfile.TemporaryFile() as copy:
            while piece := stream.read(1 << 20):
                copy.write(piece)
                if copy.tell() > _LARGEST_COPY:
                    raise Unreadable(
                        f"more than the limit of {_LARGEST_COPY >> 30} GB for a pipe or a "
                        "compressed file of this format; give the file itself"
                    )
            copy.seek(0)
            yield copy
    if notes:
        _count_as_read(source, notes)


def check_archive(file: IO[bytes], largest_part: int = _LARGEST_COPY) -> None:
    """Raises Unreadable for an Office file that is no zip archive, or that swells too much.

    Python's zipfile never gives more of a member than the size that the archive states.
    """
    if not zipfile.is_zipfile(file):
        raise Unreadable(
            "not a whole Office file of today's kind; if it has a password or is of an older "
            "kind, save it again without one, as .xlsx or .docx"
        )
    with zipfile.ZipFile(file) as archive:
        members = archive.infolist()
    packed = sum(member.compress_size for member in members)
    limit = min(max(_FREE_SWELLING, _MOST_SWELLING * packed), _LARGEST_COPY)
    size = sum(member.file_size for member in members)
    parts = [member.file_size for member in members if member.filename.endswith(".xml")]
    if size <= limit and max(parts, default=0) > largest_part:
        size, limit = max(parts), largest_part
    if size > limit:
        raise Unreadable(
            f"unpacks to {size >> 20:,} MB, past the limit of {limit >> 20:,} MB; split it"
        )
    file.seek(0)


def _count_as_read(source: Source, notes: ReadNotes) -> None:
    if notes.advance and source.is_file:
        notes.advance(source.path.stat().st_size)
