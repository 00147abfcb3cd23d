"""The loss of a lesson: span tags, and each view's reading of each mention."""

from copy import deepcopy
from typing import Any

import torch
from torch.nn.functional import softplus

from geometo.models.encoding import Batch
from geometo.models.manifest import OUTSIDE, TAGS, TYPE_HEAD, Manifest
from geometo.models.network import Network
from geometo.models.runtime import Floats
from geometo.records import READINGS, reading_of
from geometo.training.examples import READING
from geometo.training.lessons import Lesson, Pooling

# Losses are summed and divided by the batch's budget, so every word weighs the same in any batch.
_TAG_WEIGHT = 2.0
# The reading is what users filter on, so it counts again on top of the finer type.
_READING_WEIGHT = 1.0
_OTHER_HEAD_WEIGHT = 0.5
_GATE_WEIGHT = 1.0


class Loss:
    """Call it with a lesson. What an example does not know adds nothing."""

    def __init__(self, network: Network, manifest: Manifest) -> None:
        self._network = network
        self._manifest = manifest
        readings = [reading_of(kind) for kind in manifest.heads[TYPE_HEAD]]
        groups = [[one == reading for reading in READINGS] for one in readings]
        self._groups = self._tensor(groups).float()
        self._imitated: tuple[Network, float] | None = None

    def imitate(self, weight: float) -> None:
        """Adds a loss for straying from the vectors that the network gives now."""
        self._imitated = deepcopy(self._network).requires_grad_(False).eval(), weight

    def __call__(self, lesson: Lesson | None) -> torch.Tensor:
        # A batch may teach nothing, and must still have a gradient.
        loss: torch.Tensor = 0 * next(self._network.head.parameters()).sum()
        if lesson is None:
            return loss
        early, vectors = self._vectors(lesson.rows)
        logits: torch.Tensor = self._network.head(vectors).float()
        if self._imitated:
            original, weight = self._imitated
            loss = loss + (vectors - original.vectors(lesson.rows)).square().mean(-1).sum() * weight
        tags = self._tensor(lesson.tags)
        loss = loss - (tags * logits[: len(tags), :TAGS].log_softmax(-1)).sum() * _TAG_WEIGHT
        if early is not None:
            loss = loss + self._gate(early[: len(tags)], tags)
        if not lesson.views:
            return loss
        apart = torch.stack(
            [
                self._pooled(logits[:, self._manifest.view_columns(view)], pooling)
                for view, pooling in lesson.views.items()
            ]
        )
        # Each view is taught alone, so that neither leans on the other, and so is their mean.
        together = torch.cat([apart, apart.mean(0, keepdim=True)])
        return self._readings(together, lesson.readings).mean() + loss

    def _tensor(self, array: Any) -> torch.Tensor:
        return torch.as_tensor(array).to(self._network.encoder.device)

    def _vectors(self, rows: Batch) -> tuple[torch.Tensor | None, torch.Tensor]:
        """The picks' vectors at the exit, if there is one, and in the last layer."""
        network = self._network
        if not network.exit_layer:
            return None, network.vectors(rows)
        layers = [network.exit_layer, network.encoder.config.num_hidden_layers]
        early, last = network.vectors(rows, layers).chunk(2, -1)
        return early, last

    def _pooled(self, logits: torch.Tensor, pooling: Pooling) -> torch.Tensor:
        counts = self._tensor(pooling.counts)
        mentions = torch.repeat_interleave(counts, output_size=len(pooling.picks))
        picked = logits.index_select(0, self._tensor(pooling.picks))
        sums = logits.new_zeros(len(counts), logits.shape[1]).index_add(0, mentions, picked)
        return sums / counts[:, None]

    def _gate(self, vectors: torch.Tensor, tags: torch.Tensor) -> torch.Tensor:
        odds, outside = self._network.gate(vectors).float()[:, 0], tags[:, OUTSIDE]
        inside = tags.sum(-1) - outside
        return _GATE_WEIGHT * (inside * softplus(-odds) + outside * softplus(odds)).sum()

    def _readings(self, logits: torch.Tensor, targets: dict[str, Floats]) -> torch.Tensor:
        """One loss for each [mentions, view width] slice of `logits`."""
        loss = logits.new_zeros(len(logits))
        for head, columns in self._manifest.head_columns().items():
            logs, wanted = logits[..., columns].log_softmax(-1), self._tensor(targets[head])
            weight = 1.0 if head == TYPE_HEAD else _OTHER_HEAD_WEIGHT
            loss = loss - weight * (wanted * logs).sum((1, 2))
            if head == TYPE_HEAD:
                with torch.autocast(logits.device.type, enabled=False):
                    wanted = wanted @ self._groups + self._tensor(targets[READING])
                    logs = (logs.exp() @ self._groups + 1e-9).log()
                loss = loss - _READING_WEIGHT * (wanted * logs).sum((1, 2))
        return loss
