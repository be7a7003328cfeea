"""The categories that are drawn straight from the word tables."""

import random
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial

from . import words
from .english import plural
from .graphs import Node, build

BEINGS = ("person", "animal")
NONSENSE_SHARE = 0.02


@dataclass(slots=True)
class Phrase:
    text: str
    graph: Node | str
    pronoun: str = "it"  # Of a predicate: its subject's, which decides agreement.
    kind: str = "person"  # Of a transitive verb: its object's.


Draw = Callable[[random.Random, str], Phrase]


@cache
def entries(table: str) -> list[str]:
    return table.split()


def parsed(entry: str) -> tuple[str, str, list[str]]:
    """The text, the concept and the exceptional roles of an entry."""
    head, *roles = entry.rstrip("+").split(":")
    text, _, concept = head.rpartition("=")
    concept, _, preposition = concept.partition("_")
    text = text or re.sub(r"-\d\d$", "", concept).replace("-", " ")
    return f"{text} {preposition}".strip(), concept, [":" + role for role in roles]


SHORT_ADJECTIVES = {parsed(e)[0] for t in words.ADJECTIVES.values() for e in entries(t) if e.endswith("+")}


def covers(wanted: str, kind: str) -> bool:
    return wanted in ("any", kind, "being" if kind in BEINGS else "thing")


def nonsense(chance: random.Random) -> str:
    return chance.choice(entries(words.ONSETS)) + chance.choice(entries(words.RIMES))


def gender(chance: random.Random, noun: str, kind: str) -> str:
    if noun in entries(words.MALE_NOUNS):
        return "he"
    if noun in entries(words.FEMALE_NOUNS):
        return "she"
    return chance.choice(["he", "she"]) if kind == "person" else "it"


def noun(chance: random.Random, kind: str, is_plural: bool = False) -> Phrase:
    if kind == "person" and chance.random() < 0.18:
        text, concept, _ = parsed(chance.choice(entries(words.DOERS)))
        graph = Node("person", [(":ARG0-of", Node(concept))])
    else:
        table = entries(words.NOUNS[kind])
        if chance.random() < NONSENSE_SHARE:
            text = nonsense(chance)
        else:  # The commonest nouns head each table.
            text = chance.choice(table[:8] if chance.random() < 0.15 else table)
        graph = Node(text)
    return Phrase(
        plural(text) if is_plural else text, graph, "they" if is_plural else gender(chance, text, kind)
    )


def named(text: str, concept: str, pronoun: str = "it") -> Phrase:
    parts = text.split("_")
    name = Node("name", [(f":op{place}", f'"{part}"') for place, part in enumerate(parts, 1)])
    return Phrase(" ".join(parts), Node(concept, [(":name", name)]), pronoun)


def name(chance: random.Random, kind: str) -> Phrase:
    if kind == "animal":
        return named(chance.choice(entries(words.PET_NAMES)), "person", chance.choice(["he", "she"]))
    pronoun = chance.choice(["he", "she"])
    table = words.MALE_NAMES if pronoun == "he" else words.FEMALE_NAMES
    first = chance.choice(entries(words.EITHER_NAMES if chance.random() < 0.15 else table))
    last = chance.choice(entries(words.SURNAMES))
    text = chance.choices([first, last, f"{first}_{last}", nonsense(chance).title()], [80, 10, 8, 2])[0]
    return named(text, "person", pronoun)


def proper(concept: str) -> Draw:
    return lambda chance, _: named(chance.choice(entries(words.NAMED[concept])), concept)


def nationality(chance: random.Random, _: str) -> Phrase:
    text, country, _roles = parsed(chance.choice(entries(words.NATIONALITIES)))
    return Phrase(text, named(country, "country").graph)


def word(entry: str, subject_role: str = ":ARG0") -> Phrase:
    text, concept, roles = parsed(entry)
    subject_role = roles[0] if len(roles) == 2 else subject_role
    return Phrase(text, Node(concept, [], subject_role, roles[-1] if roles else ":ARG1"))


def listed(table: str) -> Draw:
    return lambda chance, _: word(chance.choice(entries(table)))


def relative(chance: random.Random, _: str) -> Phrase:
    text = chance.choice(entries(words.RELATIVES))
    return Phrase(text, Node(text), gender(chance, text, "person"))


@cache
def intransitives(kind: str) -> list[tuple[str, str]]:
    tables = words.INTRANSITIVES.items()
    return [(e, ":" + role) for (who, role), table in tables if covers(who, kind) for e in entries(table)]


def intransitive(chance: random.Random, kind: str) -> Phrase:
    if kind in BEINGS and chance.random() < NONSENSE_SHARE:
        return word(nonsense(chance) + "-01")
    return word(*chance.choice(intransitives(kind)))


@cache
def transitives(subject: str) -> list[tuple[str, str]]:
    tables = words.TRANSITIVES.items()
    return [(e, what) for (who, what), table in tables if covers(who, subject) for e in entries(table)]


def transitive(chance: random.Random, kind: str) -> Phrase:
    entry, what = chance.choice(transitives(kind))
    verb = word(nonsense(chance) + "-01" if chance.random() < NONSENSE_SHARE else entry)
    verb.kind = what if what != "being" else chance.choice(BEINGS)
    return verb


