"""Checks the model-written grammar. Run from this directory: python -m unittest test_grammar"""

import logging
import re
import unittest

import penman
from grammar import english, examples
from grammar.clauses import FAMILIES
from grammar.graphs import as_penman
from grammar.rules import read_rules
from grammar.writer import RULES, Writer

# "Not unhappy" has two negations on one node, which penman reports as a duplicate.
logging.getLogger("penman").setLevel(logging.ERROR)

TRAINING = examples(6000, 1)
HELD_OUT = examples(400, 1, held_out=True)
HELD_OUT_WORDINGS = [
    r"\bevery single\b",
    r"^there will be no\b",
    r"^never ha(s|ve) .* \w+(ed|en)\b",
    r"^until\b",
    r"\bto whom\b",
    r"\bacross from\b",
    r"\bhas always been\b",
    r"\bas well as\b",
    r"\bnearly as\b",
    r"\bnever to\b",
    r"^it (may|might) be that\b",
    r", please\.$",
    r"\bdid as well\b",
    r", (apparently|allegedly)\.$",
]
NEGATIVE_WORDS = r"n't\b|\b(?:not|cannot|never|without|unless|no(?! one\b))\b"
NEGATIVE_AFFIXES = (
    r"\b(?:un(?!less|der|til|cles?\b|icorn|iversity)\w+|non(?!e\b)[\w-]+|(?:harm|fear|home|care|use)less|illegal"
    r"|im(?:mortal|polite|patient|perfect|possible)|dis(?:loyal|honest)|in(?:compe|compl|expen|visi)\w+)\b"
)


def graph_of(rule: str) -> str:
    return as_penman(Writer(0).sentence(read_rules("1 " + rule)[0])[1])


class GrammarTest(unittest.TestCase):
    def test_a_seed_fixes_the_examples(self) -> None:
        self.assertEqual(examples(300, 1), TRAINING[:300])
        self.assertNotEqual(examples(300, 2), TRAINING[:300])

    def test_sentences_are_distinct_and_finished(self) -> None:
        self.assertEqual(len({text for _, text, _ in TRAINING}), 6000)
        for _, text, _ in TRAINING + HELD_OUT:
            self.assertRegex(text, r"^[A-Z0-9][^<>{}\[\]|]*[.?!]$")
            self.assertLessEqual(len(text.split()), 22)

    def test_every_graph_parses_and_is_connected(self) -> None:
        for _, text, written in TRAINING + HELD_OUT:
            graph = penman.decode(written)
            penman.encode(penman.Graph(graph.triples))  # Raises on a disconnected graph.
            self.assertNotRegex(written, r":(S|O|no|about|such-that)(-of)? |[$&]", text)
            for _, _, value in graph.attributes():
                self.assertRegex(str(value), r'^(".+"|[\d.]+|[-+]|imperative)$', text)

    def test_every_wording_expands(self) -> None:
        writer = Writer(0)
        for family in FAMILIES:
            for rule in RULES[family]:
                penman.decode(as_penman(writer.sentence(rule)[1]))

    def test_each_negative_word_gives_one_polarity(self) -> None:
        for _, text, written in TRAINING + HELD_OUT:
            negations = re.findall(f"{NEGATIVE_WORDS}|{NEGATIVE_AFFIXES}", text.lower())
            expected = len(negations) - text.count("whether or not")
            self.assertEqual(written.count(":polarity -"), expected, text)

    def test_no_negates_the_verb_only_when_alone(self) -> None:
        rule = "no <x:noun> saw it => (see-01 :ARG0 ($x :no -) :ARG1 (it{}))"
        for other, is_on_verb in (("", True), (" :mod (every)", False)):
            graph = penman.decode(graph_of(rule.format(other)))
            self.assertEqual(graph.attributes(role=":polarity")[0].source == graph.top, is_on_verb)

    def test_held_out_wordings_are_absent_from_training(self) -> None:
        self.assertEqual({family for family, _, _ in HELD_OUT}, {*FAMILIES})
        self.assertFalse({text for _, text, _ in HELD_OUT} & {text for _, text, _ in TRAINING})
        for wording in HELD_OUT_WORDINGS:
            self.assertTrue(any(re.search(wording, text.lower()) for _, text, _ in HELD_OUT), wording)
            self.assertEqual([text for _, text, _ in TRAINING if re.search(wording, text.lower())], [])

    def test_inflection(self) -> None:
        for predicate, form, expected in [
            ("give up", "past", "gave up"),
            ("stop", "ing", "stopping"),
            ("lie", "ing", "lying"),
            ("carry it", "pres", "carries it"),
            ("write", "en", "written"),
        ]:
            self.assertEqual(english.inflected(predicate, form, "she"), expected)


if __name__ == "__main__":
    unittest.main()
