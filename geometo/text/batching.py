"""Groups things by a budget of size, and works through the groups."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor, Future
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")


def length_batches(lengths: Sequence[int], budget: int, padded: bool = True) -> list[list[int]]:
    """Indices of like-length rows, at most `budget` in all once padded; equal ones if not."""
    batches: list[list[int]] = []
    width = 0
    for index in sorted(range(len(lengths)), key=lengths.__getitem__, reverse=True):
        if (
            not batches
            or (len(batches[-1]) + 1) * width > budget
            or (not padded and lengths[index] != width)
        ):
            batches.append([])
            width = lengths[index]
        batches[-1].append(index)
    return batches


def chunks(items: Iterable[T], size: Callable[[T], int], budget: int) -> Iterator[list[T]]:
    """Consecutive items, lazily; a chunk ends with the item that fills the budget."""
    chunk: list[T] = []
    used = 0
    for item in items:
        chunk.append(item)
        used += size(item)
        if used >= budget:
            yield chunk
            chunk, used = [], 0
    if chunk:
        yield chunk


def map_ahead(
    pool: Executor, work: Callable[[list[T]], list[R]], batches: Iterable[list[T]], ahead: int
) -> Iterator[list[R]]:
    """One result a batch, in order, with at most `ahead` batches started and not yet yielded.

    An empty batch says that the source is waiting, so all results so far are yielded at once.
    """
    pending: deque[Future[list[R]]] = deque()

    def drain(keep: int) -> Iterator[list[R]]:
        while len(pending) > keep:
            yield pending.popleft().result()

    try:
        for batch in batches:
            if batch:
                pending.append(pool.submit(work, batch))
            yield from drain(ahead if batch else 0)
            if not batch:
                yield []
        yield from drain(0)
    finally:
        for future in pending:
            future.cancel()
