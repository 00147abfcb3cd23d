"""The order in which a recipe's sources are seen."""

import random
from collections.abc import Sequence
from typing import TypeVar

from geometo.training.recipe import Source

T = TypeVar("T")


def mixed(
    sources: Sequence[Source], by_source: Sequence[list[T]], chance: random.Random
) -> list[tuple[Source, T]]:
    """Every pass over every source, with each source's passes spread evenly over the run."""
    timed = []
    for source, items in zip(sources, by_source, strict=True):
        count = max(round(source.passes * len(items)), 1)
        for number in range(count):
            if number % len(items) == 0:
                chance.shuffle(items)
            timed.append(((number + chance.random()) / count, source, items[number % len(items)]))
    return [(source, item) for _, source, item in sorted(timed, key=lambda one: one[0])]
