"""Writes the CPU runtime's ONNX graph, whose tensors point into the folder's weights file.

The graph is built here rather than traced, for three things that an export does not give:
each position has its own activation scale, so no row depends on the others in its batch;
attention reads its heads where they lie, with no copy; and most of the last layer runs only for the
picked positions. Rows of a batch have one length, so there is no attention mask.

ONNX Runtime's fused MultiHeadAttention, SkipLayerNormalization and MatMulNBits are all slower.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import orjson
from onnx import TensorProto, helper, numpy_helper

from geometo.models.architecture import first_position, has_graph, layer_count, read_config
from geometo.models.manifest import EXIT_GRAPH, GRAPH, WEIGHTS
from geometo.models.weights import SCALE, WORD_EMBEDDINGS

_FUSED = {"MatMulIntegerToFloat", "FusedMatMul", "BiasGelu"}
_GELU_FLOOR = 0.17
_DTYPES = {"F32": TensorProto.FLOAT, "I8": TensorProto.INT8}
# Bytes with a zero point of 128, and the scale of each position.
_Quantised = tuple[str, str]


def write_graph(folder: Path, exit_layer: int = 0) -> None:
    """Another architecture gets no graph, and runs on torch. Nor does a model with no head.

    With `exit_layer` there are two: one as far as the gate, and one that goes on from there.
    """
    config = read_config(folder)
    if not has_graph(config) or "head.bias" not in _header(folder / WEIGHTS)[1]:
        return
    if exit_layer:
        first = _Builder(config)
        hidden = first.layers(first.embeddings(), range(exit_layer))
        outputs = [first.in_rows(hidden), first.linear(first.pick(hidden), "gate")]
        (folder / EXIT_GRAPH).write_bytes(first.graph(outputs, folder))
    rest = _Builder(config)
    hidden = rest.resumed() if exit_layer else rest.embeddings()
    picked = rest.layers(hidden, range(exit_layer, layer_count(config)), picks_only=True)
    (folder / GRAPH).write_bytes(rest.graph([rest.linear(picked, "head")], folder))


def build_vector_graph(folder: Path, layers: Sequence[int]) -> bytes:
    """A graph whose output is the picks' vectors in `layers`, side by side."""
    builder, last = _Builder(read_config(folder)), max(layers)
    states = [builder.embeddings()]
    for number in range(last):
        states.append(builder.layers(states[-1], [number], picks_only=number == last - 1))
    picked = [states[n] if n == last > 0 else builder.pick(states[n]) for n in layers]
    return builder.graph([builder.op("Concat", *picked, axis=-1)], folder)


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
    """Each method adds nodes, and returns its output's name.

    Values are [positions, size]: the first position of every row, then the second, and so on.
    """

    def __init__(self, config: dict[str, Any]) -> None:
        self.config = config
        self.nodes: list[onnx.NodeProto] = []
        self.constants: dict[str, TensorProto] = {}
        self.inputs: list[onnx.ValueInfoProto] = []
        self.picks = self.input("picks", TensorProto.INT64, "picks")
        # Set once the first input is known: [width, rows, size], [width, rows, heads, -1], and a
        # zero point a position.
        self.grid = self.head_grid = self.zeros = ""

    def graph(self, outputs: list[str], folder: Path) -> bytes:
        used = {name for node in self.nodes for name in node.input}
        stored = [tensor for tensor in _stored_tensors(folder / WEIGHTS) if tensor.name in used]
        results = [helper.make_tensor_value_info(one, TensorProto.FLOAT, None) for one in outputs]
        tensors = [*self.constants.values(), *stored]
        graph = helper.make_graph(self.nodes, "geometo", self.inputs, results, tensors)
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        model = helper.make_model(graph, opset_imports=opsets, ir_version=8)
        return bytes(model.SerializeToString())

    def input(self, name: str, kind: int, *axes: str | int) -> str:
        self.inputs.append(helper.make_tensor_value_info(name, kind, axes))
        return name

    def embeddings(self) -> str:
        ids, shapes = (self.input(n, TensorProto.INT64, "rows", "width") for n in ("ids", "shapes"))
        words = self.op("Cast", self.op("Gather", WORD_EMBEDDINGS, ids), to=TensorProto.FLOAT)
        words = self.op("Mul", words, self.op("Gather", WORD_EMBEDDINGS + SCALE, ids))
        start = self.constant([first_position(self.config)], np.int64)
        end = self.op("Add", start, self.op("Shape", ids, start=1))
        name = "encoder.embeddings"
        positions = self.op("Slice", f"{name}.position_embeddings.weight", start, end)
        types = self.op("Gather", f"{name}.token_type_embeddings.weight", shapes)
        return self.begin(self.normalise(self.op("Add", words, positions), types, name))

    def resumed(self) -> str:
        size = self.config["hidden_size"]
        return self.begin(self.input("hidden", TensorProto.FLOAT, "rows", "width", size))

    def begin(self, rows: str) -> str:
        """From [rows, width, size], which is also how the picks are counted."""
        columns = self.op("Transpose", rows, perm=[1, 0, 2])
        hidden = self.op("Flatten", columns, axis=2)
        self.grid, self.zeros = self.op("Shape", columns), self.zero_points(hidden)
        width, count = self.op("Shape", columns, end=1), self.op("Shape", rows, end=1)
        heads = self.constant([self.config["num_attention_heads"], -1], np.int64)
        self.head_grid = self.op("Concat", width, count, heads, axis=0)
        row, column = self.op("Div", self.picks, width), self.op("Mod", self.picks, width)
        self.picks = self.op("Add", self.op("Mul", column, count), row)
        return hidden

    def in_rows(self, values: str) -> str:
        return self.op("Transpose", self.op("Reshape", values, self.grid), perm=[1, 0, 2])

    def pick(self, values: str) -> str:
        return self.op("Gather", values, self.picks)

    def layers(self, hidden: str, numbers: Sequence[int], picks_only: bool = False) -> str:
        """With `picks_only`, the last of them does no more than the picks need."""
        for number in numbers:
            name, zeros = f"encoder.encoder.layer.{number}", self.zeros
            attended = self.attention(hidden, f"{name}.attention.self")
            if picks_only and number == numbers[-1]:
                attended, hidden = self.pick(attended), self.pick(hidden)
                zeros = self.zero_points(hidden)
            hidden = self.residual(
                self.quantise(attended, zeros), hidden, f"{name}.attention.output"
            )
            wide = self.product(self.quantise(hidden, zeros), f"{name}.intermediate.dense")
            wide = self.op("BiasGelu", wide, f"{name}.intermediate.dense.bias")
            hidden = self.residual(
                self.quantise(wide, zeros, _GELU_FLOOR), hidden, f"{name}.output"
            )
        return hidden

    def attention(self, hidden: str, name: str) -> str:
        quantised = self.quantise(hidden, self.zeros)
        # The keys' bias would add the same to all of a query's scores.
        keys = self.product(quantised, f"{name}.key")
        queries, values = (self.biased(quantised, f"{name}.{part}") for part in ("query", "value"))
        queries, keys, values = (
            self.op("Reshape", part, self.head_grid) for part in (queries, keys, values)
        )
        # `transBatch` reads [width, rows, heads, -1] as [rows, heads, width, -1].
        scale = (self.config["hidden_size"] / self.config["num_attention_heads"]) ** -0.5
        scores = self.op(
            "FusedMatMul", queries, keys, alpha=scale, transB=1, transBatchA=1, transBatchB=1
        )
        attended = self.op("FusedMatMul", self.op("Softmax", scores), values, transBatchB=1)
        return self.op("Flatten", self.op("Transpose", attended, perm=[2, 0, 1, 3]), axis=2)

    def linear(self, values: str, name: str) -> str:
        return self.biased(self.quantise(values, self.zero_points(values)), name)

    def biased(self, quantised: _Quantised, name: str) -> str:
        return self.op("Add", self.product(quantised, name), f"{name}.bias")

    def residual(self, update: _Quantised, hidden: str, name: str) -> str:
        return self.normalise(self.biased(update, f"{name}.dense"), hidden, name)

    def normalise(self, first: str, second: str, name: str) -> str:
        affine = f"{name}.LayerNorm.weight", f"{name}.LayerNorm.bias"
        epsilon = self.config["layer_norm_eps"]
        total = self.op("Add", first, second)
        return self.op("LayerNormalization", total, *affine, epsilon=epsilon)

    def zero_points(self, values: str) -> str:
        return self.op("Expand", self.unit()[1], self.op("Shape", values, end=1))

    def quantise(self, values: str, zeros: str, floor: float | None = None) -> _Quantised:
        """`floor` is a known bound on how far below zero the values go."""
        top = self.op("ReduceMax", values if floor else self.op("Abs", values), axes=[-1])
        top = self.op("Clip", top, self.constant(floor or 1e-9, np.float32))
        scale = self.op("Mul", top, self.constant(1 / 127, np.float32))
        scales = self.op("Reshape", scale, self.constant([-1], np.int64))
        return self.op("QuantizeLinear", values, scales, zeros, axis=0), scale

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
