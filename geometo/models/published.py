"""An encoder as its makers published it, on the Hugging Face hub or in a folder."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import torch
from tokenizers import Tokenizer
from transformers import AutoModel, AutoTokenizer

from geometo.errors import ModelError
from geometo.models.hub import quiet_transformers, revision_of
from geometo.models.manifest import similarity_manifest
from geometo.models.network import Network


def load_published(name: str, kind: Any = AutoModel) -> tuple[Any, Tokenizer]:
    """The encoder in float32, as the transformers class `kind` loads it, and its tokenizer."""
    quiet_transformers()
    try:
        encoder = kind.from_pretrained(name, revision=revision_of(name), dtype=torch.float32)
        tokenizer = AutoTokenizer.from_pretrained(name, revision=revision_of(name))
    except (OSError, ValueError) as error:
        raise ModelError(f"{name}: no such encoder on disk or on the Hugging Face hub") from error
    if not tokenizer.is_fast:
        raise ModelError(f"{name}: its tokenizer is not one that the `tokenizers` library runs")
    return encoder, tokenizer.backend_tokenizer


def convert_published(name: str, target: Path) -> None:
    """Writes the encoder as a similarity model, read at its last layer but one."""
    encoder, tokenizer = load_published(name)
    Network(encoder, 0).save(target, tokenizer)
    replace(similarity_manifest(name), layer=encoder.config.num_hidden_layers - 1).save(target)
