"""The network on a torch device: half precision on a GPU, padded batches by token budget."""

import threading
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
import torch

from geometo.errors import ModelError
from geometo.models.encoding import Row
from geometo.models.manifest import Manifest
from geometo.models.network import Network
from geometo.models.runtime import GPU_CHUNK_CHARS, Floats, Runtime


def torch_device(name: str, threads: int | None = None) -> torch.device:
    """The device, once it is known to work. `threads` holds for all of torch in this process."""
    if threads:
        torch.set_num_threads(threads)
    try:
        return torch.zeros(1, device=name).device
    except (RuntimeError, AssertionError) as error:
        raise ModelError(f"torch finds no device {name!r} here; use `device='cpu'`") from error


class TorchRuntime(Runtime):
    budget = 32_768
    padded = True
    chunk_chars = GPU_CHUNK_CHARS

    def __init__(
        self,
        folder: Path,
        manifest: Manifest,
        device: str,
        layers: Sequence[int] = (),
        threads: int | None = None,
    ) -> None:
        target = torch_device(device, threads)
        dtype = torch.float32 if target.type == "cpu" else torch.float16
        self._network = Network.load(folder, manifest.outputs).to(target, dtype).eval()
        self._layers = layers
        self._turn = threading.Lock()

    def forward(self, batches: list[list[Row]]) -> Iterable[Floats]:
        # Callers take turns, so that one prepares its next rows while another has the device.
        with self._turn, torch.inference_mode():
            queued = [logits for rows in batches for logits in self._fitting(rows)]
            return [np.asarray(torch.cat(queued).cpu())]

    def _fitting(self, rows: list[Row]) -> list[torch.Tensor]:
        """Runs the rows, in halves if they do not fit in memory; later batches are smaller."""
        try:
            return [self._network(rows, self._layers)]
        except torch.OutOfMemoryError as error:
            if len(rows) == 1:
                raise ModelError("the GPU has no memory left; use `device='cpu'`") from error
        half = len(rows) // 2
        self.budget = min(self.budget, half * len(rows[0].codes))
        return self._fitting(rows[:half]) + self._fitting(rows[half:])
