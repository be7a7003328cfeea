"""Writes a checkpoint as an int8 ONNX model folder, and checks it against PyTorch."""

import copy
import json
import pickle
import random
import shutil
import tempfile
import warnings
from pathlib import Path

import onnxruntime
import torch
from encoder import Module
from lessons import GraphLesson
from network import Network, gaps_between
from prepare import LESSONS_FILE
from quantise import quantise
from torch import Tensor
from training import load_network

FORMAT = "anchored 1"
MOST_BYTES = 45_000_000
CHECKED_SENTENCES = 60
# The mean share of an output's probability that may move to other answers.
FLOAT_TOLERANCE, INT8_TOLERANCE = 1e-4, 0.02
Tensors = dict[str, Tensor]


class ExportError(Exception):
    """The exported model is not fit for use."""


class ByteEmbedding(Module):
    """Stores a table as bytes with a scale for each row; quantise() handles only products."""

    def __init__(self, embedding: torch.nn.Embedding) -> None:
        super().__init__()
        weights = embedding.weight.detach()
        self.register_buffer("scales", weights.abs().amax(1, keepdim=True).clamp(min=1e-12) / 127)
        self.register_buffer("table", (weights / self.scales).round().to(torch.int8))

    def forward(self, ids: Tensor) -> Tensor:
        return self.table[ids].float() * self.scales[ids]


class Part(Module):
    """One ONNX file. It reads one sentence, so nothing is padded and no result depends on a batch."""

    name: str
    inputs: list[str]
    outputs: list[str]

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def run(self, tensors: Tensors) -> Tensors:
        with torch.no_grad():
            return dict(zip(self.outputs, self(*(tensors[name] for name in self.inputs)), strict=True))


class Words(Part):
    name, inputs = "words", ["pieces", "words", "candidates"]
    outputs = ["vectors", "tags", "features", "heads", "relations", "labels"]

    def forward(self, pieces: Tensor, words: Tensor, candidates: Tensor) -> tuple[Tensor, ...]:
        syntax, cases = self.network.syntax, words[..., 2]
        vectors = self.network.reader(pieces, words, None)
        states = syntax(vectors, cases, torch.zeros(1, dtype=torch.long))
        gaps = gaps_between(torch.arange(words.shape[1])[None])
        return (
            vectors,
            *syntax.tagger(states).split(syntax.sizes, -1),
            syntax.attach(states, gaps),
            syntax.relation(states[:, :, None], states[:, None], gaps),
            self.network.labeller(vectors, cases, candidates),
        )


class Companions(Part):
    name, inputs, outputs = "companions", ["vectors", "chosen"], ["companions"]

    def forward(self, vectors: Tensor, chosen: Tensor) -> tuple[Tensor, ...]:
        return (self.network.labeller.companion_scores(vectors, chosen),)


class Edges(Part):
    name, inputs, outputs = "edges", ["vectors", "heads", "nodes"], ["parents", "joined", "roles"]

    def forward(self, vectors: Tensor, heads: Tensor, nodes: Tensor) -> tuple[Tensor, ...]:
        linker, arcs, places = self.network.linker, heads.softmax(-1), nodes[..., 0]
        states = linker(vectors, arcs, nodes, None)
        roles = linker.role(states[:, :, None], states[:, None], gaps_between(places))
        return *linker.edge_scores(states, arcs, places), roles


PARTS = (Words, Companions, Edges)


def sample_tensors(network: Network, lesson: GraphLesson) -> Tensors:
    """The inputs and outputs of all parts."""
    arrays = {name: getattr(lesson, name) for name in ("pieces", "words", "candidates", "nodes")}
    tensors = {name: torch.from_numpy(array).long()[None] for name, array in arrays.items()}
    tensors["chosen"] = torch.from_numpy(lesson.answers[:, 1]).long()[None]
    for part in PARTS:
        tensors |= part(network).run(tensors)
    return tensors


def write_parts(network: Network, sample: Tensors, folder: Path) -> None:
    for part in (kind(network) for kind in PARTS):
        pairs = ("candidates", "labels", "heads", "relations", "parents", "joined", "roles")
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # check() finds what tracing gets wrong.
            torch.onnx.export(
                part.eval(),
                tuple(sample[name] for name in part.inputs),
                folder / f"{part.name}.onnx",
                input_names=part.inputs,
                output_names=part.outputs,
                dynamic_axes={name: [1, 2] if name in pairs else [1] for name in part.inputs + part.outputs},
                opset_version=17,
                dynamo=False,
            )


def check(samples: list[Tensors], folder: Path, tolerance: float) -> None:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = torch.get_num_threads()
    for part in PARTS:
        session = onnxruntime.InferenceSession(folder / f"{part.name}.onnx", options)
        runs = [session.run(part.outputs, {name: s[name].numpy() for name in part.inputs}) for s in samples]
        for place, name in enumerate(part.outputs):
            moved = [
                (torch.from_numpy(run[place]).softmax(-1) - sample[name].softmax(-1)).abs().sum(-1).mean() / 2
                for run, sample in zip(runs, samples, strict=True)
            ]
            if not (mean := float(torch.stack(moved).mean())) <= tolerance:
                raise ExportError(f"{name} differs from PyTorch's by {mean:.2g}, more than {tolerance}")


def with_byte_tables(network: Network) -> Network:
    small = copy.deepcopy(network)
    for owner, name in (
        (small.reader.encoder, "pieces"),
        (small.labeller, "label"),
        (small.labeller, "chosen"),
        (small.linker, "label"),
    ):
        setattr(owner, name, ByteEmbedding(getattr(owner, name)))
    return small


def export(run: Path, output: Path) -> None:
    if output.exists():
        raise FileExistsError(f"{output} exists")
    network = load_network(run)
    lessons = [it for it in pickle.loads((run / LESSONS_FILE).read_bytes()) if isinstance(it, GraphLesson)]
    samples = [sample_tensors(network, it) for it in random.Random(1).sample(lessons, CHECKED_SENTENCES)]
    longest = max(samples, key=lambda sample: sample["nodes"].shape[1])
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        write_parts(network, longest, folder)
        check(samples, folder, FLOAT_TOLERANCE)
        write_parts(with_byte_tables(network), longest, folder)
        for part in PARTS:
            quantise(folder / f"{part.name}.onnx")
        check(samples, folder, INT8_TOLERANCE)
        for name in ("tokenizer.json", "lexicon.tsv", "inventory.json"):
            shutil.copyfile(run / name, folder / name)
        (folder / "config.json").write_text(json.dumps({"format": FORMAT}) + "\n", encoding="utf-8")
        size = sum(file.stat().st_size for file in folder.iterdir())
        if size > MOST_BYTES:
            raise ExportError(f"the model takes {size:,} bytes, more than {MOST_BYTES:,}")
        output.mkdir(parents=True)
        for file in folder.iterdir():
            shutil.copyfile(file, output / file.name)
    print(f"{output}: {size / 1e6:.1f} MB")
