"""The network in torch: a transformers encoder and one linear layer."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from tokenizers import Tokenizer
from transformers import AutoConfig, AutoModel

from geometo.models.encoding import Batch, Row, collate
from geometo.models.graph import write_graph
from geometo.models.manifest import TOKENIZER, WEIGHTS
from geometo.models.unpadded import ATTENTION, encode_unpadded
from geometo.models.weights import load_weights, save_weights


class Network(torch.nn.Module):
    """With no `outputs` it has no head, and gives the last layer's vectors.

    With an `exit_layer` it has a `gate` too, which is taught here and used by the CPU graph.
    """

    def __init__(self, encoder: Any, outputs: int, exit_layer: int = 0) -> None:
        super().__init__()
        self.encoder = encoder
        if hasattr(encoder, "pooler"):
            encoder.pooler = None
        size = encoder.config.hidden_size
        self.head = torch.nn.Linear(size, outputs) if outputs else torch.nn.Identity()
        self.exit_layer = exit_layer
        if exit_layer:
            self.gate = torch.nn.Linear(size, 1)
            # At first it disturbs nothing, and says only that toponyms are rare.
            torch.nn.init.zeros_(self.gate.weight)
            torch.nn.init.constant_(self.gate.bias, -3.0)
        self._unpadded = False

    def drop_padding(self) -> None:
        """From now on, rows are laid end to end. Only for encoders of BERT's kind."""
        self.encoder.set_attn_implementation(ATTENTION)
        self._unpadded = True

    def forward(self, rows: Sequence[Row], layers: Sequence[int] = ()) -> torch.Tensor:
        """[picks, outputs] in float32; or else the vectors of `layers`, side by side."""
        vectors = self.vectors(collate(rows), layers)
        return torch.as_tensor(vectors if layers else self.head(vectors)).float()

    def vectors(self, batch: Batch, layers: Sequence[int] = ()) -> torch.Tensor:
        """The picks' vectors in `layers`, or in the last one."""
        if self._unpadded:
            return encode_unpadded(self.encoder, batch, layers)
        device = self.encoder.device
        ids, shapes, mask, picks = (torch.from_numpy(array).to(device) for array in batch)
        # Not every encoder has token types.
        types = {"token_type_ids": shapes} if self._takes_shapes else {}
        states = self.encoder(ids, attention_mask=mask, output_hidden_states=bool(layers), **types)
        wanted = [states.hidden_states[layer] for layer in layers] or [states[0]]
        return torch.cat([state.flatten(0, 1)[picks] for state in wanted], -1)

    @property
    def _takes_shapes(self) -> bool:
        return getattr(self.encoder.config, "type_vocab_size", 0) > 2

    def save(self, folder: Path, tokenizer: Tokenizer) -> None:
        """All of a model folder but its manifest."""
        self.encoder.config.save_pretrained(folder)
        tensors = {name: tensor.cpu().numpy() for name, tensor in self.state_dict().items()}
        save_weights(tensors, folder / WEIGHTS)
        tokenizer.save(str(folder / TOKENIZER), pretty=False)
        write_graph(folder, self.exit_layer)

    @classmethod
    def load(cls, folder: Path, outputs: int, exit_layer: int = 0) -> "Network":
        """The folder's network, in float32. If it has no gate, one that is asked for is new."""
        encoder = AutoModel.from_config(AutoConfig.from_pretrained(folder))
        network = cls(encoder, outputs, exit_layer)
        state, stored = network.state_dict(), load_weights(folder / WEIGHTS)
        for key in state:
            if key in stored or not key.startswith("gate."):
                state[key] = torch.tensor(stored[key])
        network.load_state_dict(state)
        return network
