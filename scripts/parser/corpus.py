"""Gathers sentences with graphs and divides them into train, dev and test."""

import csv
import json
import random
import re
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from pathlib import Path

import grammar

FIRST_PRINCE_TEST = 1420
DEV_SIZES = {"sick": 200, "sts": 300, "prince": 60}
GRAMMAR_SIZE, GRAMMAR_DEV_SIZE = 36_000, 300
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


def read_file(data: Path, source: str, name: str) -> list[Example]:
    return [example for _, example in read_graphs(data / f"amr/{name}.amr", source)]


def read_pairs(data: Path, source: str, *splits: str) -> list[Example]:
    return [
        example
        for split in splits
        for side in ("premise", "hypothesis")
        for _, example in read_graphs(data / source / f"{source}.{split}.txt.amr{side}", source)
    ]


def letters(sentence: str) -> str:
    """Sentences that differ only in case, spaces or punctuation must not straddle train and test."""
    return re.sub(r"\W", "", sentence.lower())


def suite_test_sentences(data: Path) -> set[str]:
    """The letters of each text of the suites' test halves, and of each sentence in it."""
    files = sorted((data / "suites").glob("*.test.tsv"))
    if not files:
        raise FileNotFoundError(f"{data / 'suites'} has no test halves, which must be kept out of training")
    texts = [
        row[side]
        for file in files
        for row in csv.DictReader(
            file.read_text(encoding="utf-8").splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE
        )
        for side in ("premise", "hypothesis")
    ]
    return {letters(part) for text in texts for part in (text, *re.split(r"(?<=[.?!])\s", text))}


def without(examples: Iterable[Example], barred: Iterable[str]) -> list[Example]:
    """`barred` holds letters. Also keeps only the first example of each sentence."""
    seen = set(barred)
    kept = []
    for example in examples:
        if letters(example.sentence) not in seen:
            seen.add(letters(example.sentence))
            kept.append(example)
    return kept


def divide(data: Path, seed: int, barred: set[str]) -> dict[str, list[Example]]:
    # Gold graphs come first, since a sentence keeps its first graph.
    usable: list[Example] = []
    test: list[Example] = []
    for identifier, example in read_graphs(data / "amr/little-prince.amr", "prince"):
        (test if int(identifier.split(".")[1]) >= FIRST_PRINCE_TEST else usable).append(example)
    for source, name in (("guidelines", "guideline-examples"), ("massive", "massive"), ("bio", "bio-dev")):
        usable += read_file(data, source, name)
    for source in ("sick", "sts"):
        known = read_pairs(data, source, "train", "dev")
        sentences = {example.sentence for example in known}
        unseen = {e.sentence: e for e in read_pairs(data, source, "test") if e.sentence not in sentences}
        usable += known
        test += unseen.values()
    usable += read_pairs(data, "mrpc", "train", "dev", "test")
    usable += read_file(data, "web", "web-silver") + read_file(data, "composition", "composition-silver")
    usable = without(usable, barred | {letters(example.sentence) for example in test})

    chance = random.Random(seed)
    dev = [
        example
        for source, size in DEV_SIZES.items()
        for example in chance.sample([e for e in usable if e.source == source], size)
    ]
    dev += [Example("grammar", *row[1:]) for row in grammar.examples(GRAMMAR_DEV_SIZE, seed, held_out=True)]
    usable += [Example("grammar", *row[1:]) for row in grammar.examples(GRAMMAR_SIZE, seed)]
    train = without(usable, barred | {letters(example.sentence) for example in dev + test})
    return {"train": train, "dev": dev, "test": test}
