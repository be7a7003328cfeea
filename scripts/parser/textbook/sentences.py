"""Whole sentences: clefts, existentials, questions, ellipsis, and clauses joined to each other."""

from .captions import Captions
from .clauses import Predicate
from .contrasts import Contrasts
from .phrases import Part, Phrase, adverb, comma, joined, listed, marked, with_preposition, word

SUBORDINATORS = (
    "if if if if if unless because although when after before since while once in_case whether_or_not"
)
SENTENCE_ADVERBS = (
    "maybe perhaps clearly probably certainly hopefully supposedly obviously fortunately allegedly"
)


class Sentences(Captions, Contrasts):
    def cleft(self, is_inverted: bool) -> Phrase:
        focus = self.simple()
        whole = joined(focus, ("advcl:relcl", self.relative_clause(focus.is_plural, 1)))
        return self.finite([("expl", word("it", "PRON"))], False, Predicate(whole, be="cop"), is_inverted)

    def extraposition(self, is_inverted: bool) -> Phrase:
        quality = word(
            self.one_of("true false possible likely clear odd certain surprising"), "ADJ", "Degree=Pos"
        )
        whole = joined(quality, ("csubj", joined(marked("that"), self.clause(1))))
        return self.finite([("expl", word("it", "PRON"))], False, Predicate(whole, be="cop"), is_inverted)

    def existential(self) -> Phrase:
        is_plural = self.sometimes(0.6)
        amount: Part = ("nummod", self.numeral())
        if not is_plural or self.sometimes(0.3):
            amount = ("det", word(self.one_of("no some" if is_plural else "a a no"), "DET"))
        thing = self.described(False, 0, [amount], is_plural)
        thing = (
            joined(thing, self.relative(is_plural, 1))
            if not thing.is_open and self.sometimes(0.75)
            else thing
        )
        verb = word("be", "VERB")
        self.inflect(verb.head, self.one_of("pres pres past"), is_plural)
        negation = adverb(self.one_of("not n't")) if self.sometimes(0.2) else None
        return joined(("expl", word("there", "PRON")), verb, negation, ("nsubj", thing))

    def past_habit(self) -> Phrase:
        is_negated = self.sometimes(0.3)
        past = "Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin"
        return joined(
            ("nsubj", self.simple()),
            *([("aux", word("did", "AUX", past)), adverb("n't")] if is_negated else []),
            word(self.one_of("use used") if is_negated else "used", "VERB"),
            ("xcomp", joined(marked("to"), self.nonfinite("base", 0))),
        )

    def more_than(self) -> Phrase:
        verb, _ = self.verb("obj")
        amount = word(self.one_of("more more fewer"), "ADJ", "Degree=Cmp")
        standard = with_preposition("than", self.name())
        relation = "obl"
        if self.sometimes(0.3):
            standard, relation = joined(marked("than"), ("nsubj", self.name()), word("did", "AUX")), "advcl"
        things = joined(("amod", amount), self.noun(True), (relation, standard))
        standard.head.head = amount.head
        return self.finite(
            [("nsubj", self.name())], False, Predicate(joined(verb, ("obj", things)), [verb.head])
        )

    def statement(self, depth: int, is_inverted: bool = False) -> Phrase:
        return self.draw(
            (80, lambda: self.clause(depth, is_inverted)),
            (7, lambda: self.cleft(is_inverted)),
            (1.5, lambda: self.extraposition(is_inverted)),
            (6 * (not is_inverted), self.existential),
            (9 * (not is_inverted), self.contrast),
            (1 * (not is_inverted), self.past_habit),
            (1 * (not is_inverted), self.more_than),
            (1 * (not is_inverted), lambda: self.with_aside(depth)),
        )

    def short_statement(self) -> Phrase:
        if self.sometimes(0.25):
            pronoun = word(self.one_of("it he she that"), "PRON")
            copula = word(
                self.one_of("is 's"), "AUX", "Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin"
            )
            return joined(("nsubj", pronoun), ("cop", copula), self.adjective())
        return self.clause(0)

    def subordination(self) -> Phrase:
        marker = self.one_of(SUBORDINATORS)
        lower = joined(
            adverb(marker) if marker == "when" else marked(marker), self.statement(self.chance.randint(0, 2))
        )
        if self.sometimes(0.25):
            return joined(self.clause(0), ("advcl", lower))
        then = adverb("then") if marker == "if" and self.sometimes(0.25) else None
        has_comma = self.sometimes(0.5 if then else 0.9)
        return joined(("advcl", joined(lower, comma() if has_comma else None)), then, self.short_statement())

    def ellipsis(self) -> Phrase:
        auxiliary = word(self.one_of("did did does has is will can"), "AUX")
        subject = ("nsubj", self.simple())
        return self.draw(
            (2, lambda: joined(adverb(self.one_of("so so neither")), auxiliary, subject)),
            (2, lambda: joined(subject, auxiliary, adverb("too"))),
            (2, lambda: joined(subject, auxiliary, adverb(self.one_of("not n't")))),
            (1, lambda: joined(subject, auxiliary, ("obl", self.place()))),
        )

    def gapping(self) -> Phrase:
        verb, _ = self.verb("obj")
        first = self.finite(
            [("nsubj", self.name())], False, Predicate(joined(verb, ("obj", self.simple())), [verb.head])
        )
        remnant = self.place() if self.sometimes(0.4) else self.described(False, 0)
        return listed([first, joined(self.name(), ("orphan", remnant))], "and", True)

    def named_clause(self) -> Phrase:
        predicate = self.predicate(0)
        if self.sometimes(0.6):
            verb, relation = self.verb("obj")
            predicate = Predicate(joined(verb, (relation, self.name())), [verb.head])
        return self.finite([("nsubj", self.name())], False, predicate)

    def clause_list(self) -> Phrase:
        clauses = [self.named_clause() for _ in range(self.chance.choice([2, 3, 3, 4, 6]))]
        if self.sometimes(0.5):
            return joined(clauses[0], *(("parataxis", joined(comma(), clause)) for clause in clauses[1:]))
        return listed([*clauses, self.subordination() if self.sometimes(0.3) else self.named_clause()], "and")

    def sentence(self) -> Phrase:
        if self.sometimes(0.1):
            return joined(self.statement(2, True), ("punct", word("?", "PUNCT")))
        conjunction = self.one_of("and and or or but")
        whole = self.draw(
            (58, lambda: self.statement(self.chance.choice([1, 2, 2, 3]))),
            (16, self.caption),
            (18, self.subordination),
            (7, lambda: listed([self.clause(0), self.clause(0)], conjunction, self.sometimes(0.7))),
            (5, self.clause_list),
            (2, lambda: joined(adverb(self.one_of(SENTENCE_ADVERBS)), self.clause(1))),
            (1.5, self.ellipsis),
            (
                1.5,
                lambda: listed(
                    [self.clause(0), self.ellipsis()], self.one_of("and but"), self.sometimes(0.5)
                ),
            ),
            (0.7, self.gapping),
        )
        return joined(whole, ("punct", word(".", "PUNCT")))
