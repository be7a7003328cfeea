"""Expands rules into a text and its graph at once."""

import random
import re
from functools import cache

from . import english
from .clauses import CLAUSES
from .graphs import Node, build, settle_no
from .lexicon import LEXICON, SHORT_ADJECTIVES, Phrase, covers
from .modifiers import MODIFIERS
from .noun_phrases import NOUN_PHRASES
from .predicates import PREDICATES
from .rules import SLOT, Rule, read_table, slot_name

NOMINALS = read_table(NOUN_PHRASES)
RULES = {**NOMINALS, **read_table(MODIFIERS), **read_table(PREDICATES), **read_table(CLAUSES)}
NOMINAL = {*NOMINALS, "noun", "nouns", "name"}
PRONOUNS = frozenset(english.POSSESSIVE)
KIND_FLAGS = frozenset(["person", "animal", "being", "thing", "object"])
THINGS = ["object"] * 5 + ["food", "food", "text", "text", "vehicle"]
BEINGS = ["person"] * 5 + ["animal"]
VAGUE_KINDS = {"being": BEINGS, "thing": THINGS, "any": BEINGS * 3 + THINGS}
AUXILIARIES = {
    "is": ("be", ["pres"]),
    "was": ("be", ["past"]),
    "be": ("be", ["pres", "pres", "past"]),
    "does": ("do", ["pres"]),
    "do": ("do", ["pres", "past"]),
    "has": ("have", ["pres"]),
}


@cache
def applicable(category: str, kind: str, is_plural: bool, held_out: bool) -> tuple[list[Rule], list[float]]:
    rules = [
        rule
        for rule in RULES[category]
        if ("held" in rule.flags) == held_out
        and ("one" if is_plural else "many") not in rule.flags
        and all(covers(flag, kind) for flag in rule.flags & KIND_FLAGS)
    ]
    return rules, [rule.weight for rule in rules]


