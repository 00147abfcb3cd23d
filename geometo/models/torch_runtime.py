"""The network on a torch device: half precision on a GPU, padded batches by token budget."""

import threading
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
import torch

from geometo.errors import ModelError
from geometo.models.devices import device_fault
from geometo.models.encoding import Row
from geometo.models.manifest import Manifest
from geometo.models.network import Network
from geometo.models.runtime import GPU_CHUNK_CHARS, BatchedRuntime, Floats


def torch_device(name: str, threads: int | None = None) -> torch.device:
    """The device, once it is known to work.

    `threads`, and the choice of attention kernels, hold for all of torch in this process.
    """
    if threads:
        torch.set_num_threads(threads)
    if fault := device_fault(name):
        raise ModelError(f"device {name!r}: {fault}; use `device='cpu'`")
    if name.startswith("cuda"):
        # cuDNN plans its attention again for each new shape, and nearly every batch has one.
        torch.backends.cuda.enable_cudnn_sdp(False)
    return torch.empty(0, device=name).device


class TorchRuntime(BatchedRuntime):
    """It gives the head's logits, or else the vectors of `layers`."""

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
        except RuntimeError as error:
            # MPS has no class of its own for this.
            if not (isinstance(error, torch.OutOfMemoryError) or "out of memory" in str(error)):
                raise
            if len(rows) == 1:
                raise ModelError("the GPU has no memory left; use `device='cpu'`") from error
        half = len(rows) // 2
        self.budget = min(self.budget, half * len(rows[0].codes))
        return self._fitting(rows[:half]) + self._fitting(rows[half:])
