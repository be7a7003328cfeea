"""Words with their heads, and how to put them together."""

from dataclasses import dataclass

from treebank import GENERATED, Record, Tree

# No feature bundle is spelt so, which leaves the features of closed classes to the treebanks.
UNSAID = "?"
CLITICS = ("n't", "'s", "'", ",", ".", "?")


@dataclass(eq=False, slots=True)
class Token:
    form: str
    pos: str
    features: str = UNSAID
    head: "Token | None" = None
    relation: str = "root"


@dataclass(slots=True)
class Phrase:
    tokens: list[Token]
    head: Token
    is_plural: bool = False
    is_open: bool = False  # It ends in a clause, to which anything after it could attach as well.


Part = Phrase | tuple[str, Phrase] | None


def word(form: str, pos: str, features: str = UNSAID) -> Phrase:
    token = Token(form, pos, features)
    return Phrase([token], token, features == "Number=Plur")


def joined(*parts: Part) -> Phrase:
    """The one part without a relation is the head."""
    (head,) = (part for part in parts if isinstance(part, Phrase))
    whole = Phrase([], head.head, head.is_plural)
    for part in parts:
        if part is None:
            continue
        own = part if isinstance(part, Phrase) else part[1]
        if isinstance(part, tuple):
            own.head.head, own.head.relation = head.head, part[0]
        whole.tokens += own.tokens
        whole.is_open = own.is_open
    return whole


def opened(phrase: Phrase) -> Phrase:
    phrase.is_open = True
    return phrase


def comma() -> tuple[str, Phrase]:
    return "punct", word(",", "PUNCT")


def marked(text: str, pos: str = "SCONJ") -> tuple[str, Phrase]:
    """A conjunction, of one word or of several."""
    first, *rest = text.split()
    fixed = (
        ("fixed", word(form, {"or": "CCONJ", "not": "PART", "case": "NOUN"}.get(form, "ADP")))
        for form in rest
    )
    return "mark", joined(word(first, "PART" if first == "to" else "ADP" if first == "in" else pos), *fixed)


def with_preposition(preposition: str, phrase: Phrase) -> Phrase:
    return joined(("case", word(preposition, "ADP")), phrase)


def adverb(form: str) -> tuple[str, Phrase]:
    return "advmod", word(form, "PART" if form in ("not", "n't") else "ADV")


def listed(phrases: list[Phrase], conjunction: str, has_last_comma: bool = False) -> Phrase:
    first, *middle, last = phrases
    return joined(
        first,
        *(("conj", joined(comma(), phrase)) for phrase in middle),
        ("conj", joined(comma() if has_last_comma else None, ("cc", word(conjunction, "CCONJ")), last)),
    )


def as_tree(phrase: Phrase) -> Tree:
    text, records = "", []
    for token, following in zip(phrase.tokens, [*phrase.tokens[1:], None], strict=True):
        form, after = token.form, following.form if following else ""
        if after == "n't":
            form = {"can": "ca", "will": "wo"}.get(form, form)
        if form == "a" and after.lower().startswith(("a", "e", "i", "o", "un")):
            form = "an"
        text += " " if text and form not in CLITICS else ""
        form = form if text else form[0].upper() + form[1:]
        head = phrase.tokens.index(token.head) + 1 if token.head else 0
        records.append(Record(form, len(text), token.form, token.pos, token.features, head, token.relation))
        text += form
    return Tree(GENERATED, text, records)
