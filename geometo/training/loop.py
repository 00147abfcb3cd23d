"""The one training loop. It resumes from its checkpoint, at the batch where it stopped."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

import torch
from tqdm import tqdm

T = TypeVar("T")

_WARM_UP = 0.05
_CHECKPOINT_SECONDS = 120


def fit(
    network: torch.nn.Module,
    loss_of: Callable[[T], torch.Tensor],
    batches: Sequence[T],
    learning_rate: float,
    checkpoint: Path,
    progress: bool,
) -> list[float]:
    """Trains on the batches in order, and returns each one's loss."""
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
    saved, done, total = time.monotonic(), len(losses), len(batches)
    for step in tqdm(range(done, total), "training", total, initial=done, disable=not progress):
        rise, fall = (step + 1) / (_WARM_UP * total), (total - step) / ((1 - _WARM_UP) * total)
        optimiser.param_groups[0]["lr"] = learning_rate * min(rise, fall, 1.0)
        with torch.autocast(device.type, torch.bfloat16, enabled=has_bfloat16(device)):
            loss = loss_of(batches[step])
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


def has_bfloat16(device: torch.device) -> bool:
    """Whether the hardware multiplies in bfloat16; emulated, it is slower than float32."""
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return device.type == "cpu" and bool(torch.cpu._is_avx512_bf16_supported())
