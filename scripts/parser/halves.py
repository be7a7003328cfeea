"""The parser as two functions of named tensors, an encoder and one step of the decoder."""

from collections.abc import Callable
from pathlib import Path

import onnxruntime
import torch
from decoding import Halves, Tensors
from network import KEPT_DECODER_LAYERS, Memory, Module, Parser
from torch import Tensor


def cache_names(prefix: str) -> list[str]:
    return [f"{prefix}_{part}_{n}" for n in range(len(KEPT_DECODER_LAYERS)) for part in ("keys", "values")]


class Half(Module):
    inputs: list[str]
    outputs: list[str]

    def __init__(self, parser: Parser) -> None:
        super().__init__()
        self.parser = parser

    def run(self, tensors: Tensors) -> Tensors:
        with torch.no_grad():
            return dict(zip(self.outputs, self(*(tensors[name] for name in self.inputs)), strict=True))


class Encoder(Half):
    inputs = ["source_ids"]
    outputs = ["pointer_keys", "copy_inputs", *cache_names("source")]

    def forward(self, source_ids: Tensor) -> tuple[Tensor, ...]:
        memory = self.parser.encode(source_ids)
        return memory.pointer_keys, memory.copy_inputs, *memory.keys_and_values


class DecoderStep(Half):
    inputs = ["previous_ids", "source_ids", *Encoder.outputs, *cache_names("past")]
    outputs = ["probabilities", "copied", *cache_names("present")]

    def forward(
        self,
        previous_ids: Tensor,
        source_ids: Tensor,
        pointer_keys: Tensor,
        copy_inputs: Tensor,
        *caches: Tensor,
    ) -> tuple[Tensor, ...]:
        middle = len(caches) // 2
        memory = Memory(source_ids, pointer_keys, copy_inputs, list(caches[:middle]))
        prediction = self.parser.decode(memory, previous_ids, list(caches[middle:]))
        return *self.parser.probabilities(source_ids, prediction), *prediction.present


def pytorch_halves(parser: Parser) -> Halves:
    return Halves(Encoder(parser).run, DecoderStep(parser).run)


def onnx_halves(folder: Path) -> Halves:
    def half(name: str) -> Callable[[Tensors], Tensors]:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = torch.get_num_threads()
        session = onnxruntime.InferenceSession(folder / name, options)
        inputs = [entry.name for entry in session.get_inputs()]
        outputs = [entry.name for entry in session.get_outputs()]

        def run(tensors: Tensors) -> Tensors:
            results = session.run(outputs, {name: tensors[name].numpy() for name in inputs})
            return dict(zip(outputs, map(torch.from_numpy, results), strict=True))

        return run

    return Halves(half("encoder.onnx"), half("decoder.onnx"))
