"""The loss of a batch of examples: span tags, and each view's reading of each mention."""

from collections.abc import Sequence
from itertools import accumulate

import numpy as np
import torch

from geometo.models.encoding import Encoding
from geometo.models.manifest import TAGS, TYPE_HEAD, Manifest
from geometo.models.network import Network
from geometo.records import READINGS, reading_of
from geometo.training.examples import READING, Example, Mention

# Losses are summed and divided by the batch's budget, so every word weighs the same in any batch.
_TAG_WEIGHT = 2.0
# The reading is what users filter on, so it counts again on top of the finer type.
_READING_WEIGHT = 1.0
_OTHER_HEAD_WEIGHT = 0.5


class Loss:
    def __init__(self, network: Network, encoding: Encoding, manifest: Manifest) -> None:
        self._network = network
        self._encoding = encoding
        self._manifest = manifest
        readings = [reading_of(kind) for kind in manifest.heads[TYPE_HEAD]]
        groups = [[one == reading for reading in READINGS] for one in readings]
        self._groups = torch.tensor(groups, dtype=torch.float32, device=network.head.weight.device)

    def pieces(self, example: Example) -> int:
        """How many pieces the example's masked rows add to a batch, about."""
        width = min(2 * self._manifest.mask_context + 3, len(example.words))
        taught = sum(bool(mention.targets) for mention in example.mentions)
        return taught * width * ("masked" in self._manifest.views)

    def __call__(self, examples: Sequence[Example]) -> torch.Tensor:
        manifest = self._manifest
        encoded = [self._encoding.pieces(example.words) for example in examples]
        taught = [(n, m) for n, e in enumerate(examples) for m in e.mentions if m.targets]
        loss = 0 * self._network.head.bias.sum()
        views = {}
        if manifest.detects or "own" in manifest.views:
            logits = self._network([row for one in encoded for row in self._encoding.windows(one)])
        if manifest.detects:
            tags = logits.new_tensor(np.concatenate([example.tags for example in examples]))
            loss = loss - _TAG_WEIGHT * (tags * logits[:, :TAGS].log_softmax(-1)).sum()
        if not taught:
            return loss
        if "own" in manifest.views:
            at = list(accumulate((len(example.words) for example in examples), initial=0))
            means = [logits[at[n] + m.first : at[n] + m.last].mean(0) for n, m in taught]
            views["own"] = torch.stack(means)
        if "masked" in manifest.views:
            rows = [self._encoding.masked(encoded[n], (m.first, m.last)) for n, m in taught]
            views["masked"] = self._network(rows)
        apart = torch.stack([rows[:, manifest.view_columns(view)] for view, rows in views.items()])
        # Each view is taught alone, so that neither leans on the other, and so is their mean.
        together = torch.cat([apart, apart.mean(0, keepdim=True)])
        return loss + self._readings(together, [mention for _, mention in taught]).mean()

    def _readings(self, logits: torch.Tensor, mentions: list[Mention]) -> torch.Tensor:
        """One loss for each [mentions, view width] slice of `logits`."""

        def targets(head: str, size: int) -> torch.Tensor:
            return logits.new_tensor(np.array([m.targets.get(head, [0] * size) for m in mentions]))

        loss = logits.new_zeros(len(logits))
        for head, columns in self._manifest.head_columns().items():
            logs = logits[..., columns].log_softmax(-1)
            wanted = targets(head, logs.shape[-1])
            weight = 1.0 if head == TYPE_HEAD else _OTHER_HEAD_WEIGHT
            loss = loss - weight * (wanted * logs).sum((1, 2))
            if head == TYPE_HEAD:
                with torch.autocast(logits.device.type, enabled=False):
                    wanted = wanted @ self._groups + targets(READING, len(READINGS))
                    logs = (logs.exp() @ self._groups + 1e-9).log()
                loss = loss - _READING_WEIGHT * (wanted * logs).sum((1, 2))
        return loss
