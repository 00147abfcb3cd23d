"""The int8 graph on ONNX Runtime. Never imports torch."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from geometo.errors import ModelError
from geometo.models.encoding import Row, collate
from geometo.models.manifest import GRAPH
from geometo.models.runtime import BatchedRuntime, Floats
from geometo.processes import Threads

_WEIGHTS_FOLDER = "session.model_external_initializers_file_folder_path"


class CpuRuntime(BatchedRuntime):
    """Each thread runs whole batches, which is quicker than sharing one batch among cores."""

    budget = 256
    padded = False
    chunk_chars = 60_000

    def __init__(self, folder: Path, threads: int, layers: Sequence[int] = ()) -> None:
        # ONNX Runtime reports to its makers unless this is set before it is imported.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"

        import onnxruntime

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_mem_pattern = False
        options.log_severity_level = 4
        # The graph is fused already, so looking for fusions would only slow the start.
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
        try:
            graph: Path | bytes = folder / GRAPH
            if layers:
                from geometo.models.graph import build_graph

                graph = build_graph(folder, layers)
                options.add_session_config_entry(_WEIGHTS_FOLDER, str(folder))
            self._session = onnxruntime.InferenceSession(
                graph, options, providers=["CPUExecutionProvider"]
            )
        except Exception as error:  # ONNX Runtime's errors have no base class of their own.
            raise ModelError(
                f"{folder}: the graph or its weights are missing or damaged; "
                "reinstall or copy the model again"
            ) from error
        self._pool = Threads(threads, "geometo-encoder")

    def forward(self, batches: list[list[Row]]) -> Iterable[Floats]:
        spread = self._pool.map if len(batches) > 1 else map
        return spread(self._forward_one, batches)

    def _forward_one(self, rows: list[Row]) -> Floats:
        batch = collate(rows)
        inputs = {"ids": batch.ids, "shapes": batch.shapes, "picks": batch.picks}
        logits: Floats = self._session.run(None, inputs)[0][0]
        return logits
