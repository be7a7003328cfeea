"""Model-written templates for the constructions of a semantics class, which captions and news lack.

Graphs are drafted without variables: "(s=dog)" marks a node that a bare "s" refers to again.
"""

import itertools
import random
import re
from dataclasses import dataclass, replace

import classroom_words as lexicon
from classroom_words import Verb, plural, with_s

NOT = ":polarity -"


@dataclass(frozen=True)
class Phrase:
    text: str
    graph: str
    is_plural: bool = False
    negates_verb: bool = False

    def extended(self, branch: str) -> "Phrase":
        return replace(self, graph=f"{self.graph[:-1]} {branch})")

    def marked(self, variable: str) -> "Phrase":
        return replace(self, graph=f"({variable}={self.graph[1:]}")


@dataclass(frozen=True)
class Predicate:
    verb: Verb
    rest: str = ""
    branches: str = ""

    def bare(self) -> str:
        return self.verb.base + self.rest

    def graph(self, subject: str) -> str:
        return f"({self.verb.concept} {self.verb.subject_role} {subject} {self.branches})"


def joined(concept: str, text: str, first: Phrase, second: Phrase) -> Phrase:
    return Phrase(text, f"({concept} :op1 {first.graph} :op2 {second.graph})", concept == "and")


def quality(concept: str) -> str:
    return f":ARG1-of ({concept})" if concept[-1].isdigit() else f":mod ({concept})"


def indefinite(noun: str) -> str:
    return ("an " if noun[0] in "aeiou" and not noun.startswith("uni") else "a ") + noun


