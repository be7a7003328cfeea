"""Run with: python -m unittest discover scripts/parser"""

import random
import unittest

import penman
from classroom import classroom_examples
from graph_text import MARKERS, UnwritableError, rebuild, words_of


def words(graph: str) -> str:
    return " ".join(words_of(penman.parse(graph)))


def concept_triples(graph: str) -> list[tuple[str, str, str]]:
    decoded = penman.decode(graph)
    concepts = {variable: concept for variable, _, concept in decoded.instances()}
    return sorted((concepts[start], role, concepts.get(end, end)) for start, role, end in decoded.triples)


class GraphTextTest(unittest.TestCase):
    def test_a_node_is_written_where_it_is_first_mentioned(self) -> None:
        graph = "(w / want-01 :ARG1 (g / go-02 :ARG0 b) :ARG0 (b / boy))"
        self.assertEqual(words(graph), "want-01 :ARG1 go-02 :ARG0 boy ) ) :ARG0 <again> boy")

    def test_equal_concepts_are_told_apart(self) -> None:
        text = "tell-01 :ARG0 dog ) :ARG2 dog ) :ARG1 sit-01 :ARG1 <again-2> dog"
        rebuilt = rebuild(text.split())
        self.assertIn(("v4", ":ARG1", "v2"), penman.decode(rebuilt.penman or "").triples)
        self.assertEqual(words(rebuilt.penman or ""), text)

    def test_copied_spellings_are_made_plain_except_in_names(self) -> None:
        rebuilt = rebuild(["Zebra", ":quant", "1,200.", ":name", "<name>", "Big", "Z"])
        self.assertEqual(words(rebuilt.penman or ""), "zebra :quant 1200 :name <name> Big Z")
        self.assertEqual(rebuilt.repairs, [])

    def test_a_variable_defined_twice_is_refused(self) -> None:
        with self.assertRaises(UnwritableError):
            words("(a / and :op1 (a / apple))")

    def test_no_concept_gives_no_graph(self) -> None:
        self.assertIsNone(rebuild([]).penman)
        self.assertIsNone(rebuild([":ARG0", "boy"]).penman)

    def test_repairs_are_listed(self) -> None:
        for text in ("ice cream", "go-02 :ARG0", "go-02 ) :ARG0 boy", "go-02 :ARG0 <again> boy"):
            self.assertEqual(len(rebuild(text.split()).repairs), 1, text)

    def test_classroom_graphs_survive(self) -> None:
        for _, graph in classroom_examples(500, seed=0):
            rebuilt = rebuild(words(graph).split())
            self.assertEqual(rebuilt.repairs, [], graph)
            self.assertEqual(concept_triples(rebuilt.penman or ""), concept_triples(graph))

    def test_any_words_after_a_concept_give_penman(self) -> None:
        chance = random.Random(0)
        stock = [
            *MARKERS,
            ":ARG0",
            ":mod",
            ":mode",
            "boy",
            "go-02",
            "-",
            "3",
            '"',
            "(",
            "a/b",
            "\\",
            "~",
            "#",
        ]
        for _ in range(2000):
            rebuilt = rebuild(["boy", *chance.choices(stock, k=10)])
            self.assertEqual(penman.format(penman.parse(rebuilt.penman or "")), rebuilt.penman)
