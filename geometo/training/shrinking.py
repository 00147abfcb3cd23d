"""Cuts layers and feed-forward units out of a trained network, to make it quicker."""

from collections.abc import Callable
from functools import partial

import torch

from geometo.errors import ModelError
from geometo.models.architecture import has_graph
from geometo.models.network import Network
from geometo.training.recipe import Shrinking


@torch.no_grad()
def shrink(network: Network, wanted: Shrinking, run: Callable[[], object]) -> None:
    """`run` passes typical text through the network, to show which units do the most."""
    config, stack = network.encoder.config, network.encoder
    if not has_graph(config.to_dict()):
        raise ModelError("`shrinking` needs a BERT, RoBERTa or XLM-R encoder")
    numbers = range(config.num_hidden_layers)
    if not set(wanted.layers) <= set(numbers) or not 0 < wanted.units <= config.intermediate_size:
        raise ModelError(
            f"`shrinking` may keep layers 0 to {numbers[-1]}, "
            f"and up to {config.intermediate_size} units"
        )
    layers = [stack.encoder.layer[number] for number in wanted.layers or numbers]
    activity = torch.zeros(len(layers), 2, config.intermediate_size, device=stack.device)
    hooks = [
        layer.intermediate.register_forward_hook(partial(_note, record))
        for layer, record in zip(layers, activity, strict=True)
    ]
    run()
    for hook, layer, (mean, spread) in zip(hooks, layers, activity, strict=True):
        hook.remove()
        _narrow(layer.intermediate.dense, layer.output.dense, mean, spread, wanted.units)
    stack.encoder.layer = torch.nn.ModuleList(layers)
    config.num_hidden_layers, config.intermediate_size = len(layers), wanted.units


def _note(record: torch.Tensor, module: object, inputs: object, output: torch.Tensor) -> None:
    record[1], record[0] = torch.std_mean(output.flatten(0, 1), 0)


def _narrow(
    up: torch.nn.Linear, down: torch.nn.Linear, mean: torch.Tensor, spread: torch.Tensor, units: int
) -> None:
    """Keeps the units that move the output most. The mean of the others goes into the bias."""
    order = (spread * down.weight.norm(dim=0)).argsort(descending=True)
    kept, cut = order[:units], order[units:]
    down.bias.add_(down.weight[:, cut] @ mean[cut])
    down.weight = torch.nn.Parameter(down.weight[:, kept])
    up.weight, up.bias = torch.nn.Parameter(up.weight[kept]), torch.nn.Parameter(up.bias[kept])