class Writer:
    def __init__(self, seed: int) -> None:
        self.chance = random.Random(seed)

    def sometimes(self, share: float) -> bool:
        return self.chance.random() < share

    def noun(self, is_plural: bool, is_thing: bool = False) -> Phrase:
        noun = self.chance.choice(
            lexicon.THINGS if is_thing else [*lexicon.BEINGS, *lexicon.DOERS, "student"]
        )
        graph = f"(person :ARG0-of ({lexicon.DOERS[noun]}))" if noun in lexicon.DOERS else f"({noun})"
        phrase = Phrase(plural(noun) if is_plural else noun, graph, is_plural)
        if self.sometimes(0.15):
            word = self.chance.choice(["small", "big", "old", "heavy"] if is_thing else [*lexicon.ADJECTIVES])
            return replace(phrase, text=f"{word} {phrase.text}").extended(
                quality(lexicon.ADJECTIVES[word][0])
            )
        return phrase

    def definite(self, is_thing: bool = False) -> Phrase:
        if not is_thing and self.sometimes(0.4):
            name = self.chance.choice(lexicon.NAMES)
            return Phrase(name, f'(person :name (name :op1 "{name}"))')
        noun = self.noun(self.sometimes(0.2), is_thing)
        is_indefinite = not noun.is_plural and self.sometimes(0.35)
        return replace(noun, text=indefinite(noun.text) if is_indefinite else f"the {noun.text}")

    def quantified(self, is_thing: bool = False, may_be_negative: bool = False) -> Phrase:
        kind = self.chance.choice(
            ["one", "one", "many", "many", "number"] + ["no", "no", "not"] * may_be_negative
        )
        is_plural = kind in ("many", "number") or (kind != "one" and self.sometimes(0.4))
        noun = self.noun(is_plural, is_thing)
        if not is_thing and self.sometimes(0.15):
            action = self.predicate(is_plain=True)
            relative = f"{action.verb.subject_role}-of ({action.verb.concept} {action.branches})"
            text = f"{noun.text} {self.chance.choice(['who', 'that'])} {self.tensed(action, is_plural)}"
            noun = replace(noun, text=text).extended(relative)
        if kind == "no":
            return replace(noun, text=f"no {noun.text}", negates_verb=True)
        if kind == "not":
            word, branch = (
                ("not all", f":mod (all {NOT})") if is_plural else ("not every", f":mod (every {NOT})")
            )
        elif kind == "number":
            word, number = self.chance.choice([*lexicon.NUMBERS.items()])
            branch = f":quant {number}"
            if self.sometimes(0.6):
                bound = self.chance.choice(lexicon.BOUNDS)
                concept = bound.replace(" ", "-").removesuffix("ly")
                word, branch = f"{bound} {word}", f":quant ({concept} :op1 {number})"
        else:
            quantifiers = lexicon.PLURAL_QUANTIFIERS if is_plural else lexicon.SINGULAR_QUANTIFIERS
            word, branch = self.chance.choice([*quantifiers.items()])
        return replace(noun, text=f"{word} {noun.text}").extended(branch)

    def participant(self, is_thing: bool = False) -> Phrase:
        return self.quantified(is_thing) if self.sometimes(0.2) else self.definite(is_thing)

    def predicate(self, is_plain: bool = False) -> Predicate:
        if self.sometimes(0.5):
            verb, place = self.chance.choice(lexicon.INTRANSITIVES), self.chance.choice(lexicon.PLACES)
            if not is_plain and self.sometimes(0.2):
                return Predicate(verb, f" in the {place}", f":location ({place})")
            return Predicate(verb)
        is_thing = self.sometimes(0.5)
        verb = self.chance.choice(lexicon.VERBS_OF_THINGS if is_thing else lexicon.VERBS_OF_BEINGS)
        target = self.definite(is_thing) if is_plain else self.participant(is_thing)
        return Predicate(verb, f" {target.text}", f"{verb.object_role} {target.graph}")

    def tensed(self, action: Predicate, is_plural: bool) -> str:
        present = action.verb.base if is_plural else with_s(action.verb.base)
        return self.chance.choice([present, action.verb.past]) + action.rest

    def clause(self, subject: Phrase, action: Predicate) -> Phrase:
        graph = action.graph(subject.graph)
        if subject.negates_verb:
            return Phrase(f"{subject.text} {self.tensed(action, subject.is_plural)}", graph).extended(NOT)
        if self.sometimes(0.15):
            do = self.chance.choice(["did", "do" if subject.is_plural else "does"])
            negation = self.chance.choice([" not", " not", "n't"])
            return Phrase(f"{subject.text} {do}{negation} {action.bare()}", graph).extended(NOT)
        return Phrase(f"{subject.text} {self.tensed(action, subject.is_plural)}", graph)

    def simple(self) -> Phrase:
        return self.clause(self.participant(), self.predicate(is_plain=True))

    def quantification(self) -> Phrase:
        return self.clause(self.quantified(may_be_negative=True), self.predicate())

    def quantified_object(self) -> Phrase:
        verb, target = (
            self.chance.choice(lexicon.VERBS_OF_THINGS),
            self.quantified(True, may_be_negative=True),
        )
        subject = replace(self.participant(), negates_verb=target.negates_verb)
        return self.clause(subject, Predicate(verb, f" {target.text}", f"{verb.object_role} {target.graph}"))

    def pronoun(self) -> Phrase:
        word = self.chance.choice(["everyone", "everybody", "someone", "somebody"])
        return self.clause(Phrase(word, f"({word})"), self.predicate())

    def copula(self) -> Phrase:
        subject = self.quantified(may_be_negative=True) if self.sometimes(0.7) else self.definite()
        if self.sometimes(0.5):
            text = self.chance.choice([*lexicon.ADJECTIVES])
            concept = lexicon.ADJECTIVES[text][0]
            said = Phrase(
                text, f"({concept} {':ARG1' if concept[-1].isdigit() else ':domain'} {subject.graph})"
            )
        else:
            noun = self.noun(subject.is_plural)
            said = replace(noun, text=noun.text if noun.is_plural else indefinite(noun.text))
            said = said.extended(f":domain {subject.graph}")
        has_not = not subject.negates_verb and self.sometimes(0.2)
        text = f"{subject.text} {'are' if subject.is_plural else 'is'}{' not' * has_not} {said.text}"
        return Phrase(text, (said.extended(NOT) if has_not or subject.negates_verb else said).graph)

    def conditional(self) -> Phrase:
        condition, result = self.simple(), self.modal() if self.sometimes(0.3) else self.simple()
        form = self.chance.choice(
            ["if {0}, {1}", "if {0}, then {1}", "if {0} then {1}", "{1} if {0}", "{1} unless {0}"]
        )
        if "unless" in form:
            if NOT in condition.graph:
                return self.conditional()
            condition = condition.extended(NOT)
        return Phrase(
            form.format(condition.text, result.text), result.extended(f":condition {condition.graph}").graph
        )

    def conditional_with_pronoun(self) -> Phrase:
        subject = self.definite().marked("s")
        if not subject.text.islower() or {"man", "woman", "boy", "girl", "king", "queen"} & {
            *subject.text.split()
        }:
            return self.conditional()  # The lists do not say which pronoun these take.
        word = "they" if subject.is_plural else self.chance.choice(["he", "she"])
        condition = self.clause(subject, self.predicate(is_plain=True))
        result = self.clause(Phrase(word, "s", subject.is_plural), self.predicate(is_plain=True))
        return Phrase(
            f"if {condition.text}, {result.text}", result.extended(f":condition {condition.graph}").graph
        )

    def coordination(self) -> Phrase:
        word = self.chance.choice(["or", "or", "or", "and"])
        either = "either " if word == "or" and self.sometimes(0.3) else ""
        kind = self.chance.choice(["clauses", "subjects", "objects", "verbs", "neither"])
        if kind == "verbs":
            subject, one, other = self.participant().marked("s"), self.predicate(True), self.predicate(True)
            text = f"{subject.text} {either}{one.verb.past}{one.rest} {word} {other.verb.past}{other.rest}"
            return joined(word, text, Phrase("", one.graph(subject.graph)), Phrase("", other.graph("s")))
        first, second = (
            self.simple() if kind == "clauses" else self.definite(kind == "objects") for _ in range(2)
        )
        if kind == "neither":
            neither = joined("or", f"neither {first.text} nor {second.text}", first, second)
            return self.clause(
                replace(neither, is_plural=second.is_plural, negates_verb=True), self.predicate()
            )
        both = joined(word, f"{either}{first.text} {word} {second.text}", first, second)
        if kind == "subjects":
            return self.clause(replace(both, is_plural=both.is_plural or second.is_plural), self.predicate())
        if kind == "objects":
            verb = self.chance.choice(lexicon.VERBS_OF_THINGS)
            return self.clause(self.participant(), Predicate(verb, f" {both.text}", f":ARG1 {both.graph}"))
        return both

    def modal(self) -> Phrase:
        subject, action = self.participant(), self.predicate(is_plain=True)
        word = self.chance.choice([*lexicon.MODALS, *lexicon.MODALS_OVER_NEGATION])
        event = Phrase(f"{subject.text} {word} {action.bare()}", action.graph(subject.graph))
        if word in lexicon.MODALS_OVER_NEGATION:
            word, event = lexicon.MODALS_OVER_NEGATION[word], event.extended(NOT)
        return replace(event, graph=lexicon.MODALS[word].format(event.graph))

    def modal_of_clause(self) -> Phrase:
        opening, graph = self.chance.choice([*lexicon.MODAL_OPENINGS.items()])
        event = self.simple()
        return Phrase(f"{opening} {event.text}", graph.format(event.graph))

    def attitude(self) -> Phrase:
        verb = self.chance.choice(lexicon.VERBS_OF_CLAUSES)
        content = self.chance.choice([self.simple, self.simple, self.simple, self.copula, self.modal])()
        that = " that" if self.sometimes(0.8) else ""
        return self.clause(
            self.participant(), Predicate(verb, f"{that} {content.text}", f":ARG1 {content.graph}")
        )

    def control(self) -> Phrase:
        subject, action = self.participant(), self.predicate(is_plain=True)
        if self.sometimes(0.3):
            verb, other = self.chance.choice(lexicon.VERBS_OF_INFLUENCE), self.definite().marked("s")
            branches = f":ARG1 {other.graph} :ARG2 {action.graph('s')}"
            return self.clause(subject, Predicate(verb, f" {other.text} to {action.bare()}", branches))
        verb = self.chance.choice(lexicon.VERBS_OF_INFINITIVES)
        branches = f"{verb.object_role} {action.graph('s')}"
        return self.clause(subject.marked("s"), Predicate(verb, f" to {action.bare()}", branches))

    def comparison(self) -> Phrase:
        word, (concept, comparative, superlative) = self.chance.choice([*lexicon.ADJECTIVES.items()])
        subject, other = self.participant(), self.participant()
        forms = [
            *[(f"{comparative} than {other.text}", f":ARG3 (more) :ARG4 {other.graph}")] * 4,
            (f"less {word} than {other.text}", f":ARG3 (less) :ARG4 {other.graph}"),
            (f"as {word} as {other.text}", f":ARG3 (equal) :ARG4 {other.graph}"),
            (f"the {superlative}", ":ARG3 (most)"),
            (f"too {word}", ":ARG3 (too)"),
        ]
        text, degree = self.chance.choice(forms)
        has_not = self.sometimes(0.15)
        return Phrase(
            f"{subject.text} {'are' if subject.is_plural else 'is'}{' not' * has_not} {text}",
            f"(have-degree-91 :ARG1 {subject.graph} :ARG2 ({concept}) {degree} {NOT * has_not})",
        )

    def sentence(self) -> Phrase:
        weights = {
            self.quantification: 8,
            self.quantified_object: 2,
            self.pronoun: 1,
            self.copula: 4,
            self.conditional: 3,
            self.conditional_with_pronoun: 2,
            self.coordination: 4,
            self.modal: 4,
            self.modal_of_clause: 1,
            self.attitude: 4,
            self.control: 3,
            self.comparison: 4,
        }
        return self.chance.choices([*weights], [*weights.values()])[0]()


def with_variables(draft: str) -> str:
    numbers = itertools.count(1)
    return re.sub(r"\((?:(\w)=)?", lambda node: f"({node[1] or f'x{next(numbers)}'} / ", draft)


def classroom_examples(count: int, seed: int) -> list[tuple[str, str]]:
    """Sentences, each with its graph in PENMAN."""
    writer = Writer(seed)
    phrases = [writer.sentence() for _ in range(count)]
    return [(f"{p.text[0].upper()}{p.text[1:]}.", with_variables(p.graph)) for p in phrases]
