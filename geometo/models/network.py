"""The network in torch: a transformers encoder and one linear layer."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from transformers import AutoConfig, AutoModel

from geometo.models.encoding import Row, collate
from geometo.models.manifest import WEIGHTS, Manifest
from geometo.models.weights import load_weights


class Network(torch.nn.Module):
    def __init__(self, encoder: Any, outputs: int) -> None:
        super().__init__()
        self.encoder = encoder
        self.head = torch.nn.Linear(encoder.config.hidden_size, outputs)

    def forward(self, rows: Sequence[Row]) -> torch.Tensor:
        """Logits [picks, outputs] in float32."""
        device = self.head.weight.device
        ids, shapes, mask, picks = (torch.from_numpy(array).to(device) for array in collate(rows))
        hidden = self.encoder(input_ids=ids, token_type_ids=shapes, attention_mask=mask)[0]
        logits: torch.Tensor = self.head(hidden.flatten(0, 1)[picks])
        return logits.float()

    @classmethod
    def load(cls, folder: Path, manifest: Manifest) -> "Network":
        weights = load_weights(folder / WEIGHTS)
        encoder = AutoModel.from_config(AutoConfig.from_pretrained(folder), add_pooling_layer=False)
        network = cls(encoder, manifest.outputs)
        network.load_state_dict({name: torch.tensor(array) for name, array in weights.items()})
        return network
