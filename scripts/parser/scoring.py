"""Has subsume-cli parse held-out sentences, and compares its graphs and word records with the right ones."""

import json
import os
import subprocess
import tempfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import penman
from corpus import Example, load_examples
from treebank import Tree, read_trees


def reference(example: Example) -> str:
    """The parser writes no :wiki links, and as usual is not scored on them."""
    tree = penman.parse(example.graph)
    for _, branches in tree.nodes():
        branches[:] = [branch for branch in branches if branch[0] != ":wiki"]
    return str(penman.format(tree))


def feature(features: str, name: str) -> str | None:
    return dict(entry.split("=") for entry in features.split("|") if entry).get(name)


def syntax_counts(tree: Tree, words: list[dict[str, Any]]) -> Counter[str]:
    """A word counts only if it has exactly the treebank's letters, and so does its head."""
    spans = [None, *((r.start, r.start + len(r.form)) for r in tree.records)]
    own_spans = [None, *((word["start"], word["end"]) for word in words)]
    word_at = dict(zip(own_spans[1:], words, strict=True))
    counts = Counter({"words": len(tree.records), "own words": len(words)})
    for record, span in zip(tree.records, spans[1:], strict=True):
        word = word_at.get(span)
        for name in ("Tense", "Number"):
            if right := feature(record.features, name):
                counts[f"with {name}"] += 1
                counts[name] += word is not None and word["features"].get(name) == right
        if word is not None and word["pos"]:  # A text of marks alone is not parsed.
            has_head = own_spans[word["head"]] == spans[record.head]
            counts["split"] += 1
            counts["part of speech"] += word["pos"] == record.pos
            counts["lemma"] += word["lemma"].lower() == record.lemma.lower()
            counts["UAS"] += has_head
            counts["LAS"] += has_head and word["relation"].split(":")[0] == record.relation.split(":")[0]
            counts["LAS with subtypes"] += has_head and word["relation"] == record.relation
    return counts


@dataclass
class Scorer:
    cli: Path
    model: Path
    run: Path
    threads: int

    def rows(self, *arguments: str | Path) -> list[dict[str, Any]]:
        """A sentence that gets no graph makes the status 1, and still has its row."""
        command = [self.cli, *arguments, "--format", "json", "--threads", str(self.threads)]
        with tempfile.TemporaryDirectory() as cache:
            done = subprocess.run(command, capture_output=True, env=os.environ | {"XDG_CACHE_HOME": cache})
        if not done.stdout:
            raise OSError(f"subsume-cli says: {done.stderr.decode()}")
        return list(json.loads(done.stdout))

    def write(self, name: str, entries: list[str]) -> Path:
        (self.run / name).write_text("".join(entry + "\n" for entry in entries), encoding="utf-8")
        return self.run / name

    def parse(self, sentences: list[str]) -> list[dict[str, Any]]:
        return self.rows("parse", self.write("sentences.txt", sentences), "--parser", self.model)

    def report_graphs(self, split: str) -> None:
        examples = load_examples(self.run / f"{split}.jsonl")
        parses = self.parse([example.sentence for example in examples])
        # A failure still needs a graph to keep the files in step, and one that matches nothing.
        graphs = [f"# ::snt {row['sentence']}\n{row['penman'] or '(f / failed-parse)'}\n" for row in parses]
        references = self.write(f"{split}.reference.amr", [reference(example) + "\n" for example in examples])
        parsed = self.write(f"{split}.parsed.amr", graphs)
        scores = self.rows("score", "--premises", references, "--hypotheses", parsed, "--metric", "SmatchS")
        tallies: dict[str, Counter[str]] = {}
        for example, row, smatch in zip(examples, parses, (s["smatch"] for s in scores), strict=True):
            tallies.setdefault(example.source, Counter()).update(
                sentences=1,
                matched=smatch["matched"],
                triples=smatch["premise_triples"] + smatch["hypothesis_triples"],
                failed=int(not row["penman"]),
                repaired=int(bool(row["repairs"])),
                unproved=int(not smatch["optimal"]),
            )
        print("source     sentences  Smatch  failed  repaired  unproved")
        for source, tally in tallies.items():
            print(
                f"{source:10} {tally['sentences']:9}  {2 * tally['matched'] / tally['triples']:6.3f}  "
                f"{tally['failed']:6}  {tally['repaired']:8}  {tally['unproved']:8}"
            )

    def report_syntax(self, data: Path, split: str) -> None:
        trees = read_trees(data, "ewt", split)
        counts: Counter[str] = Counter()
        for tree, row in zip(trees, self.parse([tree.text for tree in trees]), strict=True):
            counts += syntax_counts(tree, row["words"])
        print(f"EWT {split}, {len(trees)} sentences as raw text:")
        for name in ("split", "part of speech", "lemma", "UAS", "LAS", "LAS with subtypes"):
            print(f"  {name:18}{200 * counts[name] / (counts['words'] + counts['own words']):.1f}")
        for name in ("Tense", "Number"):
            print(f"  {name:18}{100 * counts[name] / counts[f'with {name}']:.1f}")

    def report(self, data: Path, split: str) -> None:
        self.report_graphs(split)
        self.report_syntax(data, split)
