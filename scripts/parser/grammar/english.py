"""Inflection, agreement and spelling. A subject is described by its pronoun, a predicate by its bare form."""

import random
import re

from . import words

PAST = {f[0]: (f[1], f[-1]) for f in (entry.split("/") for entry in words.IRREGULAR_VERBS.split())}
PLURALS = {f[0]: f[1] for f in (entry.split("/") for entry in words.IRREGULAR_PLURALS.split())}
DOUBLING = frozenset(words.DOUBLING_VERBS.split())
STATIVE = frozenset(words.STATIVES.split())
OBJECTIVE = {"I": "me", "he": "him", "she": "her", "we": "us", "they": "them"}
POSSESSIVE = {"I": "my", "you": "your", "he": "his", "she": "her", "it": "its", "we": "our", "they": "their"}
REFLEXIVE = {"I": "myself", "you": "yourself", "we": "ourselves", "they": "themselves"}
CONTRACTED = {"will": "won't", "am": "am not"}


def with_s(word: str) -> str:
    if word.endswith(("s", "sh", "ch", "x", "z")) or word in ("go", "do"):
        return word + "es"
    return re.sub(r"(?<=[^aeiou])y$", "ie", word) + "s"


def plural(noun: str) -> str:
    return PLURALS.get(noun) or with_s(noun)


def suffixed(word: str, suffix: str) -> str:
    if word in DOUBLING or re.fullmatch(r"[^aeiou]*[aeiou][^aeiouwxy]", word):
        return word + word[-1] + suffix
    if suffix != "ing":
        return re.sub(r"(?<=[^aeiou])y$", "i", word).removesuffix("e") + suffix
    if word.endswith("ie"):
        return word[:-2] + "ying"
    return (word if word.endswith("ee") or word == "be" else word.removesuffix("e")) + suffix


def graded(adjective: str, suffix: str) -> str:
    irregular = {"good": ("better", "best"), "bad": ("worse", "worst")}.get(adjective)
    return irregular[suffix == "est"] if irregular else suffixed(adjective, suffix)


def inflected(predicate: str, form: str, subject: str) -> str:
    verb, space, rest = predicate.partition(" ")
    is_third = subject in ("he", "she", "it")
    if form == "ing":
        verb = suffixed(verb, "ing")
    elif form == "pres" and verb == "be":
        verb = "am" if subject == "I" else "is" if is_third else "are"
    elif form == "pres":
        verb = verb if not is_third else "has" if verb == "have" else with_s(verb)
    elif form == "past" and verb == "be":
        verb = "was" if is_third or subject == "I" else "were"
    else:
        verb = PAST[verb][form == "en"] if verb in PAST else suffixed(verb, "ed")
    return verb + space + rest


def auxiliary_and_rest(predicate: str, subject: str, chance: random.Random) -> tuple[str, str, str]:
    """Draws a tense and aspect: the first auxiliary, what follows it, and the form without do-support."""
    verb, _, rest = predicate.partition(" ")
    tense = chance.choice(["past", "pres"] if verb in STATIVE else ["past", "past", "pres"])
    draw = chance.random()
    if draw < 0.08:
        auxiliary, rest = "will" if draw < 0.07 else "would", predicate
    elif draw < 0.09:
        auxiliary, rest = "will", "have " + inflected(predicate, "en", subject)
    elif draw < 0.18:
        auxiliary = inflected("have", chance.choice(["pres", "pres", "past"]), subject)
        rest = inflected(predicate, "en", subject)
    elif draw < 0.30 and verb not in STATIVE:
        auxiliary = inflected("be", chance.choice(["pres", "past"]), subject)
        rest = inflected(predicate, "ing", subject)
        if draw < 0.20:
            auxiliary, rest = inflected("have", tense, subject), "been " + rest
    elif verb == "be":
        auxiliary = inflected("be", tense, subject)
    else:
        return inflected("do", tense, subject), predicate, inflected(predicate, tense, subject)
    return auxiliary, rest, f"{auxiliary} {rest}"


def negated(auxiliary: str, chance: random.Random) -> str:
    return CONTRACTED.get(auxiliary, auxiliary + "n't") if chance.random() < 0.4 else auxiliary + " not"


def with_adverb(predicate: str, adverb: str, form: str, subject: str) -> str:
    finite = inflected(predicate, form, subject)
    verb, _, rest = finite.partition(" ")
    return f"{verb} {adverb} {rest}" if predicate.startswith("be ") else f"{adverb} {finite}"


def as_sentence(text: str) -> str:
    text = " ".join(text.split())
    text = text if text.endswith(("?", "!")) else text + "."
    text = re.sub(r"[ ,]*,", ",", text)
    text = re.sub(r"[ ,]+(?=[.?!]$|;)", "", text)
    text = re.sub(r"\ba (?=[aeiouAEIOU]|hour|honest|8|1[18]\b)(?!uni[cv]|use|one\b)", "an ", text)
    return text[0].upper() + text[1:]
