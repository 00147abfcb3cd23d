"""The int8 graph on ONNX Runtime. Never imports torch."""

import math
import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from geometo.errors import ModelError
from geometo.models.calibration import log_odds
from geometo.models.encoding import Row, collate
from geometo.models.manifest import EXIT_GRAPH, GRAPH, OUTSIDE, Manifest
from geometo.models.runtime import BatchedRuntime, Floats
from geometo.processes import Threads

_WEIGHTS_FOLDER = "session.model_external_initializers_file_folder_path"
# The logit of being outside a toponym, for the words of a row that left at the exit.
_SURE = 30.0


class CpuRuntime(BatchedRuntime):
    """Each thread runs whole batches, which is quicker than sharing one batch among cores."""

    budget = 512
    padded = False
    chunk_chars = 60_000

    def __init__(
        self, folder: Path, manifest: Manifest, threads: int, layers: Sequence[int] = ()
    ) -> None:
        self._manifest = manifest
        self._session = _open(folder, GRAPH, layers)
        self._exit = _open(folder, EXIT_GRAPH) if manifest.exit_layer and not layers else None
        self._threads = threads
        self._pool = Threads(threads, "geometo-encoder")

    def forward(self, batches: list[list[Row]]) -> Iterable[Floats]:
        if sum(len(rows) * len(rows[0].codes) for rows in batches) > self.budget:
            return self._pool.map(self._forward_one, batches)
        # To hand a short text to other threads, and be woken by them, takes as long as some of it.
        own = math.ceil(len(batches) / self._threads)
        others = self._pool.map(self._forward_one, batches[own:])
        return [*map(self._forward_one, batches[:own]), *others]

    def _forward_one(self, rows: list[Row]) -> Floats:
        batch = collate(rows)
        inputs = {"ids": batch.ids, "shapes": batch.shapes, "picks": batch.picks}
        if self._exit is None:
            return _run(self._session, inputs)
        hidden, odds = self._exit.run(None, inputs)
        row_of_pick, column = np.divmod(batch.picks, hidden.shape[1])
        goes_on = np.array([not row.may_exit for row in rows])
        goes_on[row_of_pick[odds[:, 0] >= log_odds(self._manifest.exit_below)]] = True
        if goes_on.all():
            return _run(self._session, {"hidden": hidden, "picks": batch.picks})
        logits = np.zeros((len(batch.picks), self._manifest.outputs), np.float32)
        logits[:, OUTSIDE] = _SURE
        if (wanted := goes_on[row_of_pick]).any():
            new_rows = goes_on.cumsum()[row_of_pick[wanted]] - 1
            picks = new_rows * hidden.shape[1] + column[wanted]
            logits[wanted] = _run(self._session, {"hidden": hidden[goes_on], "picks": picks})
        return logits


def _run(session: Any, inputs: dict[str, Any]) -> Floats:
    (output,) = session.run(None, inputs)
    # The graphs of model formats 1 and 2 put an axis of length 1 in front.
    picked: Floats = output.reshape(output.shape[-2:])
    return picked


@cache
def _onnxruntime() -> Any:
    """The module, with one pool of working memory for all sessions, where each would have 15 MB."""
    # ONNX Runtime reports to its makers unless this is set before it is imported.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"

    import onnxruntime as ort

    ort.disable_telemetry_events()
    pool = ort.OrtAllocatorType.ORT_ARENA_ALLOCATOR
    memory = ort.OrtMemoryInfo("Cpu", pool, 0, ort.OrtMemType.DEFAULT)
    with suppress(RuntimeError):  # The program that uses geometo may have made one already.
        ort.create_and_register_allocator(memory, ort.OrtArenaCfg({}))
    return ort


def _open(folder: Path, name: str, layers: Sequence[int] = ()) -> Any:
    """A session of the stored graph, or of a new one that gives the vectors of `layers`."""
    onnxruntime = _onnxruntime()
    options = onnxruntime.SessionOptions()
    options.add_session_config_entry("session.use_env_allocators", "1")
    options.intra_op_num_threads = 1
    options.enable_mem_pattern = False
    options.log_severity_level = 4
    # The graph is as it should be, so looking for fusions would only slow the start.
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
    try:
        graph: Path | bytes = folder / name
        if layers:
            from geometo.models.graph import build_vector_graph

            graph = build_vector_graph(folder, layers)
            options.add_session_config_entry(_WEIGHTS_FOLDER, str(folder))
        return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
    except Exception as error:  # ONNX Runtime's errors have no base class of their own.
        raise ModelError(
            f"{folder}: the graph or its weights are missing or damaged; "
            "reinstall or copy the model again"
        ) from error
