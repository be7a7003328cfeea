"""Open-class words: those of the graph grammar, and those that a treebank shows in enough uses."""

from collections import Counter, defaultdict

from grammar import english, words
from grammar.lexicon import parsed
from treebank import Record, Tree

SLOTS = {
    "VerbForm=Inf": "base",
    "Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin": "past",
    "Tense=Past|VerbForm=Part": "en",
    "Tense=Past|VerbForm=Part|Voice=Pass": "en",
    "Tense=Pres|VerbForm=Part": "ing",
}
LEAST_USES, LEAST_SHARE = 2, 0.2


def spelt(*tables: str) -> list[str]:
    texts = (parsed(entry.partition("_")[0])[0] for table in tables for entry in table.split())
    return sorted({text for text in texts if text.isalpha()})


def frame_of(verb: int, records: list[Record]) -> str:
    """What follows a verb, as "obj to" for "force him to go" and "at" for "look at it"."""
    parts = []
    for place, record in enumerate(records, 1):
        if record.head != verb:
            continue
        below = [r for r in records if r.head == place]
        if record.relation in ("obj", "iobj", "ccomp"):
            parts.append(record.relation)
        elif record.relation == "compound:prt":
            parts.append("+" + record.form.lower())
        elif record.relation == "xcomp":
            is_infinitive = any(r.relation == "mark" and r.form == "to" for r in below)
            parts.append("to" if is_infinitive else "ing" if record.form.endswith("ing") else record.pos)
        elif record.relation == "obl" and verb < len(records) and records[verb] in below and not parts:
            parts.append("@" + records[verb].form.lower())
    return " ".join(parts)


class Vocabulary:
    def __init__(self, treebank: list[Tree]) -> None:
        self.forms: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        frames: dict[str, Counter[str]] = defaultdict(Counter)
        uses: dict[str, Counter[str]] = defaultdict(Counter)
        for tree in treebank:
            for place, record in enumerate(tree.records, 1):
                if not record.form.isalpha() or len(record.lemma) < 3:
                    continue
                if record.pos == "VERB" and record.features in SLOTS:
                    self.forms[record.lemma, SLOTS[record.features]][record.form.lower()] += 1
                if record.pos == "VERB" and "Pass" not in record.features:
                    frames[record.lemma][frame_of(place, tree.records)] += 1
                if record.pos != "NOUN" or english.plural(record.lemma) == record.form:
                    is_named = record.form.istitle() and record.relation in ("nsubj", "obj", "obl", "conj")
                    if is_named if record.pos == "PROPN" else record.form.islower():
                        uses[f"{record.pos} {record.features}"][record.lemma] += 1

        def common(key: str) -> list[str]:
            return sorted(lemma for lemma, count in uses[key].items() if count >= LEAST_USES)

        self.nouns = [spelt(*words.NOUNS.values(), words.DOERS, words.RELATIVES), common("NOUN Number=Plur")]
        quantities = ("many", "few", "several", "much", "such", "other", "only", "own", "same", "next")
        self.adjectives = [
            spelt(*words.ADJECTIVES.values()),
            [lemma for lemma in common("ADJ Degree=Pos") if lemma not in quantities],
        ]
        self.people = [
            spelt(words.MALE_NAMES, words.FEMALE_NAMES, words.SURNAMES),
            common("PROPN Number=Sing"),
        ]
        self.places = [entry for table in words.NAMED.values() for entry in table.split()]
        self.verbs = self.verb_frames(frames)

    def verb_frames(self, frames: dict[str, Counter[str]]) -> dict[str, list[tuple[str, str]]]:
        """For each kind of frame, its verbs, each with its own preposition, particle or relation."""
        found: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for lemma, seen in sorted(frames.items()):
            if lemma not in english.PAST and not self.forms[lemma, "past"] + self.forms[lemma, "en"]:
                continue
            for frame, count in sorted(seen.items()):
                if count >= LEAST_USES and count >= LEAST_SHARE * seen.total():
                    kind = "@" if frame[:1] == "@" and " " not in frame else frame.replace("iobj", "obj")
                    kind = "+" + frame.partition(" ")[2] if frame[:1] == "+" else kind
                    found[kind].append((lemma, frame.split()[0].lstrip("@+") if frame else ""))
        for kind, tables in {
            "": words.INTRANSITIVES.values(),
            "obj": (" ".join(e for e in t.split() if "_" not in e) for t in words.TRANSITIVES.values()),
            "obj obj": [words.DITRANSITIVES],
            "ccomp": [words.CLAUSE_VERBS],
            "to": [words.INFINITIVE_VERBS, words.RAISING_VERBS],
            "ing": [words.GERUND_VERBS],
            "obj to": [words.FORCING_VERBS, words.ASKING_VERBS, words.EXPECTING_VERBS],
            "obj ccomp": [words.TELLING_VERBS, words.INFORMING_VERBS],
        }.items():
            known = {lemma for lemma, _ in found[kind]}
            relation = "iobj" if kind in ("obj obj", "obj ccomp") else "obj"
            found[kind] += [(lemma, relation) for lemma in spelt(*tables) if lemma not in known]
        found["@"] += [("look", "at"), ("stare", "at"), ("listen", "to"), ("talk", "about"), ("rely", "on")]
        found["+"] += [("wake", "up"), ("sit", "down")]
        found["+obj"] += [("pick", "up"), ("throw", "out")]
        found["ADJ"] += [("become", ""), ("look", "")]
        return found

    def inflected(self, lemma: str, slot: str, pronoun: str) -> str:
        seen = self.forms.get((lemma, slot))
        if seen and lemma not in english.PAST:
            return seen.most_common(1)[0][0]
        return lemma if slot == "base" else english.inflected(lemma, slot, pronoun)
