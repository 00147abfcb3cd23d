"""Where a job's bytes go. A file gets its name only when it is whole."""

import errno
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO

from xopen import xopen

from geometo.formats.catalogue import COMPRESSED
from geometo.formats.terminal import visible

#: Makes a whole file at the second path from the spool at the first.
Assemble = Callable[[Path, Path], object]

_DESCRIPTOR = re.compile(r"/(?:dev|proc/[\w-]+)/fd/(\d+)")
_STANDARD = {"/dev/stdout": 1, "/dev/stderr": 2}
_MOST_LINKS = 40


class OutputClosed(Exception):
    """Whoever read the output has had enough, as `head` has."""


def descriptor_of(path: Path) -> int | None:
    """The open file that a name such as /dev/stdout stands for, also through links."""
    for _ in range(_MOST_LINKS):
        name = str(path.parent.resolve() / path.name)
        if name in _STANDARD:
            return _STANDARD[name]
        if found := _DESCRIPTOR.fullmatch(name):
            return int(found[1])
        if not path.is_symlink():
            break
        path = path.parent / path.readlink()
    return None


def is_plain_file(path: Path | None) -> bool:
    """Whether the path is or will be an ordinary file, unlike a pipe or /dev/stdout."""
    if path is None or descriptor_of(path) is not None:
        return False
    return path.is_file() or not path.exists()


def is_closed_pipe(error: OSError) -> bool:
    """Whether a write failed because nobody reads. Windows says so with EINVAL."""
    on_windows = sys.platform == "win32"
    return isinstance(error, BrokenPipeError) or (on_windows and error.errno == errno.EINVAL)


class StreamSink:
    """Standard output, or a device or named pipe. Only one that `may_close` raises OutputClosed."""

    def __init__(self, path: Path | None, may_close: bool = True) -> None:
        self._may_close = may_close
        self._stream: BinaryIO
        if path is None:
            self._stream = sys.stdout.buffer
        elif (descriptor := descriptor_of(path)) is not None:
            # Opening it anew would empty a file that the shell opened for appending.
            self._stream = open(descriptor, "wb", closefd=False)  # noqa: SIM115
        else:
            self._stream = path.open("ab")

    def write(self, data: bytes) -> None:
        """Sends the bytes at once."""
        try:
            self._stream.write(data)
            self._stream.flush()
        except OSError as error:
            if self._may_close and is_closed_pipe(error):
                raise OutputClosed from error
            raise


class TerminalSink(StreamSink):
    """For formats that hold users' text as it is."""

    def write(self, data: bytes) -> None:
        super().write(visible(data.decode(errors="replace")).encode())


def hidden_beside(path: Path, suffix: str) -> Path:
    """The name of a working file that belongs to `path`."""
    return path.with_name(f".{path.name}.{suffix}")


class FileSink:
    """Writes to a hidden draft, of which the first `kept` bytes come from an earlier run."""

    def __init__(self, path: Path, kept: int = 0, assemble: Assemble | None = None) -> None:
        self.path = path
        self._assemble = assemble
        self.draft = hidden_beside(path, "partial")
        self._compressed = path.suffix.lower() in COMPRESSED
        self._whole = self.draft
        if self._compressed or assemble:
            self._whole = hidden_beside(path, f"partial{path.suffix.lower() or '.whole'}")
        self._file = self.draft.open("r+b" if kept else "wb", buffering=0)
        self._file.truncate(kept)
        self._file.seek(kept)
        if path.exists():  # A private file stays private.
            self.draft.chmod(path.stat().st_mode & 0o777 | 0o600)

    def write(self, data: bytes) -> None:
        """Appends to the draft."""
        view = memoryview(data)
        while view:
            view = view[self._file.write(view) :]

    def sync(self) -> int:
        """Makes what was written last, and returns its length."""
        os.fsync(self._file.fileno())
        return self._file.tell()

    def pack(self) -> None:
        """Assembles and compresses only now, because neither can be resumed in its middle."""
        self.sync()
        if self._assemble and self._compressed:
            with tempfile.TemporaryDirectory(prefix=".", dir=self.path.parent) as folder:
                self._assemble(self.draft, plain := Path(folder, self.path.stem))
                self._compress(plain)
        elif self._assemble:
            self._whole.unlink(missing_ok=True)
            self._assemble(self.draft, self._whole)
        elif self._compressed:
            self._compress(self.draft)
        if self._whole != self.draft:
            shutil.copymode(self.draft, self._whole)

    def _compress(self, plain: Path) -> None:
        with plain.open("rb") as source, xopen(self._whole, "wb", threads=0) as target:
            shutil.copyfileobj(source, target)

    def commit(self) -> None:
        """Call after `pack`, which may fail while the run can still be resumed."""
        self._file.close()
        self._whole.replace(self.path)
        self.draft.unlink(missing_ok=True)

    def discard(self) -> None:
        """Leaves nothing behind."""
        self._file.close()
        self._whole.unlink(missing_ok=True)
        self.draft.unlink(missing_ok=True)


class SpooledSink:
    """Sends a stream a file that has to be assembled first, in `folder`."""

    def __init__(self, stream: StreamSink, assemble: Assemble, folder: Path, suffix: str) -> None:
        self._stream = stream
        self._spool = FileSink(folder / f"output{suffix}", assemble=assemble)
        self.write, self.discard = self._spool.write, self._spool.discard

    def commit(self) -> None:
        """Assembles the file, and sends it."""
        self._spool.pack()
        self._spool.commit()
        with self._spool.path.open("rb") as whole:
            while piece := whole.read(1 << 20):
                self._stream.write(piece)


Sink = StreamSink | FileSink | SpooledSink
