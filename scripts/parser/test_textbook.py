"""Checks the model-written tree grammar. Run from this directory: python -m unittest test_textbook"""

import re
import unittest

from textbook import trees
from textbook.phrases import adverb, as_tree, joined, word
from textbook.vocabulary import frame_of

TREES = trees(3000, 1, [])


class TextbookTest(unittest.TestCase):
    def test_a_seed_fixes_the_trees(self) -> None:
        self.assertEqual(trees(200, 1, []), TREES[:200])
        self.assertNotEqual(trees(200, 2, []), TREES[:200])

    def test_every_word_leads_to_the_one_root(self) -> None:
        for tree in TREES:
            self.assertEqual([r.relation for r in tree.records if r.head == 0], ["root"], tree.text)
            for record in tree.records:
                self.assertEqual(tree.text[record.start :][: len(record.form)], record.form)
                head = record.head
                for _ in tree.records:
                    head = head and tree.records[head - 1].head
                self.assertEqual(head, 0, tree.text)

    def test_the_constructions_occur(self) -> None:
        for pattern in (
            r"^It is \w+ who ",
            r"^There are at ",
            r"\bat most\b",
            r"^So did\b",
            r"\?$",
            r" being ",
            r" but not ",
        ):
            self.assertTrue(any(re.search(pattern, tree.text) for tree in TREES), pattern)

    def test_spelling_and_frames(self) -> None:
        thing = joined(("det", word("a", "DET")), word("egg", "NOUN"))
        verb = joined(("aux", word("can", "AUX")), adverb("n't"), word("eat", "VERB"), ("obj", thing))
        tree = as_tree(joined(("nsubj", word("she", "PRON")), verb))
        self.assertEqual(tree.text, "She can't eat an egg")
        self.assertEqual([record.head for record in tree.records], [4, 4, 4, 0, 6, 4])
        self.assertEqual(frame_of(4, tree.records), "obj")


if __name__ == "__main__":
    unittest.main()
