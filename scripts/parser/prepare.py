"""Divides the data, builds the lexicon, anchors the graphs and writes the lessons of a run."""

import gc
import os
import pickle
import re
import shutil
from collections import Counter, defaultdict
from pathlib import Path

import textbook
from anchoring import Anchored, anchor
from corpus import divide, letters, save_examples, suite_test_sentences
from encoder import pretrained_file
from graphs import read_graph
from inputs import NAME, NAME_PART, NONE, inputs_of
from lessons import Inventory, Lesson, graph_lesson, syntax_lesson
from lexicon import NEGATIVE_AFFIX, Table, first_tables, stem_and_sense, write_lexicon
from treebank import TREEBANKS, WITH_FEATURES, read_trees

LESSONS_FILE = "lessons.pickle"
MOST_WORDS = 50
GENERATED_TREES = 56_000
PLACES = ("country", "continent", "world-region", "state")
DEMONYM = re.compile(r"[a-z]{2,}(an|ese|ish|i|ch|ians|icans|is|ss|eek)")
SUFFIX = re.compile(r"(able|ship|ion|ness|ally|ant|ent|age|ing|ism|ist|ive|some|ful|ern|m[ae]n)s?")


def loses_a_part(form: str, stem: str, lemmas: Table) -> bool:
    """As child would for "childcare", and see-01 for "invisible"."""
    rest = form.removeprefix(stem)
    is_compound = rest != form and len(rest) > 2 and not SUFFIX.fullmatch(rest)
    is_compound = is_compound and any(rest.removesuffix(ending) in lemmas for ending in ("", "s", "ing"))
    is_negative = "less" in form or (NEGATIVE_AFFIX.fullmatch(form) is not None and form[:3] != stem[:3])
    return is_compound or is_negative or "-" in form


def learnt_tables(items: list[Anchored], tables: dict[str, Table]) -> dict[str, Table]:
    """How often each word had each label, and the labels that it had although no rule proposes them."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    unproposed: Counter[tuple[str, str, str]] = Counter()
    for item in items:
        for word, label in zip(item.words, item.word_labels(), strict=True):
            counts[word.form][label] += 1
            if word.kind != "operator" and all(candidate.label != label for candidate in word.candidates):
                unproposed[word.form, word.kind, label] += item.source != "bio"
    learnt = defaultdict(list)
    for (form, kind, label), count in sorted(unproposed.items()):
        share, stem = count / counts[form].total(), stem_and_sense(label)[0]
        if kind == "function":
            is_usual = count >= 10 and share >= 0.004
        elif loses_a_part(form, stem, tables["lemma"]):
            is_usual = False
        elif len(os.path.commonprefix([form, stem])) >= max(3, 0.6 * len(stem)):
            is_usual = count >= 3 and share >= 0.4
        else:
            is_usual = count >= 6 and share >= 0.6 and len(form) > 3
        is_number = form in ("once", "twice") and label[1:].isdigit() and count >= 3
        if is_number or (is_usual and stem in tables["senses"]):
            learnt[form].append(label)
    rows = {form: [str(f) for entry in sorted(seen.items()) for f in entry] for form, seen in counts.items()}
    return {"learnt": learnt, "count": rows}


def demonym_table(items: list[Anchored]) -> Table:
    """AMR names the place for a word such as "French"."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for item in items:
        for name, owner in item.graph.owners().items():
            if name in item.cores and item.graph.labels[owner] in PLACES:
                last = item.cores[name]
                while last + 1 in item.name_parts:
                    last += 1
                counts[item.words[last].form][item.graph.names[name][-1].capitalize()] += 1
    return {
        form: [place]
        for form, seen in counts.items()
        for place, count in seen.most_common(1)
        if count >= 2 and DEMONYM.fullmatch(form) and place.lower() != form and place[0].lower() == form[0]
    }


def report(items: list[Anchored], kept: list[Anchored]) -> None:
    print("source        graphs    kept  nodes anchored  words with a label on offer")
    for source, count in Counter(item.source for item in items).items():
        own = [item for item in kept if item.source == source]
        loose = sum(len(item.loose_nodes()) for item in own) / sum(len(item.graph.labels) for item in own)
        offered = [
            any(candidate.label == label for candidate in word.candidates)
            for item in own
            for word, label in zip(item.words, item.word_labels(), strict=True)
            if label not in (NONE, NAME, NAME_PART)
        ]
        print(f"{source:12}{count:8}{len(own):8}{1 - loose:16.3f}{sum(offered) / len(offered):10.3f}")


def prepare(data: Path, run: Path, seed: int, program: Path) -> None:
    gc.disable()  # Millions of small tuples, none of them garbage.
    run.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(pretrained_file("tokenizer.json"), run / "tokenizer.json")
    barred = suite_test_sentences(data) | {letters(tree.text) for tree in read_trees(data, "ewt", "test")}
    split = divide(data, seed, barred)
    for name in ("dev", "test"):
        save_examples(split[name], run / f"{name}.jsonl")
    barred |= {letters(example.sentence) for example in split["dev"] + split["test"]}
    trees = [
        t for name in TREEBANKS for t in read_trees(data, name, "train") if letters(t.text) not in barred
    ]
    trees = [tree for tree in trees if len(tree.records) <= 2 * MOST_WORDS]

    read = [(example, graph) for example in split["train"] if (graph := read_graph(example.graph))]
    concepts = Counter(label for _, graph in read for label in set(graph.labels) if label[0] not in "=<")
    tables = first_tables(data, trees, concepts)
    write_lexicon(tables, run / "lexicon.tsv")
    given = inputs_of([{"text": example.sentence} for example, _ in read], program, run)
    texts, items = [], []
    for (example, graph), sentence in zip(read, given, strict=True):
        if sentence.sentences == 1 and len(sentence.words) <= MOST_WORDS:
            texts.append(example.sentence)
            items.append(Anchored(example.source, sentence.words, graph))
    anchor(items)
    faithful = [(text, item) for text, item in zip(texts, items, strict=True) if item.is_faithful()]
    kept = [item for _, item in faithful]

    tables |= learnt_tables(kept, tables) | {"demonym": demonym_table(kept)}
    write_lexicon(tables, run / "lexicon.tsv")
    given = inputs_of([{"text": text} for text, _ in faithful], program, run)
    for item, sentence in zip(kept, given, strict=True):
        item.words = sentence.words
    report(items, kept)
    inventory = Inventory.of(kept, trees)
    inventory.save(run)
    lessons: list[Lesson] = [graph_lesson(*pair, inventory) for pair in zip(kept, given, strict=True)]
    generated = textbook.trees(
        GENERATED_TREES, seed, [tree for tree in trees if tree.source in WITH_FEATURES]
    )
    trees += [tree for tree in generated if letters(tree.text) not in barred]
    given = inputs_of([{"text": tree.text, "spans": tree.byte_spans()} for tree in trees], program, run)
    lessons += [syntax_lesson(*pair, inventory) for pair in zip(trees, given, strict=True)]
    print(dict(Counter(tree.source for tree in trees)))
    (run / LESSONS_FILE).write_bytes(pickle.dumps(lessons))
