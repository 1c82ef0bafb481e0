"""The parts of a transformer, as an ONNX graph whose products are in 8 bits."""

from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from onnx.external_data_helper import save_external_data, set_external_data

from voicehost.hearing.whisper.adapter import Checkpoint
from voicehost.hearing.whisper.network import HEAD_SIZE

# The byte that stands for 0. GELU gives nothing below -GELU_DIP, so it needs few bytes under that one.
CENTRED, AFTER_GELU, GELU_DIP = 128, 24, 0.17
LARGEST_INLINE = 1024  # bytes

Array = NDArray[Any]


def in_bytes(weight: Array) -> tuple[Array, Array]:
    """Whole numbers, and a scale for each row of them.

    An x86 processor without VNNI adds each two neighbouring products in 16 bits. No two neighbours
    here come to more than 128, so that sum never overflows, and every processor gets the same one.
    """
    peaks = [np.abs(each).max(axis=1) for each in (weight, weight[:, ::2] + weight[:, 1::2])]
    whole, scale = np.empty(weight.shape, np.int8), np.maximum(np.maximum(*peaks), 1e-8) / 127
    np.rint(weight / scale[:, None], out=whole, casting="unsafe")
    return whole, scale


class Graph:
    def __init__(self, checkpoint: Checkpoint, width: int, path: Path) -> None:
        self.weight = checkpoint.weight
        self._width, self._path = width, path
        # Weights in a file of their own are mapped, not copied, as the model loads.
        self._store = path.with_suffix(".weights")
        self._store.write_bytes(b"")
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []
        self._inputs: list[onnx.ValueInfoProto] = []
        self._outputs: list[onnx.ValueInfoProto] = []

    def input(self, name: str, kind: int = TensorProto.FLOAT) -> str:
        self._inputs.append(helper.make_tensor_value_info(name, kind, None))
        return name

    def output(self, name: str, value: str) -> None:
        self._nodes.append(helper.make_node("Identity", [value], [name]))
        self._outputs.append(helper.make_tensor_value_info(name, TensorProto.FLOAT, None))

    def _constant(self, value: Array) -> str:
        """A large one is written out at once, so that the whole model is never in memory."""
        tensor = numpy_helper.from_array(value, f"c{len(self._constants)}")
        if value.nbytes > LARGEST_INLINE:
            set_external_data(tensor, self._store.name)
            save_external_data(tensor, str(self._store.parent))
            tensor.ClearField("raw_data")
            tensor = TensorProto.FromString(tensor.SerializeToString())  # clearing alone frees nothing
        self._constants.append(tensor)
        return tensor.name

    def op(self, kind: str, *inputs: str | Array, **attributes: Any) -> str:
        names = [value if isinstance(value, str) else self._constant(value) for value in inputs]
        result = f"v{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, names, [result], **attributes))
        return result

    def product(self, x: str, weight: Array, zero: int = CENTRED) -> str:
        """`x @ weight.T` in 8 bits. Each row of `x` is rounded by its own peak, so no token disturbs another.

        onnxruntime's own DynamicQuantizeMatMul would take one range from all the rows.
        """
        whole, scale = in_bytes(weight)
        if zero == CENTRED:
            peak = self.op("ReduceMax", self.op("Abs", x), np.array([-1]))
        else:
            least = np.array(GELU_DIP * (255 - zero) / zero, np.float32)
            peak = self.op("Max", self.op("ReduceMax", x, np.array([-1])), least)
        step, origin = np.array(1 / (255 - zero), np.float32), np.array(zero, np.uint8)
        rounded = self.op("QuantizeLinear", self.op("Div", x, peak), step, origin)
        y = self.op("MatMulIntegerToFloat", rounded, whole.T, step, scale, origin, domain="com.microsoft")
        return self.op("Mul", y, peak)

    def linear(self, x: str, name: str, norm: str = "", gain: float = 1.0, zero: int = CENTRED) -> str:
        """A layer, with the gain and offset of the `norm` before it folded in: they hold the outliers."""
        weight = self.weight(f"{name}.weight") * gain
        bias = np.zeros_like(weight[:, 0]) if name.endswith("k_proj") else self.weight(f"{name}.bias") * gain
        if norm:
            bias = bias + weight @ self.weight(f"{norm}.bias")
            weight = weight * self.weight(f"{norm}.weight")
        return self.op("Add", self.product(x, weight, zero), bias)

    def normal(self, x: str) -> str:
        return self.op("LayerNormalization", x, np.ones(self._width, np.float32))

    def gelu(self, x: str) -> str:
        return self.op("Gelu", x, domain="com.microsoft")

    def heads(self, x: str, name: str, norm: str) -> str:
        """Queries and values come as (head, time, size), keys as (head, size, time)."""
        y = self.linear(x, name, norm, HEAD_SIZE**-0.5 if name.endswith("q_proj") else 1.0)
        split = self.op("Reshape", y, np.array([0, -1, HEAD_SIZE]))
        return self.op("Transpose", split, perm=[1, 2, 0] if name.endswith("k_proj") else [1, 0, 2])

    def attend(self, x: str, name: str, query: str, keys: str, values: str, bias: str) -> tuple[str, str]:
        shares = self.op("Softmax", self.op("Add", self.op("MatMul", query, keys), bias))
        mixed = self.op("Transpose", self.op("MatMul", shares, values), perm=[1, 0, 2])
        joined = self.op("Reshape", mixed, np.array([0, -1]))
        return self.op("Add", x, self.linear(joined, f"{name}.out_proj")), shares

    def projections(self, x: str, name: str) -> list[str]:
        normal = self.normal(x)
        return [self.heads(normal, f"{name}.{part}_proj", f"{name}_layer_norm") for part in "qkv"]

    def remembered(self, keys: str, values: str, name: str) -> tuple[str, str]:
        """Put the caller's keys and values before these, and hand the whole back to it."""
        keys = self.op("Concat", self.input(f"{name}.keys"), keys, axis=2)
        values = self.op("Concat", self.input(f"{name}.values"), values, axis=1)
        self.output(f"{name}.keys.all", keys)
        self.output(f"{name}.values.all", values)
        return keys, values

    def feed_forward(self, x: str, layer: str) -> str:
        inner = self.linear(self.normal(x), f"{layer}.fc1", f"{layer}.final_layer_norm")
        return self.op("Add", x, self.linear(self.gelu(inner), f"{layer}.fc2", zero=AFTER_GELU))

    def save(self) -> None:
        graph = helper.make_graph(self._nodes, self._path.stem, self._inputs, self._outputs, self._constants)
        opsets = [helper.make_opsetid("", 18), helper.make_opsetid("com.microsoft", 1)]
        onnx.save(helper.make_model(graph, ir_version=8, opset_imports=opsets), self._path)
