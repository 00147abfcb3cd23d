"""What geometo needs to know about an encoder's architecture, from its `config.json`."""

from pathlib import Path
from typing import Any

import orjson

from geometo.errors import ModelError
from geometo.models.manifest import CONFIG

Config = dict[str, Any]


def read_config(folder: Path) -> Config:
    """The folder's `config.json`. Raises ModelError if it cannot be read."""
    try:
        return dict(orjson.loads((folder / CONFIG).read_bytes()))
    except (OSError, ValueError) as error:
        raise ModelError(
            f"{folder / CONFIG}: missing or damaged; reinstall or copy the model again"
        ) from error


def has_graph(config: Config) -> bool:
    """Whether its layers are BERT's, which the CPU graph, adapters and unpadded batches need."""
    return (
        config.get("model_type") in ("bert", "roberta", "xlm-roberta")
        and config.get("hidden_act") == "gelu"
    )


def first_position(config: Config) -> int:
    """RoBERTa counts positions from just after its padding id."""
    return 0 if config["model_type"] == "bert" else int(config["pad_token_id"]) + 1


def layer_count(config: Config) -> int:
    """Raises ModelError for a network that is no stack of like layers."""
    if not (count := config.get("num_hidden_layers") or config.get("n_layers")):
        raise ModelError(f"a {config.get('model_type')} model is no encoder of BERT's kind")
    return int(count)
