"""A job's output and its file of rejected records, opened, checkpointed and committed together."""

import os
import stat
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from geometo.errors import OptionError, OutputError
from geometo.formats.lines import STDIN
from geometo.runs.checkpoint import Checkpoint
from geometo.runs.sinks import FileSink, Sink, StreamSink, TerminalSink, hidden_beside

_CHECKPOINT_SECONDS = 0.5
# A writer that remembers much is saved less often, so that saving stays a small part of the run.
_WORK_PER_SAVE = 20


def is_plain_file(path: Path | None) -> bool:
    """Whether the path is or will be an ordinary file, unlike a pipe or /dev/stdout."""
    return (
        path is not None
        and (path.is_file() or not path.exists())
        and path.absolute().parent not in (Path("/dev"), Path("/dev/fd"))
    )


def refuse_overwriting(targets: Sequence[Path | None], sources: Sequence[Path]) -> None:
    """A target of None is standard output."""
    read = {_identity(0 if path == STDIN else path) for path in sources} - {None}
    for path in targets:
        if _identity(path or 1) in read:
            raise OptionError(f"{path or 'standard output'} is also an input; write somewhere else")
        if path and path.is_dir():
            raise OptionError(f"{path} is a folder; name a file to write")
        if path and not path.parent.is_dir():
            raise OptionError(f"{path}: there is no folder {path.parent}; make it first")
    named = [path.resolve() for path in targets if path and is_plain_file(path)]
    if len(set(named)) < len(named):
        raise OptionError("-o and --errors name the same file; give each its own")


def _identity(file: Path | int) -> tuple[int, int] | None:
    try:
        found = os.stat(file)  # noqa: PTH116 - it may be a descriptor.
    except OSError:
        return None
    return (found.st_dev, found.st_ino) if stat.S_ISREG(found.st_mode) else None


class Destination:
    """With no `fingerprint` the job cannot be resumed, and leaves no draft behind."""

    def __init__(
        self, output: Path | None, errors: Path | None, fingerprint: str, resume: bool, raw: bool
    ) -> None:
        paths = [output, errors] if errors else [output]
        files = [path.resolve() for path in paths if path and is_plain_file(path)]
        self._saved = hidden_beside(files[0], "resume") if fingerprint else None
        self.checkpoint = Checkpoint(fingerprint, sizes=[0] * len(files))
        if self._saved and resume and self._saved.exists():
            drafts = [hidden_beside(path, "partial") for path in files]
            self.checkpoint = Checkpoint.load(self._saved, fingerprint, drafts)
        elif self._saved:
            self._saved.unlink(missing_ok=True)
        self._files = [FileSink(*pair) for pair in zip(files, self.checkpoint.sizes, strict=True)]
        opened = iter(self._files)
        stream = TerminalSink if raw else StreamSink
        sinks: list[Sink] = [next(opened) if is_plain_file(p) else stream(p) for p in paths]
        self.output, self.errors = sinks[0], sinks[1] if errors else None
        self._due = 0.0

    def save(self) -> None:
        """Call between batches, with `checkpoint` up to date."""
        if self._saved and (started := time.monotonic()) >= self._due:
            self.checkpoint.sizes = [file.sync() for file in self._files]
            self.checkpoint.save(self._saved)
            took = time.monotonic() - started
            self._due = started + max(_CHECKPOINT_SECONDS, _WORK_PER_SAVE * took)

    def commit(self, with_output: bool) -> None:
        # The output goes last, so that its name always means a finished run.
        files = [file for file in self._files[::-1] if with_output or file is not self.output]
        for file in files:
            file.pack()
        for file in files:
            file.commit()
        if self._saved:
            self._saved.unlink(missing_ok=True)

    def close(self) -> None:
        """Removes the drafts, unless a checkpoint can make use of them."""
        if not (self._saved and self._saved.exists()):
            for file in self._files:
                file.discard()


@contextmanager
def open_destination(
    output: Path | None, errors: Path | None, fingerprint: str, resume: bool, raw: bool
) -> Iterator[Destination]:
    """`raw` says that standard output is a terminal, and the format does not escape controls."""
    try:
        with ExitStack() as stack:
            for path in (output, errors):
                if path and is_plain_file(path):
                    stack.enter_context(_locked(path.resolve()))
            destination = Destination(output, errors, fingerprint, resume, raw)
            stack.callback(destination.close)
            yield destination
    except BrokenPipeError:
        raise
    except OSError as error:
        remedy = "; put that right and add --resume" if fingerprint else ""
        where = output or "standard output"
        raise OutputError(f"{where}: cannot be written ({error.strerror}){remedy}") from error


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    from filelock import FileLock, Timeout

    lock = FileLock(lock_path := hidden_beside(path, "lock"), blocking=False)
    try:
        lock.acquire()
    except Timeout as error:
        raise OutputError(f"{path}: another run is writing it; wait, or choose another") from error
    try:
        yield
    finally:
        lock.release()
        lock_path.unlink(missing_ok=True)
