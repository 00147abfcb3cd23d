"""Runs the pipeline in several processes, keeping the order of the batches."""

import gc
import math
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import cache, partial
from multiprocessing.sharedctypes import Synchronized

from geometo.errors import GeometoError
from geometo.models.devices import usable_cores
from geometo.models.runtime import GPU_CHUNK_CHARS
from geometo.pipeline import Geoparser
from geometo.records import Document
from geometo.settings import ParserSettings
from geometo.text.batching import map_ahead

# One interpreter has time to prepare and write for about this many encoder threads.
_THREADS_A_WORKER = 4
# Room for one worker's CUDA context, weights and batches.
_GPU_BYTES_A_WORKER = 4 << 30
# Below these sizes of input, starting the workers takes longer than they save.
_WORTHWHILE_BYTES = {"cpu": 2_000_000, "cuda": 10_000_000}
_MOST_ON_WINDOWS = 61

# In a worker, its one share of the settings.
_share: list[ParserSettings] = []


def _devices(device: str) -> list[str]:
    if device != "cuda":
        return [device]

    import torch

    return [f"cuda:{number}" for number in range(torch.cuda.device_count())] or [device]


def default_workers(device: str, input_bytes: int) -> int:
    """A GPU gets several, as tokenising, resolving and writing are what hold it back."""
    kind = device.partition(":")[0]
    if kind not in _WORTHWHILE_BYTES or input_bytes < _WORTHWHILE_BYTES[kind]:
        return 1
    if kind == "cpu":
        return math.ceil(usable_cores() / _THREADS_A_WORKER)
    return max(min(usable_cores() - 1, _room(device), input_bytes // GPU_CHUNK_CHARS), 1)


def _room(device: str) -> int:
    """How many workers the GPUs can hold. Each gets as many as the fullest."""
    import torch

    try:
        free = [torch.cuda.mem_get_info(one)[0] for one in _devices(device)]
    except (RuntimeError, AssertionError):
        return 1  # Loading the model will say what is wrong.
    return len(free) * max(min(free) // _GPU_BYTES_A_WORKER, 1)


def parse_in_workers(
    settings: ParserSettings, workers: int, batches: Iterable[list[Document]]
) -> Iterator[list[Document]]:
    """As `Geoparser.parse_batches`. The cores and GPUs are dealt among the workers."""
    if sys.platform == "win32":
        workers = min(workers, _MOST_ON_WINDOWS)
    context = multiprocessing.get_context("spawn")
    devices, shares = _devices(settings.model.device), []
    for number in range(workers):
        threads = max((usable_cores() + number) // workers, 1)
        shares.append(settings.on_device(devices[number % len(devices)], threads))
    start = partial(_start, shares, context.Value("i", 0), gc.get_threshold())
    try:
        with ProcessPoolExecutor(workers, context, start) as pool:
            yield from map_ahead(pool, _parse, batches, 2 * workers)
    except BrokenProcessPool as error:
        raise GeometoError(
            "a worker was killed, perhaps for lack of memory; "
            "use fewer `workers=`, and `resume=True`"
        ) from error


def _start(
    shares: list[ParserSettings], taken: "Synchronized[int]", collector: tuple[int, int, int]
) -> None:
    gc.set_threshold(*collector)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with taken.get_lock():
        _share.append(shares[taken.value])
        taken.value += 1
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A parent that is killed outright cannot tell its workers to stop."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@cache
def _geoparser() -> Geoparser:
    parser = Geoparser.from_settings(_share[0])
    # Or the collector would walk through all of torch's objects again and again.
    gc.freeze()
    return parser


def _parse(documents: list[Document]) -> list[Document]:
    return _geoparser().parse_batch(documents)
