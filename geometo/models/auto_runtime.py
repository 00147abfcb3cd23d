"""`device="auto"` for a job of unknown size: the CPU first, and a GPU once that is worth it."""

import os
import threading
import time
from collections.abc import Callable, Sequence

from geometo.errors import ModelError
from geometo.models.devices import choose_device, warn_of_cpu
from geometo.models.encoding import Row
from geometo.models.runtime import Floats, Runtime

# About what it takes to start torch and CUDA. To move after so long at most doubles the loss.
_START_SECONDS = 4.0
# A few sentences at a time are no quicker on a GPU, however long that goes on.
_FEWEST_ROWS = 32


class AutoRuntime(Runtime):
    """`on_device` loads the same network on the named GPU."""

    def __init__(self, cpu: Runtime, on_device: Callable[[str], Runtime]) -> None:
        self._cpu = self._chosen = cpu
        self._on_device = on_device
        self._busy_seconds = 0.0
        # The process that chose the device. Nothing waits for this lock, so a fork is safe.
        self._chooser: int | None = None
        self._first = threading.Lock()

    @property
    def _current(self) -> Runtime:
        # A forked child cannot use its parent's GPU.
        return self._chosen if self._chooser == os.getpid() else self._cpu

    @property
    def chunk_chars(self) -> int:
        return self._current.chunk_chars

    def run(self, rows: Sequence[Row]) -> Floats:
        if self._busy_seconds >= _START_SECONDS and self._first.acquire(blocking=False):
            self._chosen, self._chooser = self._best(), os.getpid()
        started = time.monotonic()
        logits = self._current.run(rows)
        if len(rows) >= _FEWEST_ROWS:
            self._busy_seconds += time.monotonic() - started
        return logits

    def _best(self) -> Runtime:
        if (device := choose_device("auto")) == "cpu":
            return self._cpu
        try:
            return self._on_device(device)
        except (ModelError, RuntimeError):
            warn_of_cpu("the model could not be loaded there")
            return self._cpu