class Writer:
    def __init__(self, seed: int) -> None:
        self.chance = random.Random(seed)
        self.used: set[str] = set()

    def rule(
        self, category: str, kind: str = "person", is_plural: bool = False, held_out: bool = False
    ) -> Rule:
        return self.chance.choices(*applicable(category, kind, is_plural, held_out))[0]

    def sentence(self, rule: Rule) -> tuple[str, Node]:
        self.used.clear()
        phrase = self.expand(rule, "person", None, is_nominal=False)
        assert isinstance(phrase.graph, Node), rule
        settle_no(phrase.graph)
        return english.as_sentence(phrase.text), phrase.graph

    def phrase(self, category: str, kind: str, subject: Phrase | None) -> Phrase:
        if kind in VAGUE_KINDS:
            kind = self.chance.choice(VAGUE_KINDS[kind])
        if category == "anaphor" and subject:
            phrase = Phrase(subject.pronoun, Node(subject.pronoun), subject.pronoun)
        elif category in LEXICON:
            phrase = LEXICON[category](self.chance, kind)
            if phrase.text in self.used:  # One more try keeps "Bo saw Bo" rare.
                phrase = LEXICON[category](self.chance, kind)
            self.used.add(phrase.text)
        else:
            rule = self.rule(category, kind, subject is not None and subject.pronoun in ("we", "they"))
            phrase = self.expand(rule, kind, subject, category in NOMINAL)
        if category != "tv":
            phrase.kind = kind
        return phrase

    def expand(self, rule: Rule, kind: str, subject: Phrase | None, is_nominal: bool) -> Phrase:
        text = re.sub(r"\{([^}]*)\}", lambda choice: self.chance.choice(choice[1].split("|")), rule.text)
        declared: dict[str, re.Match[str]] = {}
        for slot in SLOT.finditer(text):
            if slot[1] or slot[2] in RULES or slot[2] in LEXICON or slot[2] == "anaphor":
                declared.setdefault(slot_name(slot), slot)
        slots = {"x": subject} if subject and "x" not in declared else {}

        def subject_of(name: str) -> Phrase | None:
            owner = declared[name][5] or "x"
            return filled(owner) if owner != name and (owner in slots or owner in declared) else None

        def filled(name: str) -> Phrase:
            if name not in slots:
                category, wanted = declared[name].group(2, 4)
                owner = None if category in NOMINAL and name in ("x", "y") else subject_of(name)
                if wanted and (wanted in slots or wanted in declared):
                    wanted = filled(wanted).kind
                elif not wanted and category in NOMINAL:
                    wanted = kind if is_nominal else "person"
                elif not wanted and category == "done":  # Chosen to suit its object, whoever does it.
                    wanted = filled("x").kind if "x" in slots or "x" in declared else kind
                elif not wanted and is_nominal and not declared[name][5]:
                    wanted = kind
                slots[name] = self.phrase(category, wanted or (owner.kind if owner else kind), owner)
            return slots[name]

        def written(slot: re.Match[str]) -> str:
            name = slot_name(slot)
            phrase = filled(name)
            if slot[6]:
                is_verb = slot[6].partition("+")[0] in ("fin", "neg", "ask", "pres", "past", "simple")
                return self.form(phrase, slot[6], (is_verb and subject_of(name)) or phrase)
            is_subject = is_nominal or name == "x" or slot[2] == "anaphor"
            return phrase.text if is_subject else english.OBJECTIVE.get(phrase.text, phrase.text)

        text = SLOT.sub(written, text)
        graph = build(rule.draft, {name: phrase.graph for name, phrase in slots.items()})
        if "x" in declared and isinstance(graph, Node) and not is_nominal:
            settle_no(graph)
        heads = [phrase.pronoun for phrase in slots.values() if phrase.graph is graph]
        heads += [slots["kin"].pronoun] if "kin" in slots else ["it"]
        return Phrase(text, graph, min(rule.flags & PRONOUNS, default=heads[0]))

    def form(self, phrase: Phrase, form: str, subject: Phrase) -> str:
        text, pronoun = phrase.text, subject.pronoun
        form, _, extra = form.partition("+")
        if form in AUXILIARIES:  # Of a subject: the auxiliary that agrees with it, as in <x.be+not>.
            verb, tenses = AUXILIARIES[form]
            verb = english.inflected(verb, self.chance.choice(tenses), pronoun)
            return english.negated(verb, self.chance) if extra else verb
        match form:
            case "fin" | "neg" | "ask":  # Any tense and aspect: affirmed, negated, or inverted.
                auxiliary, rest, affirmed = english.auxiliary_and_rest(text, pronoun, self.chance)
                if form == "ask":
                    return f"{auxiliary} {subject.text} {rest}"
                return affirmed if form == "fin" else f"{english.negated(auxiliary, self.chance)} {rest}"
            case "pres" | "past" | "simple" | "ing" | "en":  # An adverb may follow, as in <act.pres+never>.
                form = self.chance.choice(["pres", "past"]) if form == "simple" else form
                if extra:
                    return english.with_adverb(text, extra.replace("_", " "), form, pronoun)
                return english.inflected(text, form, pronoun)
            case "er" | "est":
                if text in SHORT_ADJECTIVES:
                    return english.graded(text, form)
                return f"{'more' if form == 'er' else 'most'} {text}"
            case "self":
                return english.REFLEXIVE.get(pronoun) or english.OBJECTIVE.get(pronoun, pronoun) + "self"
            case "poss":
                is_plural = pronoun == "they" and text.endswith("s")
                return english.POSSESSIVE.get(text) or text + ("'" if is_plural else "'s")
            case "who":
                return self.chance.choice(
                    ["who", "who", "that"] if phrase.kind == "person" else ["that", "which"]
                )
            case "unsaid":  # The subject of a question, which the form "ask" puts in its place.
                return ""
        raise ValueError(f"unknown form: {form}")
