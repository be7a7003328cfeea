"""Reads an exported model back into the network, so that training can go on from it."""

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import onnx
import torch
from lessons import Inventory
from network import Network
from onnx import numpy_helper
from torch import Tensor


def module_of(output: str) -> str:
    """The exporter names an output like /attach/child/child.0/MatMul, for the module attach.child.0."""
    steps = output.split("/")[1:-1]
    return ".".join(a for a, b in pairwise([*steps, ""]) if not b.startswith(f"{a}."))


def in_torch_order(gates: Tensor) -> Tensor:
    """ONNX stacks an LSTM's gates as input, output, forget, cell; PyTorch puts output last."""
    first, output, forget, cell = gates.chunk(4)
    return torch.cat([first, forget, cell, output])


def weights_of(file: Path) -> Iterator[tuple[str, Tensor]]:
    """Each with the end of its parameter's name."""
    graph = onnx.load(file).graph
    stored = {it.name: torch.tensor(numpy_helper.to_array(it)).float() for it in graph.initializer}
    for name, values in stored.items():
        if name.endswith(".table"):
            owner = name.removesuffix(".table")
            yield f"{owner.removeprefix('network.')}.weight", values * stored[f"{owner}.scales"]
        elif name.startswith("network.") and not name.endswith(".scales"):
            yield name.removeprefix("network."), values
        elif name.startswith("onnx::Mul_"):  # The exporter folds the softmax into a constant.
            yield "reader.mix", values.flatten().log()
        elif name.startswith("onnx::Add_"):  # Only the first treebank's row is exported.
            yield "syntax.treebank.weight", values[0]
    for node in graph.node:
        module = module_of(node.output[0])
        if node.op_type == "MatMulIntegerToFloat":
            yield f"{module}.weight", (stored[node.input[1]] * stored[node.input[3]]).T
        elif node.op_type == "LSTM":
            inputs, states, biases = (stored[name][0] for name in node.input[1:4])
            names = ("weight_ih", "weight_hh", "bias_ih", "bias_hh")
            for name, gates in zip(names, (inputs, states, *biases.chunk(2)), strict=True):
                yield f"{module}.{name}_l0", in_torch_order(gates)


def row_names(inventory: Inventory) -> dict[str, list[str]]:
    """For each module that has a row for every entry of a list."""
    return {
        **dict.fromkeys(("labeller.label", "labeller.chosen", "linker.label"), inventory.labels),
        "labeller.rule": inventory.rules,
        "labeller.companions.2": inventory.companions,
        "linker.role.label": inventory.roles,
        "syntax.relation.label": inventory.relations,
        "syntax.tagger.2": inventory.tags + [f"feature {text}" for text in inventory.features],
    }


def import_model(model: Path, network: Network, inventory: Inventory) -> None:
    """Rows that the model lacks, such as those of new labels, stay as they are."""
    weights = {name: values for file in sorted(model.glob("*.onnx")) for name, values in weights_of(file)}
    theirs, ours = row_names(Inventory.load(model)), row_names(inventory)
    for name, parameter in network.named_parameters():
        if not parameter.requires_grad:
            continue
        found = [values for end, values in weights.items() if f".{name}".endswith(f".{end}")]
        if len(found) != 1:
            raise ValueError(f"{model} has {len(found)} sets of weights for {name}")
        module = name.rpartition(".")[0]
        if module not in ours:
            parameter.copy_(found[0])
            continue
        rows = dict(zip(theirs[module], found[0], strict=True))
        for place, entry in enumerate(ours[module]):
            if entry in rows:
                parameter[place] = rows[entry]
