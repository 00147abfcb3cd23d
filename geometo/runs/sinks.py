"""Where a job's bytes go. A file gets its name only when it is whole."""

import os
import shutil
import sys
from pathlib import Path
from typing import BinaryIO

from xopen import xopen

from geometo.formats.inputs import COMPRESSED
from geometo.formats.terminal import visible


class StreamSink:
    """Standard output, or a device or named pipe."""

    def __init__(self, path: Path | None) -> None:
        self._stream: BinaryIO = path.open("wb") if path else sys.stdout.buffer

    def write(self, data: bytes) -> None:
        self._stream.write(data)
        self._stream.flush()


class TerminalSink(StreamSink):
    """For formats that hold users' text as it is."""

    def write(self, data: bytes) -> None:
        super().write(visible(data.decode()).encode())


def hidden_beside(path: Path, suffix: str) -> Path:
    return path.with_name(f".{path.name}.{suffix}")


class FileSink:
    """Writes to a hidden draft, of which the first `kept` bytes come from an earlier run."""

    def __init__(self, path: Path, kept: int = 0) -> None:
        self.path = path
        self.draft = hidden_beside(path, "partial")
        packed = path.suffix.lower() if path.suffix.lower() in COMPRESSED else ""
        self._whole = hidden_beside(path, f"partial{packed}")
        self._file = self.draft.open("r+b" if kept else "wb", buffering=0)
        self._file.truncate(kept)
        self._file.seek(kept)
        if path.exists():  # A private file stays private.
            self.draft.chmod(path.stat().st_mode & 0o777 | 0o600)

    def write(self, data: bytes) -> None:
        view = memoryview(data)
        while view:
            view = view[self._file.write(view) :]

    def sync(self) -> int:
        """Makes what was written last, and returns its length."""
        os.fsync(self._file.fileno())
        return self._file.tell()

    def pack(self) -> None:
        """Compresses only now, because a compressed stream cannot be resumed in its middle."""
        self.sync()
        if self._whole != self.draft:
            with self.draft.open("rb") as source, xopen(self._whole, "wb", threads=0) as target:
                shutil.copyfileobj(source, target)
            shutil.copymode(self.draft, self._whole)

    def commit(self) -> None:
        """Call after `pack`, which may fail while the run can still be resumed."""
        self._file.close()
        self._whole.replace(self.path)
        self.draft.unlink(missing_ok=True)

    def discard(self) -> None:
        self._file.close()
        self._whole.unlink(missing_ok=True)
        self.draft.unlink(missing_ok=True)


Sink = StreamSink | FileSink
