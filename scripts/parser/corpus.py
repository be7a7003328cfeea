"""Gathers sentences with graphs and divides them into train, dev and test."""

import json
import random
import re
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from pathlib import Path

from classroom import classroom_examples

FIRST_PRINCE_TEST = 1420
DEV_SIZES = {"sick": 150, "sts": 150, "prince": 50, "classroom": 50}
CLASSROOM_SIZE = 4000
# The parse files also hold graphs for their table's header and for its last, empty line.
NOT_SENTENCES = {"sentence_A", "sentence_B", "#1 String", "#2 String", "Empty line"}


@dataclass(frozen=True)
class Example:
    source: str
    sentence: str
    graph: str


def save_examples(examples: list[Example], file: Path) -> None:
    file.write_text("".join(json.dumps(asdict(example)) + "\n" for example in examples), encoding="utf-8")


def load_examples(file: Path) -> list[Example]:
    return [Example(**json.loads(line)) for line in file.read_text(encoding="utf-8").splitlines()]


def read_graphs(file: Path, source: str) -> Iterator[tuple[str, Example]]:
    """Gives each example with its ::id, if it has one."""
    for block in re.split(r"\n\s*\n", file.read_text(encoding="utf-8")):
        sentence = re.search(r"^# ::snt (.+)", block, re.MULTILINE)
        identifier = re.search(r"^# ::id (\S+)", block, re.MULTILINE)
        graph = "\n".join(line for line in block.split("\n") if not line.startswith("#")).strip()
        if sentence and graph and sentence[1].strip() not in NOT_SENTENCES:
            yield identifier[1] if identifier else "", Example(source, " ".join(sentence[1].split()), graph)


def read_pairs(data: Path, source: str, *splits: str) -> list[Example]:
    return [
        example
        for split in splits
        for side in ("premise", "hypothesis")
        for _, example in read_graphs(data / source / f"{source}.{split}.txt.amr{side}", source)
    ]


def letters(example: Example) -> str:
    """Sentences that differ only in case, spaces or punctuation must not straddle train and test."""
    return re.sub(r"\W", "", example.sentence.lower())


def without(examples: Iterable[Example], others: list[Example]) -> list[Example]:
    """Also keeps only the first example of each sentence."""
    seen = set(map(letters, others))
    kept = []
    for example in examples:
        if letters(example) not in seen:
            seen.add(letters(example))
            kept.append(example)
    return kept


def divide(data: Path, seed: int) -> dict[str, list[Example]]:
    # Gold graphs come first, since a sentence keeps its first graph.
    usable: list[Example] = []
    test: list[Example] = []
    for identifier, example in read_graphs(data / "amr/little-prince.amr", "prince"):
        (test if int(identifier.split(".")[1]) >= FIRST_PRINCE_TEST else usable).append(example)
    for source, name in (("massive", "massive"), ("bio", "bio-dev")):
        usable += [example for _, example in read_graphs(data / f"amr/{name}.amr", source)]
    for source in ("sick", "sts"):
        known = read_pairs(data, source, "train", "dev")
        sentences = {example.sentence for example in known}
        unseen = {e.sentence: e for e in read_pairs(data, source, "test") if e.sentence not in sentences}
        usable += known
        test += unseen.values()
    usable += read_pairs(data, "mrpc", "train", "dev", "test")
    usable += [example for _, example in read_graphs(data / "amr/web-silver.amr", "web")]
    usable += [Example("classroom", *pair) for pair in classroom_examples(CLASSROOM_SIZE, seed)]
    usable = without(usable, test)

    chance = random.Random(seed)
    dev = [
        example
        for source, size in DEV_SIZES.items()
        for example in chance.sample([e for e in usable if e.source == source], size)
    ]
    return {"train": without(usable, dev), "dev": dev, "test": test}
