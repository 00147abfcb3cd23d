"""The network and tokenizer that a training run starts from."""

from typing import Any

import torch
from tokenizers import Tokenizer

from geometo.errors import ModelError
from geometo.models.adapter import adapter_source
from geometo.models.architecture import has_graph, layer_count
from geometo.models.encoding import SHAPES
from geometo.models.loading import model_folder, runnable_folder
from geometo.models.manifest import ADAPTER
from geometo.models.model import load_tokenizer
from geometo.models.network import Network
from geometo.models.published import load_published
from geometo.models.weights import read_tensors
from geometo.training.loop import has_bfloat16
from geometo.training.low_rank import add_adapters
from geometo.training.recipe import Recipe


def starting_point(recipe: Recipe, device: torch.device) -> tuple[Network, Tokenizer]:
    """The recipe's base or published encoder, on the device and ready to be trained."""
    torch.manual_seed(recipe.seed)
    if recipe.base and not recipe.adapter_rank:
        folder = runnable_folder(recipe.base)
        network = Network.load(folder, recipe.model.outputs, recipe.model.exit_layer)
        tokenizer = load_tokenizer(folder)
    else:
        encoder, tokenizer = _published(recipe)
        network = Network(encoder, recipe.model.outputs, recipe.model.exit_layer)
    _check_exit(recipe, network)
    for module in network.modules():
        if isinstance(module, torch.nn.Dropout):
            module.p = recipe.dropout
    if device.type == "cpu" and has_graph(network.encoder.config.to_dict()):
        network.drop_padding()
    # Frozen, the pieces that training sees stay comparable with those that it never sees.
    network.encoder.get_input_embeddings().requires_grad_(False)
    if recipe.adapter_rank:
        frozen_type = torch.bfloat16 if has_bfloat16(device) else torch.float32
        add_adapters(network.encoder, recipe.adapter_rank, frozen_type)
        if recipe.base:
            _load_adapter(network, recipe.base)
    return network.to(device), tokenizer


def _check_exit(recipe: Recipe, network: Network) -> None:
    if not recipe.model.exit_layer:
        return
    config = network.encoder.config.to_dict()
    if recipe.adapter_rank or not recipe.model.detects or not has_graph(config):
        raise ModelError("`exit_layer` needs a whole BERT, RoBERTa or XLM-R that finds toponyms")
    if recipe.shrinking and recipe.shrinking.layers:
        raise ModelError("cut the layers first, and add `exit_layer` in a later recipe")
    if not 0 < recipe.model.exit_layer < layer_count(config):
        raise ModelError(f"`exit_layer` may be from 1 to {layer_count(config) - 1}")


def _load_adapter(network: Network, base: str) -> None:
    try:
        stored = read_tensors(model_folder(base) / ADAPTER)
        trained = [name for name, one in network.named_parameters() if one.requires_grad]
        network.load_state_dict({name: torch.tensor(stored[name]) for name in trained}, False)
    except (ModelError, KeyError, RuntimeError) as error:
        raise ModelError(f"{base} is no adapter of this recipe's rank and heads") from error


def _published(recipe: Recipe) -> tuple[Any, Tokenizer]:
    name = recipe.model.encoder
    encoder, tokenizer = load_published(name)
    if (recipe.model.shapes or recipe.adapter_rank) and not has_graph(encoder.config.to_dict()):
        raise ModelError(f"{name}: `shapes` and adapters need a BERT, RoBERTa or XLM-R encoder")
    if recipe.adapter_rank:
        adapter_source(name)
    if recipe.model.shapes:
        first = encoder.embeddings.token_type_embeddings.weight.detach()[:1]
        shapes = torch.nn.Embedding.from_pretrained(first.repeat(SHAPES, 1), freeze=False)
        encoder.embeddings.token_type_embeddings = shapes
        encoder.config.type_vocab_size = SHAPES
    return encoder, tokenizer
