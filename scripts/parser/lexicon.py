"""Builds the tables of lexicon.tsv, from which the product proposes each word's labels."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from treebank import Tree

Table = dict[str, list[str]]
WORDNET = Path(os.environ.get("WNSEARCHDIR", "/usr/share/wordnet"))
PARTS = {"noun": "n", "verb": "v", "adj": "a", "adv": "r"}
PART_OF_TAG = {"NOUN": "n", "VERB": "v", "AUX": "v", "ADJ": "a", "ADV": "r"}
WORD = re.compile(r"[a-z]+(-[a-z]+)?")
NEGATIVE_AFFIX = re.compile(r"(?:non-?|un|in|im|ir|il|dis)(.{3,})|(.{3,})less")


def stem_and_sense(concept: str) -> tuple[str, str]:
    """The sense of a concept without one is "0"."""
    sensed = re.fullmatch(r"(.+)-(\d\d)", concept)
    return (sensed[1], sensed[2]) if sensed else (concept, "0")


def wordnet_rows(name: str) -> Iterator[list[str]]:
    for line in (WORDNET / name).read_text(encoding="utf-8").splitlines():
        if not line.startswith(" "):
            yield line.partition("|")[0].split()


def wordnet_links() -> Iterator[tuple[str, str, str]]:
    """Each pointer between two words, as its symbol, its source and its target."""
    synsets = {(part, row[0]): row for name, part in PARTS.items() for row in wordnet_rows(f"data.{name}")}

    def word(row: list[str], number: str) -> str:
        return row[2 + 2 * int(number, 16)].lower().partition("(")[0]

    for row in synsets.values():
        first = 5 + 2 * int(row[3], 16)
        for place in range(first, first + 4 * int(row[first - 1]), 4):
            symbol, offset, part, ends = row[place : place + 4]
            if ends != "0000":
                yield symbol, word(row, ends[:2]), word(synsets[part.replace("s", "a"), offset], ends[2:])


def lemma_table(trees: list[Tree]) -> Table:
    """WordNet's lemmas, with one more than their count in the treebanks for each part of speech."""
    counts = Counter((r.lemma, PART_OF_TAG.get(r.pos)) for tree in trees for r in tree.records)
    known = {(row[0], part) for name, part in PARTS.items() for row in wordnet_rows(f"index.{name}")}
    known |= {(lemma, part) for (lemma, part), count in counts.items() if part and count >= 3}
    table = defaultdict(list)
    for lemma, part in sorted(known):
        if WORD.fullmatch(lemma):
            table[lemma].append(f"{part}{1 + counts[lemma, part]}")
    return table


def irregular_table(lemmas: Table) -> Table:
    table: Table = defaultdict(list)
    for name in ("noun", "verb", "adj"):
        for form, *bases in wordnet_rows(f"{name}.exc"):
            table[form] += [PARTS[name] + base for base in bases if base in lemmas and base != form]
    return table


def tagged_table(trees: list[Tree], lemmas: Table) -> Table:
    """The lemmas that no ending explains: those of pronouns, auxiliaries and contractions."""
    counts: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for record in (record for tree in trees if tree.source == "ewt" for record in tree.records):
        counts[record.form.lower().replace("’", "'"), record.pos][record.lemma] += 1
    return {
        f"{form} {pos}": [lemma]
        for (form, pos), seen in counts.items()
        for lemma, count in seen.most_common(1)
        if count >= 3
        and lemma != form
        and (pos in ("AUX", "PRON", "DET", "PART") or form == "'s" or pos == "ADV" and lemma in lemmas)
    }


def plural_only_table(trees: list[Tree]) -> Table:
    """Nouns such as "troops", which the treebank gives no singular."""
    nouns = [r for tree in trees if tree.source == "ewt" for r in tree.records if r.pos == "NOUN"]
    counts = Counter((noun.form.lower(), noun.features == "Number=Ptan") for noun in nouns)
    return {form: ["1"] for (form, is_one), count in counts.items() if is_one and count > counts[form, False]}


def sense_table(concepts: Iterable[str]) -> Table:
    table = defaultdict(list)
    for stem, sense in map(stem_and_sense, sorted(set(concepts))):
        table[stem].append(sense)
    return table


def related_tables(lemmas: Table, senses: Table) -> dict[str, Table]:
    """What a word derives from, as "die" for "death", and the words whose affix negates."""
    derived: dict[str, set[str]] = defaultdict(set)
    negative = {word for word in lemmas if word.startswith(("un", "non")) and not word.startswith("under")}
    negative = {word for word in negative if re.sub("^(un|non-?)", "", word) in lemmas and len(word) > 5}
    for symbol, word, other in wordnet_links():
        affixed = NEGATIVE_AFFIX.fullmatch(word)
        if symbol == "!" and affixed and other.startswith((affixed[1] or affixed[2])[:-1]):
            negative.add(word)
        is_source = len(other) <= len(word) and other != word and other[0] == word[0]
        if symbol in ("+", "\\", "<") and is_source and word in lemmas and other in senses:
            derived[word].add(other)
    negative |= {word for word in lemmas if word.endswith("less") and word[:-4] in lemmas and len(word) > 6}
    for word in lemmas:  # "Allegedly" is two steps from "allege".
        for ending, restored in (("edly", "e"), ("edly", ""), ("ingly", "e"), ("ingly", ""), ("ly", "")):
            if word.endswith(ending) and (source := word.removesuffix(ending) + restored) in senses:
                derived[word] |= {source} if len(source) > 3 else set()
    return {
        "derived": {word: sorted(sources) for word, sources in derived.items()},
        "negative": {word: ["1"] for word in negative & lemmas.keys()},
    }


def first_tables(data: Path, trees: list[Tree], concepts: Counter[str]) -> dict[str, Table]:
    """All that can be known before the graphs are anchored."""
    described = (data / "lexicon/propbank-amr-frames-arg-descr.txt").read_text(encoding="utf-8")
    frames = [line.split()[0] for line in described.splitlines() if line.strip()]
    lemmas = lemma_table(trees)
    framed = {stem_and_sense(frame)[0] for frame in frames}

    def is_english(concept: str) -> bool:
        """The parsers that made the graphs also coined concepts such as frolick-01."""
        stem = stem_and_sense(concept)[0]
        return stem in lemmas or stem in framed or (concepts[concept] >= 3 and "-" in stem)

    senses = sense_table([*frames, *(c for c, count in concepts.items() if count >= 2 and is_english(c))])
    tables = {"lemma": lemmas, "irregular": irregular_table(lemmas), "senses": senses}
    tables |= {"tagged": tagged_table(trees, lemmas), "plural-only": plural_only_table(trees)}
    return tables | related_tables(lemmas, senses)


def write_lexicon(tables: dict[str, Table], file: Path) -> None:
    rows = [(name, key, *fields) for name, table in tables.items() for key, fields in table.items() if fields]
    file.write_text("".join("\t".join(row) + "\n" for row in sorted(rows)), encoding="utf-8")
