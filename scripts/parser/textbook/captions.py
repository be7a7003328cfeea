"""Descriptions of pictures: things under way, with long subjects and often no finite verb."""

from .clauses import Clauses
from .phrases import Part, Phrase, adverb, joined, listed, with_preposition, word

PLACES = "in in on on at near into onto over under through along across down up behind by off"


class Captions(Clauses):
    def thing(self, determiners: str = "a a a the the") -> Phrase:
        is_plural = self.sometimes(0.25)
        determiner = self.one_of(determiners)
        parts: list[Part] = [("det", word(determiner, "DET"))]
        if is_plural and determiner == "a":
            parts = [("nummod", word(self.one_of("two three four"), "NUM", "NumType=Card"))]
            parts = parts if self.sometimes(0.5) else []
        parts += [("amod", self.adjective()) for share in (0.35, 0.08) if self.sometimes(share)]
        if self.sometimes(0.18):
            parts.append(("compound", self.noun(False)))
        return joined(*parts, self.noun(is_plural))

    def setting(self) -> tuple[str, Phrase]:
        return "obl", with_preposition(self.one_of(PLACES), self.thing())

    def action(self, slot: str, is_plural: bool = False) -> Phrase:
        frame = self.chance.choices(["", "obj", "@", "+obj"], [5, 6, 1, 0.4])[0]
        verb, detail = self.verb(frame)
        self.inflect(verb.head, slot, is_plural)
        parts: list[Part] = [("compound:prt", word(detail, "ADP"))] if frame == "+obj" else []
        if frame:
            thing = self.thing()
            parts.append(("obl", with_preposition(detail, thing)) if frame == "@" else ("obj", thing))
        parts += [self.setting() for share in (0.4 if frame else 0.8, 0.1) if self.sometimes(share)]
        return joined(verb, *parts)

    def depicted(self, determiners: str = "a a a the") -> Phrase:
        thing = self.thing(determiners)
        if self.sometimes(0.3):
            return joined(thing, ("nmod", with_preposition(self.one_of("in with"), self.thing("a"))))
        return thing

    def be(self, is_plural: bool, pos: str = "AUX") -> Phrase:
        verb = word("be", pos)
        self.inflect(verb.head, "pres", is_plural)
        return verb

    def progressive(self, is_plural: bool) -> Phrase:
        negation = adverb("not") if self.sometimes(0.15) else None
        return joined(("aux", self.be(is_plural)), negation, self.action("ing"))

    def being_done(self) -> Phrase:
        subject = self.depicted()
        verb, _ = self.verb("obj")
        self.inflect(verb.head, "en")
        verb.head.features += "|Voice=Pass"
        return joined(
            ("nsubj:pass", subject),
            ("aux", self.be(subject.is_plural)),
            ("aux:pass", word("being", "AUX")),
            verb,
            self.setting() if self.sometimes(0.3) else None,
            ("obl:agent", with_preposition("by", self.thing())),
        )

    def there_is(self) -> Phrase:
        thing = self.depicted("no no no a")
        doing = self.action("ing")
        doing = listed([doing, self.action("ing")], "and") if self.sometimes(0.2) else doing
        there = ("expl", word("there", "PRON"))
        return joined(there, self.be(thing.is_plural, "VERB"), ("nsubj", joined(thing, ("acl", doing))))

    def caption(self) -> Phrase:
        subject = self.depicted()
        is_plural = subject.is_plural

        def described() -> tuple[str, Phrase]:
            return "nsubj", joined(subject, ("acl", self.action("ing")) if self.sometimes(0.3) else None)

        def both() -> Phrase:
            return listed([self.progressive(is_plural), self.progressive(is_plural)], "and")

        return self.draw(
            (3, lambda: joined(described(), self.progressive(is_plural))),
            (1.5, lambda: joined(described(), both())),
            (4, lambda: joined(described(), self.action("pres", is_plural))),
            (1.5, lambda: joined(subject, ("acl", self.action("ing")))),
            (1.5, self.being_done),
            (2.5, self.there_is),
        )
