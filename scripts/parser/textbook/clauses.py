"""Predicates, their auxiliaries, and the clauses that they make with a subject."""

from dataclasses import dataclass, field

from grammar import english, words
from grammar.lexicon import SHORT_ADJECTIVES

from .noun_phrases import NounPhrases
from .phrases import (
    Part,
    Phrase,
    Token,
    adverb,
    comma,
    joined,
    listed,
    marked,
    opened,
    with_preposition,
    word,
)
from .vocabulary import spelt

MODALS = "can will might might may must should would could"
CHAINS = {
    "": 44,
    "do": 8,
    "modal": 12,
    "have": 14,
    "be": 12,
    "modal have": 4,
    "modal be": 2,
    "have be": 2,
    "modal have be": 2,
}
NEXT_SLOT = {"do": "base", "have": "en", "be": "ing"}
FEATURES = {"base": "VerbForm=Inf", "en": "Tense=Past|VerbForm=Part", "ing": "Tense=Pres|VerbForm=Part"}
FRAMES = {"": 16, "obj": 38, "@": 9, "+": 1.5, "+obj": 1.5, "obj obj": 2, "ADJ": 1, "cop": 15, "passive": 5}
EMBEDDING_FRAMES = {
    "to": 5,
    "obj to": 5,
    "ing": 1.5,
    "ccomp": 5,
    "obj ccomp": 0.7,
    "wh": 3,
    "see": 0.7,
    "from": 0.5,
}


@dataclass
class Predicate:
    phrase: Phrase
    verbs: list[Token] = field(default_factory=list)  # Those that the auxiliaries inflect.
    be: str = ""  # The relation of the "be" that it needs.


