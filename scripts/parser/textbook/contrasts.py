"""Negation below the clause, and phrases of time and amount."""

from grammar import words
from grammar.lexicon import number

from .clauses import Clauses, Predicate
from .phrases import Part, Phrase, adverb, comma, joined, listed, with_preposition, word

UNITS = "minutes hours days weeks months years"


class Contrasts(Clauses):
    def count(self) -> Phrase:
        return word(number(self.chance, "", 40).text, "NUM", "NumType=Card")

    def contrasted(self, first: Phrase, second: Phrase) -> Phrase:
        """As in "not tea but coffee" and "tea but not coffee"."""
        if self.sometimes(0.5):
            second = joined(adverb("not"), second)
        else:
            is_additive = self.sometimes(0.25)
            first = joined(adverb("not"), adverb("only") if is_additive else None, first)
            second = joined(adverb("also") if is_additive else None, second)
        return listed([first, second], "but", self.sometimes(0.3))

    def span_of_time(self) -> Phrase:
        unit = word(self.one_of(UNITS), "NOUN", "Number=Plur")
        return joined(("nummod", self.count() if self.sometimes(0.7) else self.numeral()), unit)

    def when(self) -> tuple[str, Phrase]:
        def noun(choices: str) -> Phrase:
            return word(self.one_of(choices), "NOUN", "Number=Sing")

        def day() -> Phrase:
            return with_preposition("on", word(self.one_of(words.WEEKDAYS), "PROPN", "Number=Sing"))

        kind = self.one_of("day day every ago for times twice contrast")
        if kind == "ago":
            return "advmod", joined(("obl:unmarked", self.span_of_time()), word("ago", "ADV"))
        if kind == "twice":
            return adverb(self.one_of("twice once"))
        if kind in ("for", "contrast"):
            lasting = with_preposition("for", self.span_of_time())
            return "obl", lasting if kind == "for" else self.contrasted(day(), day())
        if kind == "times":
            return "obl:unmarked", joined(("nummod", self.numeral()), word("times", "NOUN", "Number=Plur"))
        part = noun("morning evening afternoon night")
        if kind == "every":
            return "obl:unmarked", joined(("det", word(self.one_of("every this"), "DET")), part)
        near = noun("today tomorrow yesterday")
        return "obl:unmarked", joined(("compound", near), part) if self.sometimes(0.3) else near

    def action_of(self, *parts: Part) -> Predicate:
        verb, _ = self.verb("obj" if any(isinstance(p, tuple) and p[0] == "obj" for p in parts) else "")
        return Predicate(joined(verb, *parts), [verb.head])

    def neither_nor(self) -> Predicate:
        first, second = self.predicate(0, True), self.predicate(0, True)
        opening, conjunction = self.one_of("neither_nor neither_nor either_or both_and").split()
        opened = joined(("cc:preconj", word(opening, "CCONJ")), first.phrase)
        return Predicate(listed([opened, second.phrase], conjunction), first.verbs + second.verbs)

    def contrast(self) -> Phrase:
        def said(predicate: Predicate, subject: Phrase | None = None) -> Phrase:
            subject = subject or self.simple()
            return self.finite([("nsubj", subject)], subject.is_plural, predicate)

        def focused() -> Phrase:
            return joined(adverb("not"), adverb(self.one_of("even only")), self.simple())

        def ranged() -> Phrase:
            bounds = listed([with_preposition("between", self.count()), self.count()], "and")
            return joined(("nummod", bounds), self.noun(True))

        def alternatives() -> tuple[str, Phrase]:
            return "obj", self.contrasted(self.simple(), self.simple())

        def aged() -> Predicate:
            years = joined(("nummod", self.count()), word("years", "NOUN", "Number=Plur"))
            return Predicate(joined(("obl:unmarked", years), word("old", "ADJ", "Degree=Pos")), be="cop")

        return self.draw(
            (3, lambda: said(self.action_of(alternatives()))),
            (1, lambda: said(self.predicate(0), self.contrasted(self.name(), self.name()))),
            (1, lambda: said(self.predicate(0), focused())),
            (1, lambda: said(self.predicate(0), ranged())),
            (2, lambda: said(self.neither_nor())),
            (0.5, lambda: said(aged())),
            (
                5,
                lambda: said(
                    self.action_of(("obj", self.simple()) if self.sometimes(0.5) else None, self.when())
                ),
            ),
            (1, lambda: joined(self.when(), comma() if self.sometimes(0.5) else None, self.clause(0))),
        )
