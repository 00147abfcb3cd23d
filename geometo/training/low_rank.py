"""Low-rank adaptation: trains a small change to each linear layer of a frozen encoder."""

import torch

from geometo.models.adapter import DOWN, UP


class LowRank(torch.nn.Module):
    """Its two tensors are named as `models.adapter` expects them."""

    def __init__(self, frozen: torch.nn.Linear, rank: int) -> None:
        super().__init__()
        self.frozen = frozen
        bound = 2 / frozen.in_features**0.5
        down = torch.empty(rank, frozen.in_features).uniform_(-bound, bound)
        self.register_parameter(DOWN, torch.nn.Parameter(down))
        self.register_parameter(UP, torch.nn.Parameter(torch.zeros(frozen.out_features, rank)))

    def forward(self, values: torch.Tensor) -> torch.Tensor:
        flat = values.flatten(0, -2).to(self.frozen.weight.dtype)
        narrow = flat @ self.get_parameter(DOWN).T
        changed = torch.addmm(self.frozen(flat), narrow, self.get_parameter(UP).T)
        return changed.view(*values.shape[:-1], -1)


def add_adapters(encoder: torch.nn.Module, rank: int, frozen_type: torch.dtype) -> None:
    """Freezes the encoder, and gives each of its linear layers an adapter."""
    encoder.requires_grad_(False)
    for name, module in list(encoder.named_modules()):
        if isinstance(module, torch.nn.Linear):
            encoder.set_submodule(name, LowRank(module.to(frozen_type), rank))


def starting_values(network: torch.nn.Module) -> dict[str, torch.Tensor]:
    """What `keep_share` goes back towards. A fresh adapter's random half is no such place."""
    return {
        f"{name}.{part}": module.get_parameter(part).detach().clone()
        for name, module in network.named_modules()
        if isinstance(module, LowRank)
        for part in ((UP, DOWN) if module.get_parameter(UP).any() else (UP,))
    }


def keep_share(network: torch.nn.Module, start: dict[str, torch.Tensor], share: float) -> None:
    """Undoes all but `share` of the way that the weights have come from `start`."""
    for name, value in start.items():
        network.get_parameter(name).data.lerp_(value, 1 - share)
