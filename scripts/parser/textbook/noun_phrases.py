"""Noun phrases, apart from the clauses within them."""

import random
from abc import ABC, abstractmethod
from collections.abc import Callable

from grammar import english, words
from grammar.lexicon import nonsense, number

from .phrases import Part, Phrase, adverb, joined, listed, opened, with_preposition, word
from .vocabulary import Vocabulary, spelt

SINGULAR = "a a a a the the the every every each some no this that any another"
PLURAL = "the the the all all some no no both these those any"
PREPOSITIONS = "with with in near behind by on from at without beside"
INDEFINITES = "someone everyone nobody anyone somebody everybody something nothing everything anything"


class NounPhrases(ABC):
    def __init__(self, chance: random.Random, vocabulary: Vocabulary) -> None:
        self.chance, self.vocabulary = chance, vocabulary

    @abstractmethod
    def relative(self, is_plural: bool, depth: int) -> tuple[str, Phrase]: ...

    def one_of(self, choices: str) -> str:
        return self.chance.choice(choices.split()).replace("_", " ")

    def sometimes(self, share: float) -> bool:
        return self.chance.random() < share

    def draw(self, *options: tuple[float, Callable[[], Phrase]]) -> Phrase:
        return self.chance.choices(options, [weight for weight, _ in options])[0][1]()

    def lemma(self, tables: list[list[str]]) -> str:
        return self.chance.choice(self.chance.choice([table for table in tables if table]))

    def noun(self, is_plural: bool) -> Phrase:
        lemma = nonsense(self.chance) if self.sometimes(0.01) else self.lemma(self.vocabulary.nouns)
        form = english.plural(lemma) if is_plural else lemma
        return word(form, "NOUN", "Number=Plur" if is_plural else "Number=Sing")

    def adjective(self) -> Phrase:
        bare = word(self.lemma(self.vocabulary.adjectives), "ADJ", "Degree=Pos")
        return self.draw(
            (12, lambda: bare),
            (1, lambda: joined(adverb(self.one_of("very really quite rather")), bare)),
            (1, lambda: listed([bare, self.adjective()], self.one_of("and or"))),
        )

    def name(self) -> Phrase:
        def proper(form: str) -> Phrase:
            return word(form, "PROPN", "Number=Sing")

        if self.sometimes(0.25):
            *first, last = self.chance.choice(self.vocabulary.places).split("_")
            return joined(*(("compound", proper(form)) for form in first), proper(last))
        first_name = (
            nonsense(self.chance).title() if self.sometimes(0.03) else self.lemma(self.vocabulary.people)
        )
        surname = ("flat", proper(self.one_of(words.SURNAMES))) if self.sometimes(0.08) else None
        return joined(proper(first_name), surname)

    def numeral(self) -> Phrase:
        bare = word(number(self.chance, "", 20).text, "NUM", "NumType=Card")

        def bound(form: str) -> Phrase:
            return word(form, "ADJ", "Degree=Sup" if form in ("least", "most") else "Degree=Cmp")

        than = joined(bound(self.one_of("more more fewer less")), ("fixed", word("than", "ADP")))
        return self.draw(
            (4, lambda: bare),
            (3, lambda: joined(("nmod", with_preposition("at", bound(self.one_of("least most")))), bare)),
            (2, lambda: joined(("advmod", than), bare)),
            (2, lambda: joined(adverb(self.one_of("exactly exactly only just about almost")), bare)),
            (0.3, lambda: listed([bare, bound(self.one_of("more fewer"))], "or")),
        )

    def determiners(self, is_plural: bool) -> list[Part]:
        def det(choices: str) -> Phrase:
            return word(self.one_of(choices), "DET")

        def amount(choices: str) -> tuple[str, Phrase]:
            form = self.one_of(choices)
            return "amod", word(form, "ADJ", "Degree=Sup" if form == "most" else "Degree=Pos")

        def possessor() -> Phrase:
            owner = (
                self.name() if self.sometimes(0.6) else joined(("det", det("the a that")), self.noun(False))
            )
            return joined(owner, ("case", word("'s", "PART", "")))

        def plain_numeral() -> Phrase:
            return word(number(self.chance, "", 12).text, "NUM", "NumType=Card")

        universal = "all" if is_plural else "every"
        options: list[tuple[float, Callable[[], list[Part]]]] = [
            (12 if is_plural else 30, lambda: [("det", det(PLURAL if is_plural else SINGULAR))]),
            (2, lambda: [("nmod:poss", possessor())]),
            (1.5, lambda: [("nmod:poss", word(self.one_of("his her their its my"), "PRON"))]),
            (0.7, lambda: [("det", joined(adverb(self.one_of("not not almost nearly")), det(universal)))]),
            (0.2, lambda: [("det", joined(adverb("almost"), det("no")))]),
        ]
        if is_plural:
            options += [
                (3, list),
                (5, lambda: [amount("most most many few several")]),
                (0.7, lambda: [("det", det("a")), amount("few")]),
                (0.7, lambda: [("det:predet", det("all")), ("det", det("the"))]),
                (5, lambda: [("nummod", self.numeral())]),
                (1.5, lambda: [("det", det("the all")), ("nummod", plain_numeral())]),
            ]
        else:
            one = joined(adverb(self.one_of("exactly only just")), word("one", "NUM", "NumType=Card"))
            options.append((0.7, lambda: [("nummod", one)]))
        return self.chance.choices(options, [weight for weight, _ in options])[0][1]()

    def described(
        self,
        is_subject: bool,
        depth: int,
        determiners: list[Part] | None = None,
        is_plural: bool | None = None,
    ) -> Phrase:
        is_plural = self.sometimes(0.45) if is_plural is None else is_plural
        parts = self.determiners(is_plural) if determiners is None else determiners
        parts += [("amod", self.adjective()) for share in (0.22, 0.03) if self.sometimes(share)]
        if self.sometimes(0.04):
            parts.append(("compound", word(self.one_of(words.MATERIALS), "NOUN", "Number=Sing")))
        parts.append(self.noun(is_plural))
        if depth > 0 and self.sometimes(0.36 if is_subject else 0.12):
            return opened(joined(*parts, self.relative(is_plural, depth - 1)))
        if self.sometimes(0.12 if is_subject else 0.05):
            return opened(joined(*parts, ("nmod", self.attribute(is_subject))))
        return joined(*parts)

    def attribute(self, is_subject: bool) -> Phrase:
        """After an object only "of" is sure to belong to the noun."""
        preposition = self.one_of(PREPOSITIONS) if is_subject and self.sometimes(0.8) else "of"
        if preposition == "with" and self.sometimes(0.5):
            mass = word(self.one_of(words.MASS_NOUNS), "NOUN", "Number=Sing")
            return with_preposition(preposition, joined(("amod", self.adjective()), mass))
        return with_preposition(preposition, self.simple())

    def simple(self) -> Phrase:
        return self.name() if self.sometimes(0.3) else self.described(False, 0)

    def partitive(self, is_subject: bool, depth: int) -> Phrase:
        whole = self.described(is_subject, depth, [("det", word(self.one_of("the the these"), "DET"))], True)
        part = self.draw(
            (2, self.numeral),
            (2, lambda: word(self.one_of("some all each both neither any"), "DET")),
            (2, lambda: word(self.one_of("most many few several"), "ADJ")),
            (1, lambda: word("none", "PRON")),
            (1, lambda: word("half", "NOUN")),
            (1, lambda: joined(("det", word("a", "DET")), word("lot", "NOUN", "Number=Sing"))),
        )
        part.is_plural = part.head.form not in ("each", "neither")
        return joined(part, ("nmod", with_preposition("of", whole)))

    def indefinite(self, depth: int) -> Phrase:
        bare = word(self.one_of(INDEFINITES), "PRON")
        if self.sometimes(0.15):
            bare = joined(("det", word("no", "DET")), word("one", "PRON"))
        if depth > 0 and self.sometimes(0.2):
            return opened(joined(bare, self.relative(False, depth - 1)))
        if self.sometimes(0.06):
            return joined(bare, ("nmod", with_preposition(self.one_of("but except"), self.name())))
        return bare

    def pronoun(self, is_subject: bool) -> Phrase:
        pronoun = word(
            self.one_of("he she they it" if is_subject else "him her them it himself herself"), "PRON"
        )
        pronoun.is_plural = pronoun.head.form == "they"
        return pronoun

    def coordination(self) -> Phrase:
        conjunction = self.one_of("and and and or")
        if self.sometimes(0.35):
            count = self.chance.choice([3, 3, 3, 4, 5, 8, 14])
            whole = listed([self.name() for _ in range(count)], conjunction, self.sometimes(0.15))
        elif self.sometimes(0.2):
            first, conjunction = self.one_of("both_and either_or neither_nor").split()
            whole = listed(
                [joined(("cc:preconj", word(first, "CCONJ")), self.name()), self.name()], conjunction
            )
        else:
            first_one = self.simple()
            whole = listed([self.name() if first_one.is_open else first_one, self.simple()], conjunction)
        whole.is_plural = whole.is_plural or conjunction == "and"
        return whole

    def noun_phrase(self, is_subject: bool, depth: int) -> Phrase:
        return self.draw(
            (50, lambda: self.described(is_subject, depth)),
            (26, self.name),
            (5, lambda: self.pronoun(is_subject)),
            (6, lambda: self.indefinite(depth)),
            (4, lambda: self.partitive(is_subject, depth)),
            (7 * (depth > 0), self.coordination),
            (1.5, lambda: joined(adverb(self.one_of("only only even")), self.name())),
            (1.5 * (not is_subject), lambda: word(self.one_of(words.MASS_NOUNS), "NOUN", "Number=Sing")),
        )

    def place(self) -> Phrase:
        noun = word(self.chance.choice(spelt(words.NOUNS["place"])), "NOUN", "Number=Sing")
        return with_preposition(self.one_of("in in at near"), joined(("det", word("the", "DET")), noun))
