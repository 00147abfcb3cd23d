"""The one training loop. It resumes from its checkpoint, at the batch where it stopped."""

import sys
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, Protocol, TypeVar

import torch
from torch.utils.data import DataLoader
from tqdm import tqdm

from geometo.models.devices import usable_cores

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)

_WARM_UP = 0.05
_CHECKPOINT_SECONDS = 120
# So many processes make batches as fast as a GPU learns from them.
_MOST_PREPARERS = 4


class Batches(Protocol[T_co]):
    """A run's batches by step. They may be made only when they are asked for."""

    def __len__(self) -> int: ...

    def __getitem__(self, step: int, /) -> T_co: ...


def fit(
    network: torch.nn.Module,
    loss_of: Callable[[T], torch.Tensor],
    batches: Batches[T],
    learning_rate: float,
    checkpoint: Path,
    progress: bool,
    steps: int | None = None,
) -> list[float]:
    """Trains on the batches in order, or on the first `steps`, and returns each one's loss."""
    trained = {name: p for name, p in network.named_parameters() if p.requires_grad}
    device = next(iter(trained.values())).device
    optimiser = torch.optim.AdamW(trained.values(), learning_rate, (0.9, 0.98), fused=True)
    losses: list[float] = []
    if checkpoint.exists():
        state = torch.load(checkpoint, map_location=device)
        network.load_state_dict(state["weights"], strict=False)
        optimiser.load_state_dict(state["optimiser"])
        losses = state["losses"]
    network.train()
    saved, done, total = time.monotonic(), len(losses), len(range(len(batches))[:steps])
    waiting = _in_order(batches, range(done, total), device)
    shown = tqdm(waiting, "training", total, initial=done, disable=not progress)
    for step, batch in enumerate(shown, done):
        rise, fall = (step + 1) / (_WARM_UP * total), (total - step) / ((1 - _WARM_UP) * total)
        optimiser.param_groups[0]["lr"] = learning_rate * min(rise, fall, 1.0)
        with torch.autocast(device.type, torch.bfloat16, enabled=has_bfloat16(device)):
            loss = loss_of(batch)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(trained.values(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        losses.append(loss.item())
        if time.monotonic() - saved > _CHECKPOINT_SECONDS or step + 1 == total:
            state = {"weights": trained, "optimiser": optimiser.state_dict(), "losses": losses}
            torch.save(state, partial := checkpoint.with_suffix(".partial"))
            partial.replace(checkpoint)
            saved = time.monotonic()
    return losses


def _in_order(batches: Batches[T], steps: range, device: torch.device) -> Iterable[T]:
    """For a GPU they are made ahead, by forked processes, which share the examples."""
    workers = min(usable_cores() - 1, _MOST_PREPARERS)
    if device.type != "cuda" or sys.platform != "linux" or not workers:
        return map(batches.__getitem__, steps)
    dataset: Any = batches
    return DataLoader(
        dataset,
        batch_size=None,
        sampler=steps,
        num_workers=workers,
        collate_fn=lambda batch: batch,
        multiprocessing_context="fork",
    )


def has_bfloat16(device: torch.device) -> bool:
    """Whether the hardware multiplies in bfloat16; emulated, it is slower than float32."""
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return device.type == "cpu" and bool(torch.cpu._is_avx512_bf16_supported())
