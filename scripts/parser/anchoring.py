"""Gives each node of a training graph the word that is to produce it."""

import os
import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from difflib import SequenceMatcher

import numpy as np
from corpus import letters
from graphs import Graph
from inputs import NAME, NAME_PART, NEGATION, NONE, SAME, Word
from lexicon import stem_and_sense
from numpy.typing import NDArray
from scipy.optimize import linear_sum_assignment

MOST_COMPANIONS = 4
# What AMR adds of its own. Any other node must have a word to itself, or it is not trained on.
STRUCTURAL = re.compile(
    r"person|thing|more|most|multi-sentence|government-organization|.*-91|.*-entity|.*-quantity|.*-interval"
    r"|=imperative|=expressive"
)
IMPLIED = {"and", "or", "you", "ever", "now", "=1", "amr-unknown", "possible-01", "cause-01", "have-03"}
EXACT, LISTED, SAME_STEM, SIMILAR = 3.0, 2.5, 2.4, 2.0


@dataclass
class Anchored:
    source: str
    words: list[Word]
    graph: Graph
    cores: dict[int, int] = field(default_factory=dict)  # From a node to the word that stands for it.
    companions: dict[int, int] = field(default_factory=dict)  # From a node to the word that brings it along.
    name_parts: set[int] = field(default_factory=set)

    def word_labels(self) -> list[str]:
        labels = [NAME_PART if place in self.name_parts else NONE for place in range(len(self.words))]
        for node, place in self.cores.items():
            labels[place] = self.graph.labels[node]
        return labels

    def companions_of(self, place: int) -> list[tuple[str, int]]:
        """Labels and nodes, in the order of the labels."""
        own = [self.graph.labels[node] for node, at in self.cores.items() if at == place]
        labelled = [(self.graph.labels[node], node) for node, at in self.companions.items() if at == place]
        return sorted((SAME if label in own else label, node) for label, node in labelled)

    def free_words(self) -> list[int]:
        labels = self.word_labels()
        covered = {
            other
            for word, label in zip(self.words, labels, strict=True)
            for candidate in word.candidates
            if candidate.label == label
            for other in candidate.also_covers
        }
        return [place for place, label in enumerate(labels) if label == NONE and place not in covered]

    def loose_nodes(self) -> list[int]:
        return [n for n in range(len(self.graph.labels)) if n not in self.cores and n not in self.companions]

    def is_faithful(self) -> bool:
        """A graph that lost a negation, or lost or invented much else, would teach the same."""
        lost = Counter(self.words[place].kind for place in self.free_words())
        most = 1 + len(self.cores) // 6
        return (
            bool(self.cores)
            and not lost["negation"]
            and max(lost["content"], len(self.loose_nodes())) <= most
        )


def anchor_names(item: Anchored) -> None:
    """A name that the graph misspells is given the words most like it, and so is learnt as written."""
    spelt = [letters(word.form) for word in item.words]
    for is_exact in (True, False):
        for node, parts in item.graph.names.items():
            name, free = letters("".join(parts)), set(item.free_words())
            best = (0.55, 0, 0)
            for first in sorted(free) if node not in item.cores else ():
                for last in range(first, min(first + 2 * len(parts) + 2, len(spelt))):
                    if last not in free or not spelt[first]:
                        break
                    text = "".join(spelt[first : last + 1])
                    if is_exact or not spelt[last] or item.words[last].kind != "content":
                        likeness = float(text == name and bool(spelt[last]))
                    else:
                        likeness = SequenceMatcher(None, text, name).ratio() * (text[0] == name[:1])
                    best = max(best, (likeness, -first, last + 1))
            if best[2]:
                item.cores[node] = -best[1]
                item.name_parts |= set(range(1 - best[1], best[2]))


def anchor_negative_affixes(item: Anchored) -> None:
    """The word "unhappy" gives both happy-01 and its polarity."""
    for head, _, child in item.graph.edges:
        if item.graph.labels[child] != NEGATION or head in item.cores:
            continue
        for place in item.free_words():
            rules = [c.rule for c in item.words[place].candidates if c.label == item.graph.labels[head]]
            if rules and rules[0].startswith("negated"):
                item.cores[head] = item.companions[child] = place
                break


def likeness(label: str, word: Word) -> float:
    stem, best = stem_and_sense(label)[0], 0.0
    for candidate in word.candidates[3:]:
        if candidate.rule.startswith("negated"):
            continue
        if candidate.label == label:
            is_listed = candidate.rule == "listed"
            return LISTED if is_listed else EXACT + 0.3 * (word.form[:4] == stem[:4])
        if stem_and_sense(candidate.label)[0] == stem:
            best = SAME_STEM
    if best or word.form[:3] != stem[:3] or STRUCTURAL.fullmatch(label) or word.kind != "content":
        return best
    shared = len(os.path.commonprefix([word.form, stem]))
    return SIMILAR * (shared >= max(4, 0.6 * min(len(word.form), len(stem))))


