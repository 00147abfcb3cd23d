"""What goes to standard error: messages, progress and the closing count."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from geometo.cli.flags import with_flags
from geometo.formats.terminal import visible


def say(message: str) -> None:
    """One line, whatever a file name or a record put into it."""
    line = visible(with_flags(message)).replace("\n", "\\n")
    # Wipes a progress bar, which then draws itself again below.
    print(f"\r\x1b[K{line}" if sys.stderr.isatty() else line, file=sys.stderr)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


@contextmanager
def progress(total: int | None, wanted: bool) -> Iterator[Callable[[int], object] | None]:
    """A bar of bytes read, shown on a terminal once the work has taken a second."""
    if not (wanted and sys.stderr.isatty()):
        yield None
        return

    from tqdm import tqdm

    with tqdm(total=total, unit="B", unit_scale=True, delay=1, leave=False) as bar:
        yield bar.update
