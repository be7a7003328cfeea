"""Reads the notation of the rule tables.

    @category             starts a category; "@category#" makes a singular and, with "s" for "#", a plural one
    3 text => draft ; flags     a rule with its weight; deeper-indented lines continue it

The draft (see graphs.py) may be left out when it is just the first slot. In the text:

    {a|b}                 either wording, with the same graph
    [a|b]                 either wording, in step with every other [ | ] of the rule
    <name:category~kind@subject.form>      a slot; all but the category is optional

A slot is known by its name or else by its category, with a digit to tell two apart. The slot named x is the
subject of the rule's other slots, and is inherited by their rules. The kind is one of words.NOUNS, "being",
"thing", "any", or the name of a slot to take it from. Writer.form lists the forms. Categories without
rules are in lexicon.py, except "anaphor", the pronoun that suits the subject.

Flags: a pronoun sets agreement; a kind, "one" or "many" restricts the rule to such a noun or subject; "held"
keeps a wording out of training; "twice" lets one node be negated twice.
"""

import re
from typing import NamedTuple

SLOT = re.compile(r"<(?:(\w+):)?([a-z_]+)(\d?)(?:~(\w+))?(?:@(\w+))?(?:\.([\w+]+))?>")
IN_STEP = re.compile(r"\[([^\]]*)\]")


class Rule(NamedTuple):
    weight: float
    text: str
    draft: str
    flags: frozenset[str]


def slot_name(slot: re.Match[str]) -> str:
    return slot[1] or slot[2] + slot[3]


def variants(line: str) -> list[str]:
    pieces = [piece.split("|") if place % 2 else [piece] for place, piece in enumerate(IN_STEP.split(line))]
    count = max(map(len, pieces))
    if any(len(piece) != count for piece in pieces[1::2]):
        raise ValueError(f"alternatives out of step: {line}")
    return ["".join(piece[index % len(piece)] for piece in pieces) for index in range(count)]


def read_rules(line: str) -> list[Rule]:
    weight, _, body = line.partition(" ")
    found = []
    for variant in (lines := variants(body)):
        rule, _, flags = variant.partition(" ; ")
        text, _, draft = rule.partition(" => ")
        draft = draft or "$" + slot_name(next(SLOT.finditer(text)))
        found.append(Rule(float(weight) / len(lines), text.strip(), draft, frozenset(flags.split())))
    return found


def read_table(table: str) -> dict[str, list[Rule]]:
    found = {}
    for section in re.sub(r"\n +", " ", re.sub(r"\|\n +", "|", table)).split("\n@")[1:]:
        for ending in ("", "s") if "#" in section else ("",):
            category, *lines = section.replace("#", ending).strip().splitlines()
            found[category] = [rule for line in lines for rule in read_rules(line)]
    return found