def assign(item: Anchored, scores: NDArray[np.float64]) -> None:
    """At most one node a word. Of equal words, a node takes the one nearest to its neighbours' words."""
    places = np.arange(len(item.words))
    known = {n: int(row.argmax()) for n, row in enumerate(scores) if (row >= max(row.max(), 0.1)).sum() == 1}
    found: dict[int, int] = {}
    for _ in range(3):
        known |= item.cores | found
        cost = np.zeros_like(scores)
        for head, _, child in item.graph.edges:
            for one, other in ((head, child), (child, head)):
                if other in known:
                    # A negation or a quantifier mostly stands before what it belongs to.
                    is_after = (places > known[other]) & (one == child) & (item.graph.labels[one][0] == "=")
                    cost[one] += 0.03 * np.log1p(abs(places - known[other])) + 0.05 * is_after
        gain = np.where(scores > 0, np.maximum(scores - cost - 1e-4 * places, 1e-3), 0)
        pairs = zip(*linear_sum_assignment(-gain), strict=True)
        found = {int(node): int(place) for node, place in pairs if scores[node, place] > 0}
    item.cores |= found


def anchor_by_spelling(item: Anchored) -> None:
    anchor_names(item)
    anchor_negative_affixes(item)
    scores = np.zeros((len(item.graph.labels), len(item.words)))
    owners, free = set(item.graph.owners().values()), item.free_words()
    for node in item.loose_nodes():
        label = item.graph.labels[node]
        if label != NAME and not (node in owners and label in ("person", "thing")):
            scores[node, free] = [
                likeness(label, item.words[p]) * (0.9 if node in owners else 1) for p in free
            ]
    assign(item, scores)


def unexplained_nodes(item: Anchored) -> list[int]:
    owners = set(item.graph.owners().values())
    return [
        node
        for node in item.loose_nodes()
        if node not in owners
        and item.graph.labels[node] not in (NAME, NEGATION, "you", "ever", "now", "=1")
        and not STRUCTURAL.fullmatch(item.graph.labels[node])
    ]


def anchor_by_association(items: list[Anchored]) -> None:
    """Pairs the nodes and words that are left by how often they are left together, as wear-01 and "in"."""
    left = [(item, unexplained_nodes(item), item.free_words()) for item in items]
    of_label: Counter[str] = Counter()
    of_form: Counter[str] = Counter()
    of_both: Counter[tuple[str, str]] = Counter()
    for item, nodes, places in left:
        labels, forms = {item.graph.labels[n] for n in nodes}, {item.words[p].form for p in places}
        of_label.update(labels)
        of_form.update(forms)
        of_both.update((label, form) for label in labels for form in forms)
    for item, nodes, places in left:
        scores = np.zeros((len(item.graph.labels), len(item.words)))
        for node in nodes:
            label = item.graph.labels[node]
            for place in places:
                form = item.words[place].form
                dice = 2 * of_both[label, form] / (of_label[label] + of_form[form])
                if (label, form) in (("and", ","), ("and", ";"), ("wear-01", "in"), ("have-03", "with")):
                    dice = 0.3
                is_barred = item.words[place].kind == "negation" or form in ("a", "an", "the")
                scores[node, place] = 0.2 + dice if dice > 0.1 and not is_barred else 0
        if scores.any():
            assign(item, scores)


def anchor_companions(item: Anchored) -> None:
    """A node that AMR adds joins the word of the neighbour that it says most about."""
    labels, owners = item.graph.labels, item.graph.owners()
    neighbours: dict[int, list[tuple[int, int]]] = defaultdict(list)
    for head, role, child in item.graph.edges:
        is_essence = role in (":name", ":unit") or (role == ":ARG2" and labels[head].endswith("-91"))
        is_doer = labels[head] in ("person", "thing") and re.fullmatch(r":ARG\d-of", role) is not None
        neighbours[head].append((0 if is_essence else 1 if is_doer else 3, child))
        neighbours[child].append((2 if not STRUCTURAL.fullmatch(labels[head]) else 4, head))
        if labels[child] in ("more", "most", "=1"):
            neighbours[child].append((1, head))
    waiting = []
    for node in item.loose_nodes():
        twins = [place for other, place in item.cores.items() if labels[other] == labels[node]]
        named = [name for name, owner in owners.items() if owner == node]
        if named and named[0] in item.cores:
            item.companions[node] = item.cores[named[0]]
        elif not named and (STRUCTURAL.fullmatch(labels[node]) or labels[node] in IMPLIED):
            waiting.append(node)
        elif twins and labels[node] != NAME and labels[node][0] != "=":
            item.companions[node] = twins[0]
    while True:
        at, crowd = item.cores | item.companions, Counter(item.companions.values())
        options = [
            (rank, node, at[other])
            for node in waiting
            for rank, other in neighbours[node]
            if node not in at and other in at and crowd[at[other]] < MOST_COMPANIONS
        ]
        if not options:
            return
        _, node, place = min(options)
        item.companions[node] = place


def anchor(items: list[Anchored]) -> None:
    for item in items:
        anchor_by_spelling(item)
    anchor_by_association(items)
    for item in items:
        anchor_companions(item)
