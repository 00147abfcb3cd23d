"""A job's output and its file of rejected records, opened, checkpointed and committed together."""

import os
import stat
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from geometo.errors import OptionError, OutputError, OutputLimitError
from geometo.formats.catalogue import OutputFormat
from geometo.formats.entries import STDIN
from geometo.runs.checkpoint import Checkpoint
from geometo.runs.sinks import (
    Assemble,
    FileSink,
    Sink,
    SpooledSink,
    StreamSink,
    TerminalSink,
    hidden_beside,
    is_plain_file,
)

_CHECKPOINT_SECONDS = 0.5
# A writer that remembers much is saved less often, so that saving stays a small part of the run.
_WORK_PER_SAVE = 20


@dataclass(frozen=True)
class Targets:
    """Where a job writes. An `output` of None is standard output."""

    output: Path | None = None
    errors: Path | None = None
    #: Whether standard output is a terminal.
    terminal: bool = False

    @property
    def paths(self) -> list[Path | None]:
        """The output, and then the file of errors if there is one."""
        return [self.output, self.errors] if self.errors else [self.output]


def refuse_overwriting(targets: Sequence[Path | None], sources: Sequence[Path]) -> None:
    """Raises OptionError unless each target can be written. None is standard output."""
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
        raise OptionError("`output=` and `errors=` name the same file; give each its own")


def _identity(file: Path | int) -> tuple[int, int] | None:
    try:
        found = os.stat(file)  # noqa: PTH116 - it may be a descriptor.
    except OSError:
        return None
    return (found.st_dev, found.st_ino) if stat.S_ISREG(found.st_mode) else None


class Destination:
    """With no `fingerprint` the job cannot be resumed, and leaves no draft behind."""

    def __init__(
        self,
        targets: Targets,
        form: OutputFormat,
        assemble: Assemble | None,
        fingerprint: str,
        resume: bool,
        cleanup: ExitStack,
    ) -> None:
        files = [path.resolve() for path in targets.paths if path and is_plain_file(path)]
        self._saved = hidden_beside(files[0], "resume") if fingerprint else None
        self.checkpoint = Checkpoint(fingerprint, sizes=[0] * len(files))
        if self._saved and resume and self._saved.exists():
            drafts = [hidden_beside(path, "partial") for path in files]
            self.checkpoint = Checkpoint.load(self._saved, fingerprint, drafts)
        elif self._saved:
            self._saved.unlink(missing_ok=True)
        self._files: list[FileSink] = []
        self._due = 0.0
        self._stream_type = (
            TerminalSink if targets.terminal and not form.for_terminal else StreamSink
        )
        cleanup.callback(self._close)
        self.output = self._sink(targets.output, assemble, may_close=True)
        self.errors = self._sink(targets.errors, None, may_close=False) if targets.errors else None
        if assemble and isinstance(self.output, StreamSink):
            folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
            self.output = SpooledSink(self.output, assemble, folder, form.suffixes[0])
            cleanup.callback(self.output.discard)

    def _sink(self, path: Path | None, assemble: Assemble | None, may_close: bool) -> Sink:
        if not (path and is_plain_file(path)):
            return self._stream_type(path, may_close)
        kept = self.checkpoint.sizes[len(self._files)]
        self._files.append(FileSink(path.resolve(), kept, assemble))
        return self._files[-1]

    def save(self) -> None:
        """Call between batches, with `checkpoint` up to date."""
        if self._saved and (started := time.monotonic()) >= self._due:
            self.checkpoint.sizes = [file.sync() for file in self._files]
            self.checkpoint.save(self._saved)
            took = time.monotonic() - started
            self._due = started + max(_CHECKPOINT_SECONDS, _WORK_PER_SAVE * took)

    def commit(self, with_output: bool) -> None:
        """Gives the files their names."""
        # The output goes last, so that its name always means a finished run.
        files = [file for file in self._files[::-1] if with_output or file is not self.output]
        for file in files:
            file.pack()
        for file in files:
            file.commit()
        if with_output and isinstance(self.output, SpooledSink):
            self.output.commit()
        self.forget()

    def forget(self) -> None:
        """Removes the checkpoint, so that no draft is kept."""
        if self._saved:
            self._saved.unlink(missing_ok=True)

    def _close(self) -> None:
        """Removes the drafts, unless a checkpoint can make use of them."""
        if not (self._saved and self._saved.exists()):
            for file in self._files:
                file.discard()


@contextmanager
def open_destination(
    targets: Targets, form: OutputFormat, assemble: Assemble | None, fingerprint: str, resume: bool
) -> Iterator[Destination]:
    """Locks the files, and turns a failure to write into OutputError."""
    try:
        with ExitStack() as stack:
            for path in targets.paths:
                if path and is_plain_file(path):
                    stack.enter_context(_locked(path.resolve()))
            destination = Destination(targets, form, assemble, fingerprint, resume, stack)
            try:
                yield destination
            except OutputLimitError:
                destination.forget()
                raise
    except OSError as error:
        remedy = "; put that right and add `resume=True`" if fingerprint else ""
        where = " or ".join(str(path or "standard output") for path in targets.paths)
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
