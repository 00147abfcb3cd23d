"""The one stored form of a network: matrices as int8 with a scale for each output."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError
from safetensors.numpy import load_file, save

from geometo.errors import ModelError

Tensors = dict[str, NDArray[Any]]

WORD_EMBEDDINGS = "encoder.embeddings.word_embeddings.weight"
SCALE = ".scale"
# Processors without VNNI add pairs of byte products in 16 bits: 2 * 255 * 63 still fits.
_PRODUCT_LIMIT = 63


def save_weights(tensors: Tensors, path: Path) -> None:
    """Linear layers are stored as [inputs, outputs], the way the CPU graph multiplies them."""
    stored: Tensors = {}
    for name, tensor in tensors.items():
        if name == WORD_EMBEDDINGS:
            stored[name], stored[name + SCALE] = _quantise(tensor, 127)
        elif tensor.ndim == 2 and "embeddings" not in name:
            matrix, scale = _quantise(tensor, _PRODUCT_LIMIT)
            stored[name], stored[name + SCALE] = np.ascontiguousarray(matrix.T), scale[:, 0]
        else:
            stored[name] = np.ascontiguousarray(tensor, np.float32)
    path.write_bytes(save(stored))


def load_weights(path: Path) -> Tensors:
    """The tensors as floats again, in torch's layout."""
    stored = read_tensors(path)
    for name in [name.removesuffix(SCALE) for name in stored if name.endswith(SCALE)]:
        scaled = stored[name] * stored.pop(name + SCALE)
        stored[name] = scaled if name == WORD_EMBEDDINGS else scaled.T
    return stored


def read_tensors(path: Path) -> Tensors:
    """A safetensors file as it is stored. Raises ModelError if it cannot be read."""
    try:
        return load_file(path)
    except (OSError, SafetensorError) as error:
        raise ModelError(
            f"{path}: missing or damaged; reinstall or copy the model again"
        ) from error


def _quantise(matrix: NDArray[Any], limit: int) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    scale = (np.abs(matrix).max(axis=1, keepdims=True) / limit).clip(1e-12).astype(np.float32)
    return np.rint(matrix / scale).astype(np.int8), scale
