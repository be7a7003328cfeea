"""Rewrites a network's products with constant weights to run on 8-bit integers.

ONNX Runtime's own dynamic quantisation takes one scale for a whole batch, so a sentence's vectors
would depend on its neighbours. Here each token has its own scale, which makes batching safe.
"""

from pathlib import Path

import numpy as np
import onnx
from onnx import helper, numpy_helper

# Two products of a byte and a weight of this size cannot overflow the 16-bit sums of AVX2.
LARGEST_WEIGHT = 63

CONSTANTS = {
    "int8.one": np.array(1, np.float32),
    "int8.step": np.array(1 / 127, np.float32),
    "int8.least": np.array(1e-12, np.float32),
    "int8.zero": np.array(128, np.uint8),
}


def quantised_input(name: str) -> list[onnx.NodeProto]:
    """Nodes that give NAME.bytes and, for each token, NAME.scale."""
    return [
        helper.make_node("Abs", [name], [f"{name}.size"]),
        helper.make_node("ReduceMax", [f"{name}.size"], [f"{name}.largest"], axes=[-1]),
        helper.make_node("Max", [f"{name}.largest", "int8.least"], [f"{name}.range"]),
        helper.make_node("Mul", [f"{name}.range", "int8.step"], [f"{name}.scale"]),
        helper.make_node("Div", [name, f"{name}.scale"], [f"{name}.scaled"]),
        helper.make_node("QuantizeLinear", [f"{name}.scaled", "int8.one", "int8.zero"], [f"{name}.bytes"]),
    ]


def quantised_weights(weights: onnx.TensorProto) -> list[onnx.TensorProto]:
    values = numpy_helper.to_array(weights)
    scale = np.maximum(np.abs(values).max(axis=0), CONSTANTS["int8.least"]) / LARGEST_WEIGHT
    return [
        numpy_helper.from_array(np.rint(values / scale).astype(np.int8), f"{weights.name}.bytes"),
        numpy_helper.from_array(scale.astype(np.float32), f"{weights.name}.scale"),
    ]


def integer_product(left: str, weights: str, result: str) -> list[onnx.NodeProto]:
    inputs = [f"{left}.bytes", f"{weights}.bytes", "int8.one", f"{weights}.scale", "int8.zero"]
    return [
        helper.make_node("MatMulIntegerToFloat", inputs, [f"{result}.unscaled"], domain="com.microsoft"),
        helper.make_node("Mul", [f"{result}.unscaled", f"{left}.scale"], [result]),
    ]


def quantise(file: Path) -> None:
    model = onnx.load(file)
    graph = model.graph
    tensors = {tensor.name: tensor for tensor in graph.initializer}
    nodes: list[onnx.NodeProto] = []
    quantised: set[str] = set()
    for node in graph.node:
        weights = tensors.get(node.input[1]) if node.op_type == "MatMul" else None
        if weights is None or len(weights.dims) != 2:
            nodes.append(node)
            continue
        if node.input[0] not in quantised:
            quantised.add(node.input[0])
            nodes += quantised_input(node.input[0])
        tensors |= {tensor.name: tensor for tensor in quantised_weights(weights)}
        nodes += integer_product(node.input[0], weights.name, node.output[0])

    tensors |= {name: numpy_helper.from_array(value, name) for name, value in CONSTANTS.items()}
    used = {name for node in nodes for name in node.input}
    kept = [tensor for name, tensor in tensors.items() if name in used]
    rewritten = helper.make_graph(nodes, graph.name, graph.input, graph.output, kept)
    operators = [*model.opset_import, helper.make_opsetid("com.microsoft", 1)]
    onnx.save(helper.make_model(rewritten, opset_imports=operators, ir_version=model.ir_version), file)
