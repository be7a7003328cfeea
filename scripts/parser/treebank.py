"""Reads Universal Dependencies treebanks."""

import gzip
from dataclasses import dataclass
from pathlib import Path

TREEBANKS = ("ewt", "gum", "lines", "partut")
# The source of generated trees, which follow the first treebank.
GENERATED = "textbook"
# The others mark fewer features, or the same ones differently.
WITH_FEATURES = ("ewt", "gum", GENERATED)
# These describe spelling and style, not grammar.
IGNORED_FEATURES = ("Abbr", "ExtPos", "Foreign", "NumForm", "Style", "Typo")


@dataclass(frozen=True)
class Record:
    form: str
    start: int  # In code points.
    lemma: str
    pos: str
    features: str
    head: int  # From 1; 0 is the root.
    relation: str


@dataclass(frozen=True)
class Tree:
    source: str
    text: str
    records: list[Record]

    def byte_spans(self) -> list[tuple[int, int]]:
        return [(len(self.text[: r.start].encode()), len(r.form.encode())) for r in self.records]


def read_tree(block: str, source: str) -> Tree | None:
    """None if the words are not those of the text, as where a contraction was spelt out."""
    text, records, place = "", [], 0
    for line in block.split("\n"):
        fields = line.split("\t")
        if line.startswith("# text = "):
            text = line.removeprefix("# text = ")
        elif fields[0].isdigit():
            start = text.find(fields[1], place)
            if start < 0 or text[place:start].strip():
                return None
            place = start + len(fields[1])
            features = [f for f in fields[5].split("|") if f != "_" and not f.startswith(IGNORED_FEATURES)]
            records.append(
                Record(fields[1], start, fields[2], fields[3], "|".join(features), int(fields[6]), fields[7])
            )
    return Tree(source, text, records) if records else None


def read_trees(data: Path, source: str, split: str) -> list[Tree]:
    with gzip.open(data / f"syntax/{source}.{split}.conllu.gz", "rt", encoding="utf-8") as file:
        return [tree for block in file.read().split("\n\n") if (tree := read_tree(block, source))]
