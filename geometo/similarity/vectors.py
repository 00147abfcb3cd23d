"""The vectors of chosen words in their context, from any encoder."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from geometo.errors import OptionError
from geometo.models.architecture import layer_count, read_config
from geometo.models.encoding import Encoding, Targets
from geometo.models.loading import encoder_folder, load_runtime
from geometo.models.manifest import Manifest
from geometo.models.model import load_tokenizer
from geometo.models.runtime import Floats
from geometo.similarity.passages import Passage


class WordVectors:
    """Layer 0 is the embeddings. With no `layer` the model's own is read, or else every layer."""

    def __init__(
        self, model: str | Path, device: str, layer: int | None = None, every_layer: bool = False
    ) -> None:
        self.folder = encoder_folder(model)
        self.manifest = Manifest.load(self.folder)
        self._encoding = Encoding(load_tokenizer(self.folder), self.manifest)
        depth = layer_count(read_config(self.folder))
        if layer is not None and not 0 <= layer <= depth:
            raise OptionError(f"layer {layer}: {model} has layers 0 to {depth}")
        self.layer = next(one for one in (layer, self.manifest.layer, depth) if one is not None)
        self.layers = list(range(depth + 1)) if every_layer else [self.layer]
        self.runtime = load_runtime(self.folder, self.manifest, device, None, self.layers)

    def __call__(self, passages: Sequence[Passage], masked: bool = False) -> Floats:
        """Unit vectors [ranges, layers, size], for the ranges of at least one passage."""
        parts = []
        for passage in passages:
            pieces = self._encoding.pieces(passage.words)
            if masked:
                parts += [self._encoding.view("masked", pieces, one) for one in passage.ranges]
            else:
                parts.append(self._encoding.marked(pieces, passage.ranges))
        targets = Targets.of(parts)
        means = np.stack(targets.pool(self.runtime.run(targets.rows)))
        vectors = means.reshape(len(means), len(self.layers), -1)
        units: Floats = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True).clip(1e-9)
        return units

    def cosines(self, passages: Sequence[Passage]) -> Floats:
        """[pairs, layers], taking the passages' ranges two at a time."""
        vectors = self(passages)
        cosines: Floats = (vectors[::2] * vectors[1::2]).sum(-1)
        return cosines
