"""Writes the CPU runtime's ONNX graph, whose tensors point into the folder's weights file.

The graph is built here rather than traced, for three things that an export does not give:
each position has its own activation scale, so no row depends on the others in its batch;
attention and GELU are fused; and most of the last layer runs only for the
picked positions. Rows of a batch have one length, so there is no attention mask.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import orjson
from onnx import TensorProto, helper, numpy_helper

from geometo.models.architecture import first_position, has_graph, read_config
from geometo.models.manifest import GRAPH, WEIGHTS
from geometo.models.weights import SCALE, WORD_EMBEDDINGS

_FUSED = {"MatMulIntegerToFloat", "MultiHeadAttention", "BiasGelu"}
_GELU_FLOOR = 0.17
_DTYPES = {"F32": TensorProto.FLOAT, "I8": TensorProto.INT8}
# Bytes with a zero point of 128, and the scale of each position.
_Quantised = tuple[str, str]


def write_graph(folder: Path) -> None:
    """Another architecture gets no graph, and runs on torch. Nor does a model with no head."""
    if has_graph(read_config(folder)) and "head.bias" in _header(folder / WEIGHTS)[1]:
        (folder / GRAPH).write_bytes(build_graph(folder))


def build_graph(folder: Path, layers: Sequence[int] = ()) -> bytes:
    """Its output is the head's logits, or else the vectors of `layers`, side by side."""
    builder = _Builder(read_config(folder))
    output = builder.vectors(layers) if layers else builder.logits()
    inputs = {"ids": ["rows", "width"], "shapes": ["rows", "width"], "picks": ["picks"]}
    graph = helper.make_graph(
        builder.nodes,
        "geometo",
        [helper.make_tensor_value_info(n, TensorProto.INT64, dims) for n, dims in inputs.items()],
        [helper.make_tensor_value_info(output, TensorProto.FLOAT, [1, "picks", None])],
        [*builder.constants.values(), *_stored_tensors(folder / WEIGHTS)],
    )
    opsets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
    return bytes(helper.make_model(graph, opset_imports=opsets, ir_version=8).SerializeToString())


def _header(path: Path) -> tuple[int, dict[str, Any]]:
    """Where the tensors of a safetensors file begin, and its table of them."""
    with path.open("rb") as file:
        size = int.from_bytes(file.read(8), "little")
        return 8 + size, orjson.loads(file.read(size))


def _stored_tensors(path: Path) -> list[TensorProto]:
    offset, header = _header(path)
    tensors = []
    for name, entry in header.items():
        start, end = entry["data_offsets"]
        tensor = TensorProto(name=name, data_type=_DTYPES[entry["dtype"]], dims=entry["shape"])
        tensor.data_location = TensorProto.EXTERNAL
        where = {"location": path.name, "offset": offset + start, "length": end - start}
        for key, value in where.items():
            tensor.external_data.add(key=key, value=str(value))
        tensors.append(tensor)
    return tensors


