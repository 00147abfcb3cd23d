"""Runs PDFium in a process of its own, so that a PDF that crashes it or swells costs no other.

This file is also that process's script, and so imports nothing of geometo.
"""

import atexit
import faulthandler
import pickle
import subprocess
import sys
from contextlib import closing, suppress
from functools import cache

_MOST_BYTES, _SECONDS_A_PAGE = 2 << 30, 30


def title_and_pages(pdf: str | bytes, most_chars: int) -> tuple[str, list[str]]:
    """The text of a PDF, given by its path or whole, up to the page that passes `most_chars`.

    Raises ValueError with the cause.
    """
    process = _process()
    assert process.stdin is not None
    assert process.stdout is not None
    try:
        pickle.dump((pdf, most_chars, _MOST_BYTES, _SECONDS_A_PAGE), process.stdin)
        process.stdin.flush()
        answer: tuple[str, list[str]] | str = pickle.load(process.stdout)
    except (OSError, EOFError, pickle.UnpicklingError) as error:
        _stop(process)
        raise ValueError(
            f"it is damaged, or past the limit of {_MOST_BYTES >> 30} GB of memory "
            f"or {_SECONDS_A_PAGE} s for a page"
        ) from error
    if isinstance(answer, str):
        raise ValueError(answer)
    return answer


@cache
def _process() -> subprocess.Popen[bytes]:
    command = [sys.executable, "-P", __file__]
    pipe = subprocess.PIPE
    process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL)
    atexit.register(_stop, process)
    return process


def _stop(process: subprocess.Popen[bytes]) -> None:
    _process.cache_clear()
    with suppress(OSError), process:
        process.kill()


def _serve() -> None:
    """Ends with an error when its input does, as it will if the parent is killed."""
    while True:
        request = pickle.load(sys.stdin.buffer)
        answer: tuple[str, list[str]] | str
        try:
            answer = _extract(*request)
        except Exception as error:  # The parent raises it again.
            answer = str(error) or type(error).__name__
        faulthandler.cancel_dump_traceback_later()
        pickle.dump(answer, sys.stdout.buffer)
        sys.stdout.flush()


def _extract(
    source: str | bytes, most_chars: int, most_bytes: int, seconds: float
) -> tuple[str, list[str]]:
    import pypdfium2

    _limit_memory(most_bytes)
    # Its timer is a thread in C, which can end a process that is stuck inside a library.
    faulthandler.dump_traceback_later(seconds, exit=True)
    pages, size = [], 0
    with closing(pypdfium2.PdfDocument(source)) as pdf:
        for page in pdf:
            with closing(page), closing(page.get_textpage()) as layer:
                pages.append(layer.get_text_range())
            faulthandler.dump_traceback_later(seconds, exit=True)
            if (size := size + len(pages[-1])) > most_chars:
                break
        return pdf.get_metadata_value("Title"), pages


def _limit_memory(most_bytes: int) -> None:
    """Only Linux enforces it. A crash leaves no core file with the user's text in it."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        _, hard = resource.getrlimit(resource.RLIMIT_DATA)
        resource.setrlimit(resource.RLIMIT_DATA, (most_bytes, hard))


if __name__ == "__main__":
    _serve()
