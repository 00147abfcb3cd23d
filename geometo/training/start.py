"""The network and tokenizer that a training run starts from."""

from typing import Any

import torch
from tokenizers import Tokenizer
from transformers import AutoConfig, AutoModel, AutoTokenizer, logging

from geometo.errors import ModelError
from geometo.models.encoding import SHAPES
from geometo.models.graph import ARCHITECTURES
from geometo.models.loading import runnable_folder
from geometo.models.manifest import Manifest
from geometo.models.model import load_tokenizer
from geometo.models.network import Network
from geometo.training.loop import has_bfloat16
from geometo.training.low_rank import add_adapters
from geometo.training.recipe import Recipe


def starting_point(recipe: Recipe, device: torch.device) -> tuple[Network, Tokenizer]:
    torch.manual_seed(recipe.seed)
    if recipe.base:
        folder = runnable_folder(recipe.base)
        network, tokenizer = Network.load(folder, recipe.model), load_tokenizer(folder)
    else:
        encoder, tokenizer = _published(recipe.model)
        network = Network(encoder, recipe.model.outputs)
    for module in network.modules():
        if isinstance(module, torch.nn.Dropout):
            module.p = recipe.dropout
    if device.type == "cpu":
        # On short rows the fused kernel's backward pass takes as long as all the matrix products.
        network.encoder.set_attn_implementation("eager")
    # Frozen, the pieces that training sees stay comparable with those that it never sees.
    network.encoder.embeddings.word_embeddings.requires_grad_(False)
    if recipe.adapter_rank:
        frozen_type = torch.bfloat16 if has_bfloat16(device) else torch.float32
        add_adapters(network.encoder, recipe.adapter_rank, frozen_type)
    return network.to(device), tokenizer


def _published(manifest: Manifest) -> tuple[Any, Tokenizer]:
    name = manifest.encoder
    # The checkpoint's own task head is dropped on purpose, which needs no report.
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        kind = AutoConfig.from_pretrained(name).model_type
        if kind not in ARCHITECTURES:
            raise ModelError(f"{name} is a {kind} model; use one of {', '.join(ARCHITECTURES)}")
        encoder = AutoModel.from_pretrained(name, add_pooling_layer=False, dtype=torch.float32)
        tokenizer = AutoTokenizer.from_pretrained(name).backend_tokenizer
    except (OSError, ValueError) as error:
        raise ModelError(f"{name}: no such encoder on disk or on the Hugging Face hub") from error
    if manifest.shapes:
        first = encoder.embeddings.token_type_embeddings.weight.detach()[:1]
        shapes = torch.nn.Embedding.from_pretrained(first.repeat(SHAPES, 1), freeze=False)
        encoder.embeddings.token_type_embeddings = shapes
        encoder.config.type_vocab_size = SHAPES
    return encoder, tokenizer
