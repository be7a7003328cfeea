"""One epoch's batches, which depend only on the examples, the seed and the epoch's number."""

import random
import re
from dataclasses import dataclass

import torch
from torch import Tensor
from vocabulary import PAD, Vocabulary

# How often an epoch shows each sentence. Short everyday sentences are the product's main input,
# and long news and biology sentences cost several times as much.
SHOWINGS = {
    "sick": 2,
    "prince": 2,
    "sts": 1,
    "classroom": 1,
    "massive": 0.5,
    "web": 0.6,
    "mrpc": 0.3,
    "bio": 0.2,
}
BATCH_TOKENS = 900


@dataclass(frozen=True)
class Lesson:
    """A training sentence with its graph as words."""

    source: str
    sentence: str
    words: list[str]


def padded(sequences: list[list[int]]) -> Tensor:
    longest = max(map(len, sequences))
    return torch.tensor([ids + [PAD] * (longest - len(ids)) for ids in sequences])


def varied(lesson: Lesson, chance: random.Random) -> str:
    """Hides each corpus's habits of typing: SICK has no full stops, The Little Prince is tokenised."""
    sentence = lesson.sentence
    if lesson.source == "prince" and chance.random() < 0.5:
        sentence = re.sub(r" (?=[,.;:!?]|n't\b|'(s|m|d|re|ve|ll)\b)", "", sentence)
    if chance.random() < 0.3:
        if sentence.endswith("."):
            sentence = sentence[:-1].rstrip()
        elif sentence[-1].isalpha() and lesson.source != "massive":
            sentence += "."
    return sentence


def epoch_batches(
    lessons: list[Lesson], vocabulary: Vocabulary, seed: int, epoch: int
) -> list[tuple[Tensor, Tensor]]:
    chance = random.Random(f"{seed} {epoch}")
    writable = set(vocabulary.writable)
    pairs = []
    for lesson in lessons:
        for _ in range(int(SHOWINGS[lesson.source] + chance.random())):
            source = vocabulary.source_ids(varied(lesson, chance))
            target = vocabulary.target_ids(lesson.words, source)
            if not set(target) - writable <= set(source):
                # The variation changed a piece that has to be copied.
                source = vocabulary.source_ids(lesson.sentence)
                target = vocabulary.target_ids(lesson.words, source)
            pairs.append((source, target))
    chance.shuffle(pairs)
    # Source lengths rise and fall by turns, so neighbours are alike across bands of target length too.
    pairs.sort(key=lambda pair: (band := len(pair[1]) // 3, len(pair[0]) * (-1) ** band))

    groups: list[list[tuple[list[int], list[int]]]] = [[]]
    for pair in pairs:
        grown = [*groups[-1], pair]
        size = len(grown) * (max(len(s) for s, _ in grown) + max(len(t) for _, t in grown))
        if size > BATCH_TOKENS:
            groups.append([])
        groups[-1].append(pair)
    chance.shuffle(groups)
    return [(padded([s for s, _ in group]), padded([t for _, t in group])) for group in groups]
