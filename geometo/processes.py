"""What lets a loaded model or gazetteer be used in another process, forked or sent a pickle."""

import os
import pickle
from collections.abc import Callable, Iterable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")


class Threads(Executor):
    """A pool of threads that starts afresh in a forked child, where the parent's are gone."""

    def __init__(self, count: int, name: str) -> None:
        self._count, self._name = count, name
        self._process = os.getpid()
        self._pool = ThreadPoolExecutor(count, name)

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        """As any executor's."""
        if self._process != os.getpid():
            self._pool, self._process = ThreadPoolExecutor(self._count, self._name), os.getpid()
        return self._pool.submit(fn, *args, **kwargs)

    def __reduce__(self) -> tuple[Any, ...]:
        return Threads, (self._count, self._name)


def file_stamps(files: Iterable[Path]) -> tuple[tuple[str, int, int], ...]:
    """Each file's name, size and modification time."""
    return tuple((str(path), (stat := path.stat()).st_size, stat.st_mtime_ns) for path in files)


def pickled_as(load: Callable[[T], object], settings: T, files: Iterable[Path]) -> tuple[Any, ...]:
    """A `__reduce__` value for what `load(settings)` gives.

    A pool sends its function along with every task, so a process that receives the same settings
    again reuses what it loaded, as long as `files` are unchanged.
    """
    return _loaded, (load, pickle.dumps(settings), file_stamps(files))


@lru_cache(maxsize=4)
def _loaded(load: Callable[[Any], object], settings: bytes, stamps: object) -> object:
    return load(pickle.loads(settings))
