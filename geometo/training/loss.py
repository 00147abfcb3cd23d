"""The loss of a batch of examples: span tags, and each view's reading of each mention."""

from collections.abc import Sequence
from copy import deepcopy
from itertools import accumulate

import numpy as np
import torch
from torch.nn.functional import softplus

from geometo.models.encoding import Encoding, Row, Targets
from geometo.models.manifest import OUTSIDE, TAGS, TYPE_HEAD, Manifest
from geometo.models.network import Network
from geometo.records import READINGS, reading_of
from geometo.training.examples import READING, Example, Mention

# Losses are summed and divided by the batch's budget, so every word weighs the same in any batch.
_TAG_WEIGHT = 2.0
# The reading is what users filter on, so it counts again on top of the finer type.
_READING_WEIGHT = 1.0
_OTHER_HEAD_WEIGHT = 0.5
_GATE_WEIGHT = 1.0


class Loss:
    """Call it with a batch of examples. What an example does not know adds nothing."""

    def __init__(self, network: Network, encoding: Encoding, manifest: Manifest) -> None:
        self._network = network
        self._encoding = encoding
        self._manifest = manifest
        readings = [reading_of(kind) for kind in manifest.heads[TYPE_HEAD]]
        groups = [[one == reading for reading in READINGS] for one in readings]
        self._groups = torch.tensor(groups, dtype=torch.float32, device=network.encoder.device)
        self._imitated: tuple[Network, float] | None = None

    def imitate(self, weight: float) -> None:
        """Adds a loss for straying from the vectors that the network gives now."""
        self._imitated = deepcopy(self._network).requires_grad_(False).eval(), weight

    def pieces(self, example: Example) -> int:
        """How many pieces the example adds to a batch, about."""
        manifest, length = self._manifest, self._encoding.pieces(example.words).starts[-1] + 2
        widths = {"masked": min(2 * manifest.mask_context + 3, length), "plain": length, "own": 0}
        taught = [mention for mention in example.mentions if mention.targets]
        read = len(taught) * sum(widths[view] for view in manifest.views)
        return length + read if manifest.scans else read

    def __call__(self, examples: Sequence[Example]) -> torch.Tensor:
        manifest, encoding = self._manifest, self._encoding
        encoded = [encoding.pieces(example.words) for example in examples]
        taught = [(n, m) for n, e in enumerate(examples) for m in e.mentions if m.targets]
        scanned = [row for one in encoded for row in encoding.windows(one) if manifest.scans]
        words = sum(len(row.picks) for row in scanned)
        passes = [view for view in manifest.views if view != "own"]
        targets = Targets.of(
            [encoding.view(v, encoded[n], (m.first, m.last)) for v in passes for n, m in taught]
        )
        # A batch may teach nothing, and must still have a gradient.
        loss = 0 * torch.cat([one.flatten() for one in self._network.head.parameters()]).sum()
        if not (rows := scanned + targets.rows):
            return loss
        early, vectors = self._vectors(rows)
        logits = self._network.head(vectors).float()
        if self._imitated:
            original, weight = self._imitated
            loss = loss + weight * (vectors - original.vectors(rows)).square().mean(-1).sum()
        if manifest.detects:
            tags = logits.new_tensor(np.concatenate([example.tags for example in examples]))
            loss = loss - _TAG_WEIGHT * (tags * logits[:words, :TAGS].log_softmax(-1)).sum()
            if early is not None:
                loss = loss + self._gate(early[:words], tags)
        if not taught:
            return loss
        pooled = targets.pool(logits[words:])
        views = {v: pooled[n * len(taught) : (n + 1) * len(taught)] for n, v in enumerate(passes)}
        if "own" in manifest.views:
            at = list(accumulate((len(example.words) for example in examples), initial=0))
            own = [at[n] + word for n, m in taught for word in range(m.first, m.last)]
            views["own"] = Targets([], [m.last - m.first for _, m in taught]).pool(logits[own])
        apart = torch.stack(
            [torch.stack(means)[:, manifest.view_columns(view)] for view, means in views.items()]
        )
        # Each view is taught alone, so that neither leans on the other, and so is their mean.
        together = torch.cat([apart, apart.mean(0, keepdim=True)])
        return self._readings(together, [mention for _, mention in taught]).mean() + loss

    def _vectors(self, rows: list[Row]) -> tuple[torch.Tensor | None, torch.Tensor]:
        """The picks' vectors at the exit, if there is one, and in the last layer."""
        network = self._network
        if not network.exit_layer:
            return None, network.vectors(rows)
        layers = [network.exit_layer, network.encoder.config.num_hidden_layers]
        early, last = network.vectors(rows, layers).chunk(2, -1)
        return early, last

    def _gate(self, vectors: torch.Tensor, tags: torch.Tensor) -> torch.Tensor:
        odds, outside = self._network.gate(vectors).float()[:, 0], tags[:, OUTSIDE]
        inside = tags.sum(-1) - outside
        return _GATE_WEIGHT * (inside * softplus(-odds) + outside * softplus(odds)).sum()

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
