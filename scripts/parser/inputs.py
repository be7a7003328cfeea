"""Asks the product, through parser_input.cpp, how it splits a sentence and what labels it proposes."""

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

NONE, NAME, NAME_PART, SAME, NEGATION = "<none>", "<name>", "<name-part>", "<same>", "=-"


class Candidate(NamedTuple):
    label: str
    rule: str
    also_covers: list[int]
    times: int


class Word(NamedTuple):
    written: str
    form: str
    kind: str  # negation, operator, function or content
    uses: int
    candidates: list[Candidate]


@dataclass
class Input:
    words: list[Word]
    sentences: int
    pieces: list[int]
    firsts: list[int]
    lasts: list[int]
    cases: list[int]
    touching: list[int]


def read_input(line: str) -> Input:
    fields = json.loads(line)
    words = [Word(**w | {"candidates": [Candidate(*c) for c in w["candidates"]]}) for w in fields["words"]]
    return Input(**fields | {"words": words})


def inputs_of(requests: list[dict[str, Any]], program: Path, folder: Path) -> list[Input]:
    lines = "".join(json.dumps(request) + "\n" for request in requests)
    answers = subprocess.run([program, folder], input=lines.encode(), stdout=subprocess.PIPE, check=True)
    return [read_input(line) for line in answers.stdout.decode().split("\n")[:-1]]
