"""Writes a checkpoint as an int8 ONNX model folder, and checks it against PyTorch."""

import copy
import json
import tempfile
import warnings
from pathlib import Path

import torch
from batches import padded
from corpus import load_examples
from decoding import Halves, Tensors, first_step, next_step, parse_all
from halves import DecoderStep, Encoder, Half, onnx_halves, pytorch_halves
from network import HEAD_WIDTH, HEADS, KEPT_DECODER_LAYERS, Module, Parser
from prepare import MOST_SOURCE_TOKENS, load_lessons
from quantise import quantise
from torch import Tensor
from training import load_parser
from vocabulary import END, PAD, START, UNKNOWN, Vocabulary

MOST_BYTES = 60_000_000
CHECKED_SENTENCES = 48
CHECKED_STEPS = 24
# The mean share of the next token's probability that may move to other tokens.
FLOAT_TOLERANCE, INT8_TOLERANCE = 1e-4, 0.05


class ExportError(Exception):
    """The exported model is not fit for use."""


class ByteEmbedding(Module):
    """Stores a table as bytes with a scale for each row; quantise() handles only products."""

    table: Tensor
    scales: Tensor

    def __init__(self, embedding: torch.nn.Module) -> None:
        super().__init__()
        weights = embedding.get_parameter("weight").detach()
        self.register_buffer("scales", weights.abs().amax(1, keepdim=True).clamp(min=1e-12) / 127)
        self.register_buffer("table", (weights / self.scales).round().to(torch.int8))

    def forward(self, ids: Tensor) -> Tensor:
        return self.table[ids].float() * self.scales[ids]


class BalancedHead(Module):
    """The same probabilities, with T5's few huge input channels shrunk so that bytes resolve the rest."""

    scales: Tensor
    weights: Tensor

    def __init__(self, parser: Parser, vocabulary: Vocabulary, sentences: list[str]) -> None:
        super().__init__()
        inputs: list[Tensor] = []
        with parser.head.register_forward_pre_hook(lambda _, given: inputs.append(given[0][:, 0])):
            parse_all(sentences, pytorch_halves(parser), vocabulary)
        weights = parser.head.get_parameter("weight").detach()
        weights = weights - weights.mean(0)
        ratios = weights.square().mean(0) / torch.cat(inputs).square().mean(0).clamp(min=1e-8)
        self.register_buffer("scales", ratios**0.25)
        self.register_buffer("weights", (weights / self.scales).T.contiguous())

    def forward(self, states: Tensor) -> Tensor:
        return (states * self.scales) @ self.weights


def dynamic_axes(name: str) -> dict[int, str]:
    if name in ("previous_ids", "probabilities"):
        return {0: "batch"}
    if name in ("source_ids", "pointer_keys", "copy_inputs", "copied"):
        return {0: "batch", 1: "source"}
    return {0: "batch", 2: name.split("_")[0]}


def write_half(half: Half, sample: Tensors, file: Path) -> None:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", DeprecationWarning)
        warnings.filterwarnings("ignore", "Constant folding")
        torch.onnx.export(
            half.eval(),
            tuple(sample[name] for name in half.inputs),
            file,
            input_names=half.inputs,
            output_names=half.outputs,
            dynamic_axes={name: dynamic_axes(name) for name in half.inputs + half.outputs},
            opset_version=17,
            dynamo=False,
        )


def write_halves(parser: Parser, source_ids: Tensor, folder: Path) -> None:
    encoder, decoder = Encoder(parser), DecoderStep(parser)
    source = {"source_ids": source_ids}
    state = first_step(source | encoder.run(source))
    write_half(encoder, source, folder / "encoder.onnx")
    write_half(decoder, next_step(state, decoder.run(state)), folder / "decoder.onnx")


def check(name: str, exported: Halves, original: Halves, source_ids: Tensor, tolerance: float) -> None:
    """Both decode with their own caches, but follow the original's choice of tokens."""
    source = {"source_ids": source_ids}
    ours, theirs = (first_step(source | halves.encoder(source)) for halves in (exported, original))
    is_active = torch.ones(len(source_ids), dtype=torch.bool)
    moved, agreed = [], []
    for _ in range(CHECKED_STEPS):
        got, expected = exported.decoder(ours), original.decoder(theirs)
        ours, theirs = next_step(ours, got), next_step(theirs, expected)
        moved.append((got["probabilities"] - expected["probabilities"]).abs().sum(1)[is_active] / 2)
        agreed.append((ours["previous_ids"] == theirs["previous_ids"])[is_active].float())
        ours["previous_ids"] = theirs["previous_ids"]
        is_active &= theirs["previous_ids"][:, 0] != END
    difference = float(torch.cat(moved).mean())
    agreement = float(torch.cat(agreed).mean())
    print(f"{name}: {agreement:.1%} of tokens as in PyTorch; {difference:.2g} of probability moved")
    if not difference <= tolerance:
        raise ExportError(f"the {name} model differs from PyTorch by more than {tolerance}")


def write_config(folder: Path) -> None:
    config = {
        "model_type": "amr-pointer-t5",
        "decoder_layers": len(KEPT_DECODER_LAYERS),
        "heads": HEADS,
        "head_width": HEAD_WIDTH,
        "longest_trained_source": MOST_SOURCE_TOKENS,
        "pad_token_id": PAD,
        "decoder_start_token_id": START,
        "eos_token_id": END,
        "unk_token_id": UNKNOWN,
    }
    (folder / "config.json").write_text(json.dumps(config, indent=2) + "\n", encoding="utf-8")


def export(run: Path, output: Path) -> None:
    if output.exists():
        raise ExportError(f"{output} already exists")
    vocabulary = Vocabulary.load(run)
    parser = load_parser(run, vocabulary)
    dev = load_examples(run / "dev.jsonl")
    checked = dev[:: max(1, len(dev) // CHECKED_SENTENCES)]
    source_ids = padded([vocabulary.source_ids(example.sentence) for example in checked])
    # Tracing with another shape than the check's shows that no size was fixed.
    traced_ids = source_ids[:2, :5]

    output.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=output.parent) as staging:
        folder = Path(staging) / "model"
        folder.mkdir()
        write_halves(parser, traced_ids, folder)
        check("float32", onnx_halves(folder), pytorch_halves(parser), source_ids, FLOAT_TOLERANCE)

        small = copy.deepcopy(parser)
        small.source_embedding = ByteEmbedding(parser.source_embedding)
        small.target_embedding = ByteEmbedding(parser.target_embedding)
        small.head = BalancedHead(
            parser, vocabulary, [lesson.sentence for lesson in load_lessons(run)[::600]]
        )
        write_halves(small, traced_ids, folder)
        for file in sorted(folder.glob("*.onnx")):
            quantise(file)
        check("int8", onnx_halves(folder), pytorch_halves(parser), source_ids, INT8_TOLERANCE)

        vocabulary.save(folder)
        write_config(folder)
        size = sum(file.stat().st_size for file in folder.iterdir())
        if size > MOST_BYTES:
            raise ExportError(f"the model takes {size} bytes, and may take {MOST_BYTES}")
        folder.rename(output)
    print(f"Wrote {size / 1e6:.1f} MB to {output}.")
