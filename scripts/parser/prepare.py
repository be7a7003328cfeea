"""Writes a run's examples and vocabulary."""

import json
from collections import Counter
from dataclasses import asdict
from pathlib import Path

import penman
from batches import Lesson
from corpus import Example, divide, save_examples
from graph_text import UnwritableError, rebuild, words_of
from pretrained import pretrained_tokenizer
from vocabulary import UNKNOWN, Vocabulary, build_vocabulary

MOST_SOURCE_TOKENS, MOST_TARGET_TOKENS = 64, 128


def lesson_of(example: Example) -> Lesson:
    words = words_of(penman.parse(example.graph))
    if rebuild(words).repairs:
        raise UnwritableError("its words need repair")
    return Lesson(example.source, example.sentence, words)


def obstacle(lesson: Lesson, vocabulary: Vocabulary) -> str | None:
    source = vocabulary.source_ids(lesson.sentence)
    target = vocabulary.target_ids(lesson.words, source)
    if len(source) > MOST_SOURCE_TOKENS or len(target) > MOST_TARGET_TOKENS:
        return "it is too long"
    if UNKNOWN in target or rebuild(vocabulary.words(target)) != rebuild(lesson.words):
        return "the pieces cannot spell it"
    return None


def load_lessons(run: Path) -> list[Lesson]:
    return [Lesson(**lesson) for lesson in json.loads((run / "lessons.json").read_text(encoding="utf-8"))]


def prepare(data: Path, run: Path, seed: int) -> None:
    splits = divide(data, seed)
    left_out: Counter[str] = Counter()
    candidates = []
    for example in splits["train"]:
        try:
            candidates.append(lesson_of(example))
        except UnwritableError as error:
            left_out[str(error)] += 1
        except penman.DecodeError:
            left_out["it is not PENMAN"] += 1

    vocabulary = build_vocabulary(pretrained_tokenizer(), [(c.sentence, c.words) for c in candidates])
    lessons = []
    for lesson in candidates:
        if reason := obstacle(lesson, vocabulary):
            left_out[reason] += 1
        else:
            lessons.append(lesson)

    run.mkdir(parents=True, exist_ok=True)
    vocabulary.save(run)
    (run / "lessons.json").write_text(json.dumps([asdict(lesson) for lesson in lessons]), encoding="utf-8")
    print("train:", dict(Counter(lesson.source for lesson in lessons)))
    for split in ("dev", "test"):
        save_examples(splits[split], run / f"{split}.jsonl")
        print(f"{split}:", dict(Counter(example.source for example in splits[split])))
    print("left out of train:", dict(left_out))
    print(f"{len(vocabulary.writable)} of {len(vocabulary.tokens)} tokens are writable")