@cache
def verbs_done_to(kind: str) -> list[str]:
    found = [e for e, what in transitives("person") if covers(what, kind)]
    return [e for e in found if "_" not in e and e not in ("have-03", "get-01")]


def quality(entry: str) -> Phrase:
    text, concept, roles = parsed(entry)
    return Phrase(
        text, Node(concept, [], roles[0] if roles else ":ARG1" if concept[-1].isdigit() else ":domain")
    )


@cache
def adjectives(kind: str, is_gradable: bool) -> list[str]:
    tables = [t for what, t in words.ADJECTIVES.items() if covers(what, kind)]
    found = [e for table in (tables[1:] if kind == "abstract" else tables) for e in entries(table)]
    return [e for e in found if not is_gradable or parsed(e)[0] not in entries(words.UNGRADABLE)]


def adjective(chance: random.Random, kind: str, is_gradable: bool = False) -> Phrase:
    if chance.random() < NONSENSE_SHARE:
        return quality(nonsense(chance) + chance.choice(["ish", "ous", "y"]))
    return quality(chance.choice(adjectives(kind, is_gradable)))


def negative_adjective(chance: random.Random, kind: str) -> Phrase:
    phrase = quality(
        chance.choice(entries(words.NEGATIVE_ADJECTIVES["being" if kind in BEINGS else "thing"]))
    )
    build("($it :polarity -)", {"it": phrase.graph})
    return phrase


def spelled(number: int) -> str:
    if number <= 20:
        return entries(words.NUMBERS)[number]
    tens = entries(words.TENS)[number // 10 - 2]
    return f"{tens}-{spelled(number % 10)}" if number % 10 else tens


def number(chance: random.Random, _: str, largest: int = 99) -> Phrase:
    value = chance.randint(2, min(largest, chance.choice([5, 5, 12, 12, 20, 99])))
    return Phrase(
        spelled(value) if chance.random() < (0.8 if value <= 12 else 0.4) else str(value), str(value)
    )


def large_number(chance: random.Random, _: str) -> Phrase:
    unit, size = chance.choice([("hundred", 100), ("thousand", 1000), ("million", 10**6), ("billion", 10**9)])
    value = chance.randint(1, 9 if size == 100 else 20)
    forms = [f"{spelled(value)} {unit}", f"{value * size:,}" if size < 10**6 else f"{value} {unit}"]
    return Phrase(chance.choice(forms), str(value * size))


def digits(low: int, high: int) -> Draw:
    def draw(chance: random.Random, _: str) -> Phrase:
        value = str(chance.randint(low, high))
        return Phrase(value, value)

    return draw


def month(chance: random.Random, _: str) -> Phrase:
    index = chance.randrange(12)
    return Phrase(entries(words.MONTHS)[index], str(index + 1))


def weekday(chance: random.Random, _: str) -> Phrase:
    text = chance.choice(entries(words.WEEKDAYS))
    return Phrase(text, Node(text.lower()))


def clock(chance: random.Random, _: str) -> Phrase:
    hour, minute = chance.randint(1, 11), chance.choice(["00", "00", "00", "15", "30", "45", "10"])
    suffix = chance.choice([" am", " pm", " pm", "pm", "am", " p.m.", " a.m.", "", ""])
    if minute != "00":
        text = f"{hour}:{minute}{suffix}"
    else:
        text = f"{hour}{suffix}" if suffix else f"{chance.choice([str(hour), spelled(hour)])} o'clock"
    return Phrase(text, Node("date-entity", [(":time", f'"{hour + 12 * ("p" in suffix)}:{minute}"')]))


LEXICON: dict[str, Draw] = {
    "noun": noun,
    "nouns": partial(noun, is_plural=True),
    "name": name,
    "kin": relative,
    "nationality": nationality,
    **{concept: proper(concept) for concept in words.NAMED},
    "mass": listed(words.MASS_NOUNS),
    "material": listed(words.MATERIALS),
    "affiliation": listed(words.AFFILIATIONS),
    "limb": listed(words.BODY_PARTS),
    "iv": intransitive,
    "tv": transitive,
    "done": lambda chance, kind: word(chance.choice(verbs_done_to(kind))),
    "give": listed(words.DITRANSITIVES),
    "think": listed(words.CLAUSE_VERBS),
    "tell": listed(words.TELLING_VERBS),
    "inform": listed(words.INFORMING_VERBS),
    "wonder": listed(words.QUESTION_VERBS),
    "try": listed(words.INFINITIVE_VERBS),
    "stop": listed(words.GERUND_VERBS),
    "seem": listed(words.RAISING_VERBS),
    "force": listed(words.FORCING_VERBS),
    "ask": listed(words.ASKING_VERBS),
    "expect": listed(words.EXPECTING_VERBS),
    "adj": adjective,
    "gadj": partial(adjective, is_gradable=True),
    "unadj": negative_adjective,
    "manner": listed(words.MANNERS),
    "num": number,
    "few": partial(number, largest=6),
    "large": large_number,
    "year": digits(1850, 2030),
    "day": digits(1, 28),
    "share": digits(2, 99),
    "month": month,
    "weekday": weekday,
    "clock": clock,
}