class _Builder:
    def __init__(self, config: dict[str, Any]) -> None:
        self.config = config
        self.nodes: list[onnx.NodeProto] = []
        self.constants: dict[str, TensorProto] = {}

    def logits(self) -> str:
        hidden = self.states(self.config["num_hidden_layers"])[-1]
        return self.op("Add", self.product(self.quantise(hidden), "head"), "head.bias")

    def vectors(self, layers: Sequence[int]) -> str:
        states = self.states(last := max(layers))
        picked = [states[n] if n == last > 0 else self.pick(states[n]) for n in layers]
        return self.op("Concat", *picked, axis=-1)

    def states(self, layers: int) -> list[str]:
        """The embeddings and each layer's output, the last of them for the picks alone."""
        states = [self.embeddings()]
        for number in range(layers):
            name = f"encoder.encoder.layer.{number}"
            states.append(self.layer(states[-1], name, number == layers - 1))
        return states

    def embeddings(self) -> str:
        words = self.op("Cast", self.op("Gather", WORD_EMBEDDINGS, "ids"), to=TensorProto.FLOAT)
        words = self.op("Mul", words, self.op("Gather", WORD_EMBEDDINGS + SCALE, "ids"))
        start = self.constant([first_position(self.config)], np.int64)
        end = self.op("Add", start, self.op("Shape", "ids", start=1))
        name = "encoder.embeddings"
        positions = self.op("Slice", f"{name}.position_embeddings.weight", start, end)
        shapes = self.op("Gather", f"{name}.token_type_embeddings.weight", "shapes")
        return self.normalise(self.op("Add", words, positions), shapes, name)

    def layer(self, hidden: str, name: str, last: bool) -> str:
        attended = self.attention(hidden, f"{name}.attention.self")
        if last:
            attended, hidden = self.pick(attended), self.pick(hidden)
        hidden = self.residual(self.quantise(attended), hidden, f"{name}.attention.output")
        wide = self.product(self.quantise(hidden), f"{name}.intermediate.dense")
        wide = self.op("BiasGelu", wide, f"{name}.intermediate.dense.bias")
        return self.residual(self.quantise(wide, _GELU_FLOOR), hidden, f"{name}.output")

    def attention(self, hidden: str, name: str) -> str:
        quantised = self.quantise(hidden)
        parts = [f"{name}.{part}" for part in ("query", "key", "value")]
        bias = self.op("Concat", *(f"{part}.bias" for part in parts), axis=0)
        products = [self.product(quantised, part) for part in parts]
        heads = self.config["num_attention_heads"]
        return self.op("MultiHeadAttention", *products, bias, num_heads=heads)

    def residual(self, update: _Quantised, hidden: str, name: str) -> str:
        product = self.product(update, f"{name}.dense")
        return self.normalise(self.op("Add", product, f"{name}.dense.bias"), hidden, name)

    def normalise(self, first: str, second: str, name: str) -> str:
        affine = f"{name}.LayerNorm.weight", f"{name}.LayerNorm.bias"
        epsilon = self.config["layer_norm_eps"]
        # ONNX Runtime's fused SkipLayerNormalization is several times slower than these two.
        total = self.op("Add", first, second)
        return self.op("LayerNormalization", total, *affine, epsilon=epsilon)

    def pick(self, hidden: str) -> str:
        flat = self.op("Reshape", hidden, self.constant([1, -1, self.config["hidden_size"]], int))
        return self.op("Gather", flat, "picks", axis=1)

    def quantise(self, values: str, floor: float | None = None) -> _Quantised:
        """`floor` is a known bound on how far below zero the values go."""
        top = self.op("ReduceMax", values, axes=[-1])
        depths = [self.constant(floor or 1e-9, np.float32)]
        if floor is None:
            depths.append(self.op("Neg", self.op("ReduceMin", values, axes=[-1])))
        scale = self.op("Mul", self.op("Max", top, *depths), self.constant(1 / 127, np.float32))
        scales = self.op("Reshape", scale, self.constant([-1], np.int64))
        zeros = self.op("Expand", self.unit()[1], self.op("Shape", scales))
        flat = self.op("QuantizeLinear", self.op("Flatten", values, axis=2), scales, zeros, axis=0)
        return self.op("Reshape", flat, self.op("Shape", values)), scale

    def product(self, quantised: _Quantised, name: str) -> str:
        values, scale = quantised
        one, zero = self.unit()
        weight = f"{name}.weight"
        product = self.op("MatMulIntegerToFloat", values, weight, one, weight + SCALE, zero)
        return self.op("Mul", product, scale)

    def unit(self) -> tuple[str, str]:
        return self.constant(1, np.float32), self.constant(128, np.uint8)

    def constant(self, value: Any, dtype: Any) -> str:
        name = f"{np.dtype(dtype)}:{value}"
        self.constants[name] = numpy_helper.from_array(np.array(value, dtype), name)
        return name

    def op(self, kind: str, *inputs: str, **attributes: Any) -> str:
        output = f"{kind}_{len(self.nodes)}"
        domain = "com.microsoft" if kind in _FUSED else ""
        self.nodes.append(helper.make_node(kind, inputs, [output], domain=domain, **attributes))
        return output
