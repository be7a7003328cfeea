"""Sentences with their right answers, as numbers, and the inventories that those numbers index."""

import json
from collections import Counter
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from typing import TypeAlias

import numpy as np
from anchoring import Anchored
from inputs import NAME, NAME_PART, NONE, SAME, Input
from numpy.typing import NDArray
from treebank import GENERATED, TREEBANKS, WITH_FEATURES, Tree

UNKNOWN = -100  # PyTorch's losses pass over this answer.
RARE, CONSTANT = "<rare>", "<constant>"
Integers: TypeAlias = NDArray[np.int32]


def common(counts: Counter[str], least: int) -> list[str]:
    return sorted(value for value, count in counts.items() if count >= least)


def companion_text(item: Anchored, place: int) -> str:
    return " ".join(label for label, _ in item.companions_of(place))


@dataclass(frozen=True)
class Inventory:
    """What each network output stands for. The first label and rule serve for all that are not listed."""

    labels: list[str]
    rules: list[str]
    companions: list[str]  # Each is a set of labels, parted by spaces.
    roles: list[str]
    tags: list[str]
    features: list[str]
    relations: list[str]
    taggings: list[str]  # Each is a tag, a space, and features that it may have.

    @staticmethod
    def of(items: list[Anchored], trees: list[Tree]) -> "Inventory":
        companions = common(Counter(companion_text(i, p) for i in items for p in i.cores.values()), 5)
        labels = common(Counter(label for item in items for label in set(item.graph.labels)), 5)
        labels += [label for text in companions for label in text.split()]
        rules = Counter(c.rule for item in items for word in item.words for c in word.candidates)
        records = [record for tree in trees if tree.source == "ewt" for record in tree.records]
        return Inventory(
            list(dict.fromkeys([RARE, CONSTANT, NONE, NAME, NAME_PART, SAME, *labels])),
            [RARE, *common(rules, 10)],
            companions,
            common(Counter(role for item in items for _, role, _ in item.graph.edges), 10),
            common(Counter(record.pos for record in records), 1),
            common(Counter(record.features for record in records), 3),
            common(Counter(record.relation for record in records), 3),
            common(Counter(f"{record.pos} {record.features}" for record in records), 3),
        )

    @staticmethod
    def load(folder: Path) -> "Inventory":
        return Inventory(**json.loads((folder / "inventory.json").read_text(encoding="utf-8")))

    def save(self, folder: Path) -> None:
        (folder / "inventory.json").write_text(json.dumps(asdict(self)) + "\n", encoding="utf-8")

    @cached_property
    def places(self) -> dict[str, dict[str, int]]:
        return {name: {v: place for place, v in enumerate(values)} for name, values in asdict(self).items()}

    def find(self, kind: str, value: str) -> int:
        return self.places[kind].get(value, UNKNOWN)

    def label(self, label: str) -> int:
        return self.places["labels"].get(label, int(label.startswith("=")))


@dataclass
class Lesson:
    source: str
    pieces: Integers
    words: Integers  # For each word: its first and last piece, its case, and whether it touches the last.


@dataclass
class SyntaxLesson(Lesson):
    treebank: int
    answers: Integers  # For each word: tag, features, head (itself for the root) and relation.


@dataclass
class GraphLesson(Lesson):
    candidates: Integers  # For each word and candidate: label, rule, count, and the word's uses.
    answers: Integers  # For each word: candidate, its label, and companions.
    nodes: Integers  # For each node: word, label, and 0 for a word's own node or 1 for a companion.
    edges: Integers  # For each edge: child, head (itself for the top) and role.


def integers(rows: list[tuple[int, ...]], width: int) -> Integers:
    table: Integers = np.array(rows, np.int32).reshape(-1, width)
    return table


def shown(given: Input) -> tuple[Integers, Integers]:
    columns = [given.firsts, given.lasts, given.cases, given.touching]
    return np.array(given.pieces, np.int32), np.array(columns, np.int32).T


def syntax_lesson(tree: Tree, given: Input, inventory: Inventory) -> SyntaxLesson:
    count = len(given.words)
    answers: list[tuple[int, ...]] = [
        (
            inventory.find("tags", record.pos),
            inventory.find("features", record.features) if tree.source in WITH_FEATURES else UNKNOWN,
            place if record.head == 0 else record.head - 1 if record.head <= count else UNKNOWN,
            inventory.find("relations", record.relation) if record.head <= count else UNKNOWN,
        )
        for place, record in enumerate(tree.records[:count])
    ]
    treebank = 0 if tree.source == GENERATED else TREEBANKS.index(tree.source)
    return SyntaxLesson(tree.source, *shown(given), treebank, integers(answers, 4))


def graph_lesson(item: Anchored, given: Input, inventory: Inventory) -> GraphLesson:
    width = max(len(word.candidates) for word in given.words)
    candidates = np.full((len(given.words), width, 4), -1, np.int32)
    node_at = {place: node for node, place in item.cores.items()}
    answers: list[tuple[int, ...]] = []
    nodes: list[tuple[int, ...]] = []
    order: dict[int, int] = {}
    for place, (word, label) in enumerate(zip(given.words, item.word_labels(), strict=True)):
        # The counts leave out this very sentence, as they will any sentence that a user types.
        candidates[place, : len(word.candidates)] = [
            (
                inventory.label(c.label),
                max(0, inventory.find("rules", c.rule)),
                max(0, c.times - (c.label == label)),
                max(0, word.uses - 1),
            )
            for c in word.candidates
        ]
        offered = [candidate.label for candidate in word.candidates]
        companions = (
            inventory.find("companions", companion_text(item, place)) if place in node_at else UNKNOWN
        )
        answers.append(
            (offered.index(label) if label in offered else UNKNOWN, inventory.label(label), companions)
        )
        own = [(label, node_at[place]), *item.companions_of(place)] if place in node_at else []
        for rank, (text, node) in enumerate(own):
            order[node] = len(nodes)
            nodes.append((place, inventory.label(label if text == SAME else text), min(rank, 1)))
    edges: list[tuple[int, ...]] = [(order[0], order[0], UNKNOWN)] if 0 in order else []
    edges += [
        (order[child], order[head], inventory.find("roles", role))
        for head, role, child in item.graph.edges
        if head in order and child in order
    ]
    return GraphLesson(
        item.source, *shown(given), candidates, integers(answers, 3), integers(nodes, 3), integers(edges, 3)
    )
