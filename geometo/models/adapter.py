"""Turns a hub encoder and a low-rank adapter into an ordinary model folder."""

import shutil
from pathlib import Path

import numpy as np

from geometo.errors import ModelError
from geometo.models.hub import hub_folder
from geometo.models.manifest import ADAPTER, CONFIG, TOKENIZER, WEIGHTS, Manifest
from geometo.models.weights import Tensors, read_tensors, save_weights

DOWN, UP = "down", "up"
_HUB_WEIGHTS = "model.safetensors"


def merge_adapter(folder: Path, target: Path) -> None:
    """Downloads the encoder unless it is cached, and writes the merged model into `target`."""
    from geometo.models.graph import write_graph

    manifest = Manifest.load(folder)
    adapter = read_tensors(folder / ADAPTER)
    source = adapter_source(manifest.encoder)
    tensors = _encoder_tensors(read_tensors(source / _HUB_WEIGHTS))
    for name, tensor in adapter.items():
        layer, _, part = name.rpartition(".")
        if part == UP:
            change = tensor.astype(np.float32) @ adapter[f"{layer}.{DOWN}"].astype(np.float32)
            tensors[f"{layer}.weight"] = tensors[f"{layer}.weight"] + change
        elif part != DOWN:
            tensors[name] = tensor.astype(np.float32)
    save_weights(tensors, target / WEIGHTS)
    shutil.copyfile(source / TOKENIZER, target / TOKENIZER)
    shutil.copyfile(folder / CONFIG, target / CONFIG)
    manifest.save(target)
    write_graph(target)


def adapter_source(encoder: str) -> Path:
    """The folder of the encoder that an adapter changes."""
    folder = hub_folder(encoder, needed := [TOKENIZER, _HUB_WEIGHTS])
    if not all((folder / name).exists() for name in needed):
        raise ModelError(f"{encoder}: an adapter's encoder must have {' and '.join(needed)}")
    return folder


def _encoder_tensors(published: Tensors) -> Tensors:
    """The encoder's own tensors under the network's names, without any task head."""
    tensors = {}
    for name, tensor in published.items():
        name = name.removeprefix("bert.").removeprefix("roberta.")
        name = name.replace(".gamma", ".weight").replace(".beta", ".bias")
        if name.startswith(("embeddings.", "encoder.")) and not name.endswith("_ids"):
            tensors[f"encoder.{name}"] = tensor
    return tensors
