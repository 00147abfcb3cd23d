"""What goes to standard error: messages, progress and the closing count."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TextIO

from geometo.cli.flags import with_flags
from geometo.formats.terminal import visible


def say(message: str) -> None:
    """One line, whatever a file name or a record put into it. If nobody listens, work goes on."""
    if sys.stderr is None:
        return
    line = visible(with_flags(message)).replace("\n", "\\n")
    try:
        # Wipes a progress bar, which then draws itself again below.
        print(f"\r\x1b[K{line}" if sys.stderr.isatty() else line, file=sys.stderr, flush=True)
    except OSError:
        silence(sys.stderr)


def silence(stream: TextIO) -> None:
    """Sends a closed stream's bytes nowhere. Python flushes it once more as it ends."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def counted(number: int, noun: str) -> str:
    """Such as "1 file" or "2,000 files"."""
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"


@contextmanager
def progress(total: int | None, wanted: bool) -> Iterator[Callable[[int], object] | None]:
    """A bar of bytes read, shown on a terminal once the work has taken a second."""
    if not (wanted and sys.stderr and sys.stderr.isatty()):
        yield None
        return

    from tqdm import tqdm

    with tqdm(total=total, unit="B", unit_scale=True, delay=1, leave=False) as bar:
        yield bar.update
