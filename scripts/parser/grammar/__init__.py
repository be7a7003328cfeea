"""A model-written grammar that generates English sentences together with their AMR graphs.

It covers the constructions of a semantics class, which captions and news lack. Every content word,
quantifier, number and negation has one node of its own, so that a parser can anchor nodes to words.
rules.py explains the notation of the tables.
"""

from .clauses import FAMILIES
from .graphs import as_penman, is_negated_twice
from .writer import Writer

__all__ = ["examples"]

# Drawn for each sentence: most stay short, and a few may nest deeply.
WORD_LIMITS = (8, 10, 12, 12, 14, 14, 14, 18, 22, 22)
ATTEMPTS = 8


def examples(count: int, seed: int, held_out: bool = False) -> list[tuple[str, str, str]]:
    """Distinct sentences as (construction, sentence, PENMAN); `held_out` draws only untrained wordings."""
    writer = Writer(seed)
    found: dict[str, tuple[str, str, str]] = {}
    while len(found) < count:
        family = writer.chance.choices([*FAMILIES], [*FAMILIES.values()])[0]
        rule, limit = writer.rule(family, held_out=held_out), writer.chance.choice(WORD_LIMITS)
        # The limit gives way to a long wording, which would otherwise be starved.
        for attempt in range(ATTEMPTS):
            text, graph = writer.sentence(rule)
            is_short = len(text.split()) <= min(limit + attempt // 2, max(WORD_LIMITS))
            if is_short and text not in found and ("twice" in rule.flags or not is_negated_twice(graph)):
                found[text] = (family, text, as_penman(graph))
                break
    return [*found.values()]
