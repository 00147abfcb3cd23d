"""What the runtimes share: rows in, logits or vectors out, batched by length."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from geometo.models.encoding import Row
from geometo.text.batching import length_batches

Floats = NDArray[np.float32]
GPU_CHUNK_CHARS = 1_000_000


class Runtime(ABC):
    @property
    @abstractmethod
    def chunk_chars(self) -> int:
        """Characters of text that keep the batches full."""

    @abstractmethod
    def run(self, rows: Sequence[Row]) -> Floats:
        """Logits [picks, outputs] for the picks of all rows, in order. `rows` is not empty."""


class BatchedRuntime(Runtime):
    #: Pieces in one batch, and whether rows of different lengths may share it.
    budget: int
    padded: bool

    def run(self, rows: Sequence[Row]) -> Floats:
        batches = length_batches([len(row.codes) for row in rows], self.budget, self.padded)
        by_length = np.concatenate(list(self.forward([[rows[i] for i in b] for b in batches])))
        order = list(chain.from_iterable(batches))
        row_of_pick = np.repeat(order, [len(rows[i].picks) for i in order])
        return by_length[row_of_pick.argsort(kind="stable")]

    @abstractmethod
    def forward(self, batches: list[list[Row]]) -> Iterable[Floats]:
        """The logits of each batch's picks."""
