"""The model-written word lists behind the classroom sentences. Senses and roles are PropBank's."""

from typing import NamedTuple


class Verb(NamedTuple):
    base: str
    past: str
    concept: str
    subject_role: str
    object_role: str


def verbs(listing: str, subject_role: str = ":ARG0", object_role: str = ":ARG1") -> list[Verb]:
    """Reads entries such as "sleep-01/slept"; a regular past is left out."""
    found = []
    for entry in listing.split():
        concept, _, past = entry.partition("/")
        base = concept[:-3]
        found.append(Verb(base, past or base.removesuffix("e") + "ed", concept, subject_role, object_role))
    return found


def words(listing: str) -> list[str]:
    return listing.split()


def with_s(word: str) -> str:
    if word.endswith(("s", "sh", "ch", "x")):
        return word + "es"
    return word[:-1] + "ies" if word[-1] == "y" and word[-2] not in "aeiou" else word + "s"


def plural(noun: str) -> str:
    return IRREGULAR_PLURALS.get(noun, with_s(noun))


IRREGULAR_PLURALS = {"man": "men", "woman": "women", "child": "children", "person": "people", "mouse": "mice"}
BEINGS = words(
    "man woman child person boy girl baby doctor nurse pilot soldier sailor poet artist lawyer linguist "
    "philosopher musician chef clerk tourist guest citizen athlete king queen pirate detective scientist "
    "engineer passenger customer senator dentist librarian giant wizard dog cat horse bird mouse fox rabbit "
    "donkey lion tiger monkey elephant cow goat duck frog owl poodle animal mammal whale penguin unicorn"
)
# AMR writes these as a person who does something.
DOERS = {"student": "study-01", "teacher": "teach-01", "farmer": "farm-01", "singer": "sing-01"}
THINGS = words(
    "book letter car bicycle house boat table chair box bottle key coin ticket hat coat umbrella apple cake "
    "sandwich guitar piano lamp clock map basket blanket window door computer phone camera newspaper ball "
    "flower carrot ladder mirror spoon wallet candle vase pencil"
)
NAMES = words(
    "John Mary Sue Bill Alice Bob Kim Sandy Pat Lee Ann Tom Maria Ahmed Priya Chen Olga Kofi Yuki Carlos "
    "Fatima Ivan Noor Emma Liam Socrates Plato Jones Smith Amara Rahul Ingrid Tariq Beatrice Hiroshi Zoe "
    "Mateo Nadia Oskar Leila Dmitri Siobhan Anjali Kwame Gudrun Ezra Wanda Felix"
)
PLACES = words("park garden kitchen library street school office forest station market museum village")
NUMBERS = {"two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "ten": 10, "twelve": 12}

INTRANSITIVES = verbs(
    "sleep-01/slept sing-01/sang dance-01 laugh-01 smile-01 swim-01/swam run-02/ran walk-01 bark-01 "
    "cry-02/cried work-01 leave-11/left win-01/won snore-01 cough-01 shout-01 jump-03 complain-01 "
    "travel-01 smoke-02 whistle-01 sneeze-01 talk-01 yawn-01 pray-01 cheat-02 resign-01 listen-01"
) + verbs("wait-01 arrive-01 fall-01/fell die-01 stay-01 come-01/came", subject_role=":ARG1")
VERBS_OF_BEINGS = verbs(
    "like-01 love-01 hate-01 see-01/saw chase-01 visit-01 admire-01 meet-03/met invite-01 kiss-01 "
    "praise-01 hear-01/heard watch-01 greet-01 fear-01 respect-01 attack-01 push-01 bite-01/bit"
) + verbs("help-01 trust-01 feed-01/fed", object_role=":ARG2")
VERBS_OF_THINGS = verbs(
    "own-01 buy-01/bought sell-01/sold break-01/broke find-01/found carry-01/carried wash-01 steal-01/stole "
    "borrow-01 need-01 lose-02/lost bring-01/brought hide-01/hid use-01 drop-01/dropped see-01/saw like-01"
)
VERBS_OF_CLAUSES = verbs(
    "believe-01 know-01/knew think-01/thought say-01/said doubt-01 hope-01 claim-01 regret-01 realize-01 "
    "forget-01/forgot suspect-01 deny-01/denied dream-01 admit-01/admitted notice-01 discover-01 assume-02"
)
VERBS_OF_INFINITIVES = verbs(
    "want-01 try-01/tried manage-02 refuse-01 decide-01 plan-01/planned pretend-01 intend-01 hope-01 "
    "forget-01/forgot begin-01/began expect-01"
) + verbs("promise-01", object_role=":ARG2")
VERBS_OF_INFLUENCE = verbs("persuade-01 force-01 urge-01 encourage-01 convince-01")

# Each adjective's concept, comparative and superlative.
ADJECTIVES = {
    "tall": ("tall", "taller", "tallest"),
    "small": ("small", "smaller", "smallest"),
    "big": ("big", "bigger", "biggest"),
    "large": ("large", "larger", "largest"),
    "old": ("old", "older", "oldest"),
    "young": ("young", "younger", "youngest"),
    "heavy": ("heavy", "heavier", "heaviest"),
    "rich": ("rich", "richer", "richest"),
    "brave": ("brave", "braver", "bravest"),
    "lazy": ("lazy", "lazier", "laziest"),
    "happy": ("happy-01", "happier", "happiest"),
    "sad": ("sad-02", "sadder", "saddest"),
    "fast": ("fast-02", "faster", "fastest"),
    "slow": ("slow-05", "slower", "slowest"),
    "strong": ("strong-02", "stronger", "strongest"),
    "weak": ("weak-02", "weaker", "weakest"),
    "smart": ("smart-06", "smarter", "smartest"),
    "short": ("short-07", "shorter", "shortest"),
    "quiet": ("quiet-04", "quieter", "quietest"),
    "good": ("good-02", "better", "best"),
    "bad": ("bad-07", "worse", "worst"),
    "careful": ("careful", "more careful", "most careful"),
    "popular": ("popular-02", "more popular", "most popular"),
    "beautiful": ("beautiful-02", "more beautiful", "most beautiful"),
    "intelligent": ("intelligent-01", "more intelligent", "most intelligent"),
}

# Words before a singular or plural noun, and what they add to its node.
SINGULAR_QUANTIFIERS = {"every": ":mod (every)", "each": ":mod (each)", "some": ":mod (some)"}
PLURAL_QUANTIFIERS = {
    "all": ":mod (all)",
    "all the": ":mod (all)",
    "some": ":quant (some)",
    "most": ":quant (most)",
    "many": ":quant (many)",
    "few": ":quant (few)",
    "several": ":quant (several)",
    "both": ":mod (both)",
}
BOUNDS = ("at least", "at most", "more than", "less than", "exactly", "about")

# A modal's graph around {}, which stands for the event.
MODALS = {
    "can": "(possible-01 :ARG1 {})",
    "could": "(possible-01 :ARG1 {})",
    "may": "(possible-01 :ARG1 {})",
    "might": "(possible-01 :ARG1 {})",
    "cannot": "(possible-01 :ARG1 {} :polarity -)",
    "can't": "(possible-01 :ARG1 {} :polarity -)",
    "could not": "(possible-01 :ARG1 {} :polarity -)",
    "must": "(obligate-01 :ARG2 {})",
    "had to": "(obligate-01 :ARG2 {})",
    "did not have to": "(obligate-01 :ARG2 {} :polarity -)",
    "need not": "(obligate-01 :ARG2 {} :polarity -)",
    "should": "(recommend-01 :ARG1 {})",
    "ought to": "(recommend-01 :ARG1 {})",
    "will probably": "(probable :domain {})",
    "will": "{}",
}
# In these the negation belongs to the event.
MODALS_OVER_NEGATION = {"must not": "must", "should not": "should", "might not": "might"}
MODAL_OPENINGS = {
    "it is possible that": MODALS["may"],
    "perhaps": MODALS["may"],
    "maybe": MODALS["may"],
    "it is impossible that": MODALS["cannot"],
    "it is not possible that": MODALS["cannot"],
    "it is likely that": "(likely-01 :ARG1 {})",
    "it is unlikely that": "(likely-01 :ARG1 {} :polarity -)",
    "it seems that": "(seem-01 :ARG1 {})",
}
