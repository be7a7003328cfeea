"""A model-written grammar that generates English sentences with their dependency trees.

Treebanks have few sentences as dense as a semanticist's examples: relatives within subjects, clefts,
questions with long subjects, bounded numerals, ellipsis. The words are drawn at random, so that only the
structure can be learnt. Relations follow the English Web Treebank.
"""

import random

from treebank import Tree

from .phrases import as_tree
from .sentences import Sentences
from .vocabulary import Vocabulary

__all__ = ["trees"]

WORD_LIMITS = (8, 10, 12, 14, 14, 16, 18, 20, 24, 30, 44)


def trees(count: int, seed: int, treebank: list[Tree]) -> list[Tree]:
    """Distinct sentences, over the words of `treebank` and of the graph grammar."""
    chance = random.Random(seed)
    sentences = Sentences(chance, Vocabulary(treebank))
    found: dict[str, Tree] = {}
    while len(found) < count:
        phrase = sentences.sentence()
        if len(phrase.tokens) <= chance.choice(WORD_LIMITS):
            tree = as_tree(phrase)
            found[tree.text] = tree
    return [*found.values()]