class Clauses(NounPhrases):
    def inflect(self, token: Token, slot: str, is_plural: bool = False) -> None:
        token.form = self.vocabulary.inflected(token.form, slot, "they" if is_plural else "it")
        number, tense = "Plur" if is_plural else "Sing", "Past" if slot == "past" else "Pres"
        token.features = FEATURES.get(slot, f"Mood=Ind|Number={number}|Person=3|Tense={tense}|VerbForm=Fin")

    def verb(self, kind: str) -> tuple[Phrase, str]:
        lemma, detail = self.chance.choice(self.vocabulary.verbs[kind])
        return word(lemma, "VERB"), detail

    def nonfinite(self, slot: str, depth: int) -> Phrase:
        predicate = self.predicate(depth, is_verbal=slot == "ing")
        for verb in predicate.verbs:
            self.inflect(verb, slot)
            verb.features = "VerbForm=Ger" if slot == "ing" else verb.features
        be = (predicate.be, word("be", "AUX", FEATURES["base"])) if predicate.be else None
        return opened(joined(be, predicate.phrase))

    def passive(self, depth: int, is_reduced: bool = False) -> Phrase:
        verb, _ = self.verb("obj")
        self.inflect(verb.head, "en")
        verb.head.features += "|Voice=Pass"
        if self.sometimes(0.55):
            return joined(verb, ("obl:agent", with_preposition("by", self.noun_phrase(False, depth))))
        return joined(verb, ("obl", self.place())) if is_reduced or self.sometimes(0.3) else verb

    def comparison(self) -> Phrase:
        short = self.chance.choice(sorted(SHORT_ADJECTIVES))
        long = word(self.lemma(self.vocabulary.adjectives), "ADJ", "Degree=Pos")
        standard = self.noun_phrase(False, 1) if self.sometimes(0.5) else self.name()
        if self.sometimes(0.35):
            times = adverb(self.one_of("twice almost half just")) if self.sometimes(0.15) else None
            quality = word(short, "ADJ", "Degree=Pos") if self.sometimes(0.6) else long
            return joined(times, adverb("as"), quality, ("obl", with_preposition("as", standard)))
        graded = word(english.graded(short, "er"), "ADJ", "Degree=Cmp")
        graded = graded if self.sometimes(0.7) else joined(adverb(self.one_of("more less")), long)
        return joined(
            adverb("much") if self.sometimes(0.08) else None,
            graded,
            ("obl", with_preposition("than", standard)),
        )

    def after_be(self, depth: int) -> Phrase:
        is_plural = self.sometimes(0.35)
        article: list[Part] = [] if is_plural else [("det", word(self.one_of("a a a the"), "DET"))]
        return self.draw(
            (8, self.adjective),
            (5, lambda: self.described(False, depth, article, is_plural)),
            (2, self.place),
            (0.7, lambda: with_preposition("from", self.name())),
            (4, self.comparison),
        )

    def embedding(self, frame: str, depth: int) -> Phrase:
        def that_clause() -> Phrase:
            return opened(joined(marked("that") if self.sometimes(0.65) else None, self.clause(depth)))

        def infinitive() -> Phrase:
            return joined(
                adverb("not") if self.sometimes(0.05) else None, marked("to"), self.nonfinite("base", depth)
            )

        if frame == "wh":
            return joined(
                word(self.chance.choice(spelt(words.QUESTION_VERBS)), "VERB"),
                ("ccomp", self.question_clause(depth)),
            )
        if frame == "see":
            seen = self.nonfinite(self.one_of("base ing"), 0)
            return joined(
                word(self.one_of("see hear watch"), "VERB"), ("obj", self.simple()), ("xcomp", seen)
            )
        if frame == "from":
            action = joined(marked("from"), self.nonfinite("ing", 0))
            return joined(
                word(self.one_of("prevent stop keep"), "VERB"), ("obj", self.simple()), ("advcl", action)
            )
        verb, relation = self.verb(frame)
        person = (relation, self.simple()) if frame.startswith("obj") else None
        if frame.endswith("ccomp"):
            return joined(verb, person, ("ccomp", that_clause()))
        return joined(
            verb, person, ("xcomp", self.nonfinite("ing", depth) if frame == "ing" else infinitive())
        )

    def plain(self, frame: str, depth: int) -> Phrase:
        verb, detail = self.verb(frame)
        thing = self.noun_phrase(False, depth)
        if frame == "@":
            return joined(verb, ("obl", with_preposition(detail, thing)))
        if frame.startswith("+"):
            return joined(
                verb, ("compound:prt", word(detail, "ADP")), ("obj", thing) if frame == "+obj" else None
            )
        if frame == "obj obj":
            return joined(verb, ("iobj", self.name()), ("obj", self.described(False, 0)))
        return joined(
            verb, ("xcomp", self.adjective()) if frame == "ADJ" else (detail, thing) if frame else None
        )

    def adjunct(self, depth: int) -> tuple[str, Phrase]:
        kind = self.one_of("manner manner place place time time without")
        if kind == "without" and depth > 0:
            return "advcl", joined(
                marked(self.one_of("without without before after")), self.nonfinite("ing", 0)
            )
        if kind == "time":
            day = with_preposition("on", word(self.one_of(words.WEEKDAYS), "PROPN", "Number=Sing"))
            year = with_preposition(
                self.one_of("in in before since"), word(str(self.chance.randint(1950, 2030)), "NUM")
            )
            return "obl", self.chance.choice([day, year])
        return ("obl", self.place()) if kind == "place" else adverb(self.chance.choice(spelt(words.MANNERS)))

    def predicate(self, depth: int, is_verbal: bool = False) -> Predicate:
        frames = FRAMES | (EMBEDDING_FRAMES if depth > 0 else {})
        frame = self.chance.choices([*frames], [*frames.values()])[0]
        if frame in ("cop", "passive"):
            if is_verbal:
                return self.predicate(depth, is_verbal)
            return (
                Predicate(self.after_be(depth), be="cop")
                if frame == "cop"
                else Predicate(self.passive(depth), be="aux:pass")
            )
        phrase = self.embedding(frame, depth - 1) if frame in EMBEDDING_FRAMES else self.plain(frame, depth)
        verbs = [phrase.head]
        if not phrase.is_open and self.sometimes(0.15):
            phrase = joined(phrase, self.adjunct(depth))
        if not phrase.is_open and depth > 0 and self.sometimes(0.07):
            second = self.predicate(0, True)
            phrase, verbs = listed([phrase, second.phrase], self.one_of("and or")), verbs + second.verbs
        return Predicate(phrase, verbs)

    def finite(
        self, subject: list[Part], is_plural: bool, predicate: Predicate, is_inverted: bool = False
    ) -> Phrase:
        chain = self.chance.choices([*CHAINS], [*CHAINS.values()])[0].split()
        is_negated = self.sometimes(0.2)
        auxiliaries = [(lemma, "aux") for lemma in chain if not predicate.be or lemma in ("modal", "have")]
        if predicate.be:
            auxiliaries.append(("be", predicate.be))
        elif not auxiliaries and (is_negated or is_inverted):
            auxiliaries.append(("do", "aux"))
        slot = self.one_of("past pres")
        group: list[Part] = []
        for lemma, relation in auxiliaries:
            auxiliary = word(self.one_of(MODALS) if lemma == "modal" else lemma, "AUX", "VerbForm=Fin")
            if lemma != "modal":
                self.inflect(auxiliary.head, slot, is_plural)
            slot = NEXT_SLOT.get(lemma, "base")
            group.append((relation, auxiliary))
            if is_negated and len(group) == 1:
                is_contracted = auxiliary.head.form not in ("may", "might") and (
                    is_inverted or self.sometimes(0.55)
                )
                group.append(adverb("n't" if is_contracted else "not"))
        for verb in predicate.verbs:
            self.inflect(verb, slot, is_plural)
        first = min(len(group), 1 + is_negated)
        if self.sometimes(0.1):
            group.insert(
                first,
                adverb(self.one_of("only only only never always also often really ever hardly sometimes")),
            )
        if predicate.be == "aux:pass":
            subject = [
                ("nsubj:pass", p[1]) if isinstance(p, tuple) and p[0] == "nsubj" else p for p in subject
            ]
        order = [*group[:first], *subject, *group[first:]] if is_inverted else [*subject, *group]
        return joined(*order, predicate.phrase)

    def clause(self, depth: int, is_inverted: bool = False) -> Phrase:
        subject = self.noun_phrase(True, depth)
        return self.finite([("nsubj", subject)], subject.is_plural, self.predicate(depth), is_inverted)

    def gapped(self, pronoun: Phrase | None, depth: int) -> Phrase:
        """A clause whose object is missing: "who Ann saw", "Ann looked at"."""
        subject = self.noun_phrase(True, depth)
        verb, detail = self.verb("@" if self.sometimes(0.25) else "obj")
        is_stranded = detail not in ("obj", "iobj")
        stranded = word(detail, "ADP")
        predicate = Predicate(joined(verb, ("obl", stranded) if is_stranded else None), [verb.head])
        fronted = ("obl" if is_stranded else "obj", pronoun) if pronoun else None
        whole = self.finite([fronted, ("nsubj", subject)], subject.is_plural, predicate)
        if pronoun and is_stranded:
            stranded.head.head, stranded.head.relation = pronoun.head, "case"
        return opened(whole)

    def relative_clause(self, is_plural: bool, depth: int) -> Phrase:
        pronoun = word(self.one_of("who who that that which"), "PRON", "PronType=Rel")
        if self.sometimes(0.62):
            return opened(self.finite([("nsubj", pronoun)], is_plural, self.predicate(depth)))
        return self.gapped(pronoun if self.sometimes(0.85) else None, depth)

    def relative(self, is_plural: bool, depth: int) -> tuple[str, Phrase]:
        if self.sometimes(0.12):
            return "acl", self.passive(0, is_reduced=True) if self.sometimes(0.65) else self.nonfinite(
                "ing", 0
            )
        return "acl:relcl", self.relative_clause(is_plural, depth)

    def question_clause(self, depth: int) -> Phrase:
        pronoun = word(self.one_of("who what"), "PRON", "PronType=Int")
        return opened(
            self.draw(
                (4, lambda: joined(adverb(self.one_of("how why where when")), self.clause(depth))),
                (1, lambda: joined(marked(self.one_of("whether if")), self.clause(depth))),
                (2, lambda: self.finite([("nsubj", pronoun)], False, self.predicate(depth))),
                (1, lambda: self.gapped(pronoun, 0)),
            )
        )

    def with_aside(self, depth: int) -> Phrase:
        pronoun = word(self.one_of("who which"), "PRON", "PronType=Rel")
        aside = joined(comma(), self.finite([("nsubj", pronoun)], False, self.predicate(0)), comma())
        return self.finite(
            [("nsubj", joined(self.name(), ("acl:relcl", aside)))], False, self.predicate(depth)
        )
