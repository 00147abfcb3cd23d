"""Writes the CPU runtime's ONNX graph, whose tensors point into the folder's weights file.

The graph is built here rather than traced, for three things that an export does not give:
each position has its own activation scale, so no row depends on the others in its batch;
attention and GELU are fused; and most of the last layer runs only for the
picked positions. Rows of a batch have one length, so there is no attention mask.
"""

from pathlib import Path
from typing import Any

import numpy as np
import onnx
import orjson
from onnx import TensorProto, helper, numpy_helper

from geometo.models.manifest import CONFIG, GRAPH, WEIGHTS
from geometo.models.weights import SCALE, WORD_EMBEDDINGS

ARCHITECTURES = ("bert", "roberta", "xlm-roberta")
_FUSED = {"MatMulIntegerToFloat", "MultiHeadAttention", "BiasGelu"}
_DTYPES = {"F32": TensorProto.FLOAT, "I8": TensorProto.INT8}
# Bytes with a zero point of 128, and the scale of each position.
_Quantised = tuple[str, str]


def write_graph(folder: Path) -> None:
    builder = _Builder(orjson.loads((folder / CONFIG).read_bytes()))
    logits = builder.network()
    inputs = {"ids": ["rows", "width"], "shapes": ["rows", "width"], "picks": ["picks"]}
    graph = helper.make_graph(
        builder.nodes,
        "geometo",
        [helper.make_tensor_value_info(n, TensorProto.INT64, dims) for n, dims in inputs.items()],
        [helper.make_tensor_value_info(logits, TensorProto.FLOAT, [1, "picks", None])],
        [*builder.constants.values(), *_stored_tensors(folder / WEIGHTS)],
    )
    opsets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
    onnx.save(helper.make_model(graph, opset_imports=opsets, ir_version=8), folder / GRAPH)


def _stored_tensors(path: Path) -> list[TensorProto]:
    with path.open("rb") as file:
        size = int.from_bytes(file.read(8), "little")
        header = orjson.loads(file.read(size))
    tensors = []
    for name, entry in header.items():
        start, end = entry["data_offsets"]
        tensor = TensorProto(name=name, data_type=_DTYPES[entry["dtype"]], dims=entry["shape"])
        tensor.data_location = TensorProto.EXTERNAL
        where = {"location": path.name, "offset": 8 + size + start, "length": end - start}
        for key, value in where.items():
            tensor.external_data.add(key=key, value=str(value))
        tensors.append(tensor)
    return tensors


class _Builder:
    def __init__(self, config: dict[str, Any]) -> None:
        self.config = config
        self.nodes: list[onnx.NodeProto] = []
        self.constants: dict[str, TensorProto] = {}

    def network(self) -> str:
        hidden = self.embeddings()
        layers = self.config["num_hidden_layers"]
        for number in range(layers):
            hidden = self.layer(hidden, f"encoder.encoder.layer.{number}", number == layers - 1)
        return self.op("Add", self.product(self.quantise(hidden), "head"), "head.bias")

    def embeddings(self) -> str:
        words = self.op("Cast", self.op("Gather", WORD_EMBEDDINGS, "ids"), to=TensorProto.FLOAT)
        words = self.op("Mul", words, self.op("Gather", WORD_EMBEDDINGS + SCALE, "ids"))
        # RoBERTa counts positions from just after its padding id.
        first = 0 if self.config["model_type"] == "bert" else self.config["pad_token_id"] + 1
        start = self.constant([first], np.int64)
        end = self.op("Add", start, self.op("Shape", "ids", start=1))
        name = "encoder.embeddings"
        positions = self.op("Slice", f"{name}.position_embeddings.weight", start, end)
        shapes = self.op("Gather", f"{name}.token_type_embeddings.weight", "shapes")
        return self.normalise(self.op("Add", words, positions), shapes, name)

    def layer(self, hidden: str, name: str, last: bool) -> str:
        attended = self.attention(hidden, f"{name}.attention.self")
        if last:
            attended, hidden = self.pick(attended), self.pick(hidden)
        hidden = self.residual(attended, hidden, f"{name}.attention.output")
        wide = self.product(self.quantise(hidden), f"{name}.intermediate.dense")
        wide = self.op("BiasGelu", wide, f"{name}.intermediate.dense.bias")
        return self.residual(wide, hidden, f"{name}.output")

    def attention(self, hidden: str, name: str) -> str:
        quantised = self.quantise(hidden)
        parts = [f"{name}.{part}" for part in ("query", "key", "value")]
        bias = self.op("Concat", *(f"{part}.bias" for part in parts), axis=0)
        products = [self.product(quantised, part) for part in parts]
        heads = self.config["num_attention_heads"]
        return self.op("MultiHeadAttention", *products, bias, num_heads=heads)

    def residual(self, update: str, hidden: str, name: str) -> str:
        product = self.product(self.quantise(update), f"{name}.dense")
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

    def quantise(self, values: str) -> _Quantised:
        top = self.op("ReduceMax", values, axes=[-1])
        bottom = self.op("Neg", self.op("ReduceMin", values, axes=[-1]))
        peak = self.op("Max", top, bottom, self.constant(1e-9, np.float32))
        gain = self.op("Div", self.constant(127, np.float32), peak)
        scaled = self.op("Mul", values, gain)
        return self.op("QuantizeLinear", scaled, *self.unit()), self.op("Reciprocal", gain)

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
