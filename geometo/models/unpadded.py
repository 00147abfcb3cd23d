"""Runs a BERT-like encoder over rows laid end to end, so that no product is spent on padding."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from transformers import AttentionInterface

from geometo.models.architecture import first_position
from geometo.models.encoding import Batch

ATTENTION = "geometo-unpadded"
# The CPU's matrix kernels are compiled for each shape, so the total length takes few values.
_MULTIPLE = 32


def encode_unpadded(encoder: Any, batch: Batch, layers: Sequence[int] = ()) -> torch.Tensor:
    """The picks' vectors in `layers`, side by side, or else in the last layer.

    The encoder's attention must be set to `ATTENTION`.
    """

    def tensor(array: Any) -> torch.Tensor:
        return torch.from_numpy(array).to(encoder.device)

    real = np.flatnonzero(batch.mask)
    kept = np.pad(real, (0, -len(real) % _MULTIPLE))
    # For each position of the padded batch, where it lies in the one long row.
    grid = (np.cumsum(batch.mask) - 1).reshape(batch.mask.shape)
    # Only attention needs rows. It takes those of like length together, as a block.
    lengths = batch.mask.sum(1)
    sizes = np.log(lengths) // np.log(3)
    blocks = [np.s_[sizes == size, : lengths[sizes == size].max()] for size in np.unique(sizes)]
    sources = np.concatenate([np.where(batch.mask, grid, len(kept))[at].ravel() for at in blocks])
    back = np.pad(sources.argsort()[: len(real)], (0, len(kept) - len(real)))
    positions = kept % batch.mask.shape[1] + first_position(encoder.config.to_dict())
    states = encoder(
        input_ids=tensor(batch.ids.ravel()[kept])[None],
        token_type_ids=tensor(batch.shapes.ravel()[kept])[None],
        position_ids=tensor(positions)[None],
        blocks=[(tensor(grid[at]), tensor(~batch.mask[at])) for at in blocks],
        back=tensor(back),
        output_hidden_states=bool(layers),
    )
    picks = tensor(grid.ravel()[batch.picks])
    wanted = [states.hidden_states[layer] for layer in layers] or [states[0]]
    return torch.cat([state[0, picks] for state in wanted], -1)


def _attend(
    module: torch.nn.Module, *inputs: torch.Tensor, blocks: Any, back: torch.Tensor, **options: Any
) -> tuple[torch.Tensor, None]:
    """Attention within each row. Query, key and value come as [1, heads, length, size]."""
    order = torch.cat([grid.flatten() for grid, _ in blocks])
    sizes = [grid.numel() for grid, _ in blocks]
    parts = (
        one.squeeze(0).transpose(0, 1).index_select(0, order).split(sizes) for one in inputs[:3]
    )
    attended = []
    for (grid, padding), *three in zip(blocks, *parts, strict=True):
        query, key, value = (one.unflatten(0, grid.shape).transpose(1, 2) for one in three)
        scores = query @ key.transpose(2, 3) * options["scaling"]
        weights = scores.masked_fill(padding[:, None, None], -torch.inf).softmax(-1)
        weights = torch.nn.functional.dropout(weights, options["dropout"], module.training)
        attended.append((weights @ value).transpose(1, 2).flatten(0, 1))
    return torch.cat(attended).index_select(0, back)[None], None


AttentionInterface.register(ATTENTION, _attend)
