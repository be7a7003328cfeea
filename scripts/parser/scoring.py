"""Parses held-out sentences and has subsume-cli compare the graphs by exact Smatch."""

import json
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import penman
from corpus import Example, load_examples
from decoding import Halves, parse_all
from graph_text import Rebuilt
from vocabulary import Vocabulary


class ScoringError(Exception):
    """subsume-cli could not score every pair."""


@dataclass
class Tally:
    sentences: int = 0
    matched: int = 0
    triples: int = 0
    failed: int = 0
    repaired: int = 0
    unproved: int = 0

    def add(self, parse: Rebuilt, smatch: dict[str, Any]) -> None:
        self.sentences += 1
        self.triples += smatch["premise_triples"]
        if parse.penman is None:
            self.failed += 1
            return
        self.matched += smatch["matched"]
        self.triples += smatch["hypothesis_triples"]
        self.repaired += bool(parse.repairs)
        self.unproved += not smatch["optimal"]


def reference(example: Example) -> str:
    """The parser writes no :wiki links, and as usual is not scored on them."""
    tree = penman.parse(example.graph)
    for _, branches in tree.nodes():
        branches[:] = [branch for branch in branches if branch[0] != ":wiki"]
    return str(penman.format(tree))


def write_graphs(examples: list[Example], graphs: list[str], file: Path) -> None:
    blocks = [
        f"# ::snt {example.sentence}\n{graph}\n" for example, graph in zip(examples, graphs, strict=True)
    ]
    file.write_text("\n".join(blocks), encoding="utf-8")


def smatch_counts(cli: Path, references: Path, parses: Path) -> list[dict[str, Any]]:
    command = [str(cli), "score", "--premises", str(references), "--hypotheses", str(parses)]
    options = ["--metric", "SmatchS", "--format", "json", "--threads", "1"]
    finished = subprocess.run(command + options, capture_output=True, text=True, check=False)
    if finished.returncode != 0:
        raise ScoringError(f"subsume-cli says:\n{finished.stderr}")
    return [pair["smatch"] for pair in json.loads(finished.stdout)]


def score(run: Path, split: str, halves: Halves, vocabulary: Vocabulary, cli: Path) -> None:
    if not cli.is_file():
        raise ScoringError(f"{cli} is missing; build it, or name another with --cli")
    examples = load_examples(run / f"{split}.jsonl")
    started = time.process_time()
    parses = parse_all([example.sentence for example in examples], halves, vocabulary)
    speed = len(examples) / (time.process_time() - started)

    references = [reference(example) for example in examples]
    files = run / f"{split}.reference.amr", run / f"{split}.parsed.amr"
    write_graphs(examples, references, files[0])
    # A failure still needs a graph to keep the files in step; Tally counts nothing of it.
    write_graphs(examples, [parse.penman or "(f / failed-parse)" for parse in parses], files[1])
    tallies: dict[str, Tally] = {}
    for example, parse, smatch in zip(examples, parses, smatch_counts(cli, *files), strict=True):
        tallies.setdefault(example.source, Tally()).add(parse, smatch)

    print("source     sentences  Smatch  failed  repaired  unproved")
    for source, tally in tallies.items():
        print(
            f"{source:10} {tally.sentences:9}  {2 * tally.matched / tally.triples:6.3f}  "
            f"{tally.failed:6}  {tally.repaired:8}  {tally.unproved:8}"
        )
    print(f"{speed:.1f} sentences a core-second; the graphs are in {files[1]}")
