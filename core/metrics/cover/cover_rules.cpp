#include "core/metrics/cover/cover_rules.h"

#include "core/support/messages.h"
#include "core/support/problem.h"

#include <algorithm>
#include <array>

namespace subsume {
namespace {

constexpr auto describedRules = std::to_array<CoverRule>({
    {"synonyms", QT_TRANSLATE_NOOP("Tr", "Synonyms"),
     QT_TRANSLATE_NOOP("Tr", "Words that share a likely WordNet sense support each other."),
     "A physician arrived. ⇒ A doctor arrived."},
    {"hypernyms", QT_TRANSLATE_NOOP("Tr", "More general words"),
     QT_TRANSLATE_NOOP("Tr", "A word supports what WordNet says it is a kind of, or entails."),
     "A tulip is blooming. ⇒ A plant is blooming."},
    {"antonyms", QT_TRANSLATE_NOOP("Tr", "Opposites"),
     QT_TRANSLATE_NOOP("Tr",
                       "Opposite qualities or events of one bearer cannot both hold, though both may fail."),
     "The soup is hot. ⇒ The soup is not cold."},
    {"derived-forms", QT_TRANSLATE_NOOP("Tr", "Derived forms"),
     QT_TRANSLATE_NOOP("Tr", "A noun, verb or adjective supports the same idea in another part of speech."),
     "The man rages. ⇒ A person is angry."},
    {"agent-nouns", QT_TRANSLATE_NOOP("Tr", "Agent nouns"),
     QT_TRANSLATE_NOOP("Tr", "Whoever dances is a dancer, but calling someone a dancer reports no dancing."),
     "The teacher sleeps. ⇏ Someone is teaching."},
    {"likely-senses", QT_TRANSLATE_NOOP("Tr", "Likely senses"),
     QT_TRANSLATE_NOOP("Tr", "Only a word's commoner senses give support."),
     "A man arrived. ⇏ A worker arrived."},
    {"parts-of-speech", QT_TRANSLATE_NOOP("Tr", "Parts of speech"),
     QT_TRANSLATE_NOOP(
         "Tr", "A concept is looked up as the noun, verb or adjective that its place in the graph shows."),
     "Ann saw a fly. ⇏ Ann saw a move."},
    {"vectors", QT_TRANSLATE_NOOP("Tr", "Similar vectors"),
     QT_TRANSLATE_NOOP(
         "Tr", "Vectors that you chose give part credit where WordNet has no link, and never a verdict."),
     "A wug sings. ≈ A dax sings."},
    {"roles", QT_TRANSLATE_NOOP("Tr", "Roles"),
     QT_TRANSLATE_NOOP("Tr", "Who does what to whom must agree, within one event."),
     "The fox chases the hen. ⇏ The hen chases the fox."},
    {"reification", QT_TRANSLATE_NOOP("Tr", "Reification"),
     QT_TRANSLATE_NOOP("Tr", "A relation written as a frame is the same as one written as a role."),
     "There is a key in the drawer (:location). ⇒ The key is in the drawer (be-located-at-91)."},
    {"coordination", QT_TRANSLATE_NOOP("Tr", "Coordination"),
     QT_TRANSLATE_NOOP("Tr", "What is said of “A and B” is said of A and of B, in any order."),
     "Ann and Bo sing. ⇒ Bo sings."},
    {"copula", QT_TRANSLATE_NOOP("Tr", "Copula"),
     QT_TRANSLATE_NOOP("Tr", "“X is a Y” makes the noun Y describe X."),
     "Rex is a poodle and barks. ⇒ A poodle barks."},
    {"collectives", QT_TRANSLATE_NOOP("Tr", "Groups and portions"),
     QT_TRANSLATE_NOOP("Tr", "A group or a portion of something is what it consists of."),
     "A flock of geese landed. ⇒ Birds landed."},
    {"compounds", QT_TRANSLATE_NOOP("Tr", "Compounds"),
     QT_TRANSLATE_NOOP("Tr", "A compound is looked up as one word."),
     "Ann plays table tennis. ⇒ Ann plays ping-pong."},
    {"light-verbs", QT_TRANSLATE_NOOP("Tr", "Light verbs"),
     QT_TRANSLATE_NOOP(
         "Tr", "Verbs such as “use” and “be made of” stand for a role, and need no support of their own."),
     "Ann opened the safe with a key. ⇒ Ann used a key to open the safe."},
    {"prepositions", QT_TRANSLATE_NOOP("Tr", "Prepositions"),
     QT_TRANSLATE_NOOP("Tr", "A preposition belongs to its relation, and matches its synonyms."),
     "The cat sleeps beneath the bed. ⇒ The cat sleeps under the bed."},
    {"converses", QT_TRANSLATE_NOOP("Tr", "Converses"),
     QT_TRANSLATE_NOOP("Tr", "Converse and symmetric words say one thing from either end."),
     "Ann sold Bo a car. ⇒ Bo bought a car from Ann."},
    {"comparatives", QT_TRANSLATE_NOOP("Tr", "Comparatives"),
     QT_TRANSLATE_NOOP("Tr", "A comparison orders two things on a scale, and does not assert the quality."),
     "Ann is taller than Bo. ⇒ Bo is shorter than Ann."},
    {"transitivity", QT_TRANSLATE_NOOP("Tr", "Transitivity"),
     QT_TRANSLATE_NOOP("Tr",
                       "Relations such as “inside” and “above” form chains, and a town lies in its country."),
     "The ring is inside the box, and the box is inside the safe. ⇒ The ring is inside the safe."},
    {"negation", QT_TRANSLATE_NOOP("Tr", "Negation"),
     QT_TRANSLATE_NOOP("Tr", "What lies in the scope of “not”, “no” or “never” is denied."),
     "No bell rang. ⊥ A bell rang."},
    {"monotonicity", QT_TRANSLATE_NOOP("Tr", "Monotonicity"),
     QT_TRANSLATE_NOOP("Tr", "Under a negation, general and specific trade places."),
     "No bird sang. ⇒ No robin sang."},
    {"contradictories", QT_TRANSLATE_NOOP("Tr", "Contradictories"),
     QT_TRANSLATE_NOOP("Tr", "Of two words with nothing between them, each is the other's negation."),
     "The cat is not dead. ⇒ The cat is alive."},
    {"quantifiers", QT_TRANSLATE_NOOP("Tr", "Quantifiers"),
     QT_TRANSLATE_NOOP("Tr", "“Every”, “most”, “some”, “few” and “no” are read by their logic."),
     "Every bird sang. ⇒ Every robin sang."},
    {"conditionals", QT_TRANSLATE_NOOP("Tr", "Conditionals"),
     QT_TRANSLATE_NOOP("Tr",
                       "Neither half of a conditional is asserted, but the condition brings the result."),
     "If it rains, Ann reads. ⇏ Ann reads."},
    {"disjunction", QT_TRANSLATE_NOOP("Tr", "Disjunction"),
     QT_TRANSLATE_NOOP("Tr", "Neither side of “or” is asserted until the other is ruled out."),
     "Ann sings. ⇒ Ann sings or dances."},
    {"attitudes", QT_TRANSLATE_NOOP("Tr", "Attitudes"),
     QT_TRANSLATE_NOOP("Tr", "What is wanted, said, believed or aimed at is not asserted."),
     "Ann wants to leave. ⇏ Ann leaves."},
    {"modality", QT_TRANSLATE_NOOP("Tr", "Modality"),
     QT_TRANSLATE_NOOP(
         "Tr", "What is so is possible and what is required is allowed, but not the other way round."),
     "Ann cannot swim. ⇒ Ann does not swim."},
    {"implicatives", QT_TRANSLATE_NOOP("Tr", "Factives and implicatives"),
     QT_TRANSLATE_NOOP("Tr", "Verbs such as “know”, “manage” and “fail” assert or deny their complement."),
     "Ann failed to leave. ⇒ Ann did not leave."},
    {"non-intersective", QT_TRANSLATE_NOOP("Tr", "Non-intersective modifiers"),
     QT_TRANSLATE_NOOP("Tr", "“Fake”, “former”, “alleged” and “almost” cannot be dropped."),
     "Ann has a fake diamond. ⇏ Ann has a diamond."},
    {"numbers", QT_TRANSLATE_NOOP("Tr", "Numbers"),
     QT_TRANSLATE_NOOP("Tr", "Numbers, bounds and units compare by value."),
     "Ann ran 2 kilometers. ⇒ Ann ran more than 1500 meters."},
    {"presupposition", QT_TRANSLATE_NOOP("Tr", "Presupposition"),
     QT_TRANSLATE_NOOP(
         "Tr",
         "Descriptions, clefts, factives and changes of state take something for granted, even when denied."),
     "Ann did not feed her cat. ⇒ Ann has a cat."},
    {"tense", QT_TRANSLATE_NOOP("Tr", "Tense and aspect"),
     QT_TRANSLATE_NOOP(
         "Tr", "Past, present and future differ, and what was under way may never have been finished."),
     "Ann will win. ⇏ Ann won."},
    {"ellipsis", QT_TRANSLATE_NOOP("Tr", "Ellipsis"),
     QT_TRANSLATE_NOOP("Tr", "What a clause leaves out is taken from the one before it."),
     "Ann sang, and Bo did too. ⇒ Bo sang."},
    {"sentence-hints", QT_TRANSLATE_NOOP("Tr", "Hints from the sentence"),
     QT_TRANSLATE_NOOP("Tr", "The sentence supplies what AMR drops: syntax, articles, tense, prepositions "
                             "and the place of “not”."),
     "The dog is not barking. ⇏ No dog is barking."},
    {"same-scene", QT_TRANSLATE_NOOP("Tr", "Same scene"),
     QT_TRANSLATE_NOOP("Tr", "Both texts describe one scene, so like things in them are one thing."),
     "A bell rang. ⊥ A bell did not ring."},
    {"same-description", QT_TRANSLATE_NOOP("Tr", "Same description"),
     QT_TRANSLATE_NOOP("Tr", "A description with “the” picks out one thing in both texts."),
     "The bell rang. ⊥ The bell did not ring."},
    {"same-occasion", QT_TRANSLATE_NOOP("Tr", "Same occasion"),
     QT_TRANSLATE_NOOP("Tr", "The texts tell of one occasion: one day, one match, one arrival."),
     "Ann won the match. ⊥ Ann lost the match."},
    {"alternatives", QT_TRANSLATE_NOOP("Tr", "Alternatives"),
     QT_TRANSLATE_NOOP("Tr", "One thing has one colour, one species and one place."),
     "The car is red. ⊥ The car is blue."},
    {"pronouns", QT_TRANSLATE_NOOP("Tr", "Pronouns"),
     QT_TRANSLATE_NOOP("Tr", "A pronoun means the most prominent thing that agrees with it."),
     "A man entered. He smiled. ⇒ A man smiled."},
    {"names", QT_TRANSLATE_NOOP("Tr", "Short names"),
     QT_TRANSLATE_NOOP("Tr", "A person's first or last name stands for the whole name."),
     "Marie Curie spoke. ⇒ Curie spoke."},
    {"name-types", QT_TRANSLATE_NOOP("Tr", "Kinds of names"),
     QT_TRANSLATE_NOOP("Tr", "A name belongs to what such names usually do: a person, a town, a firm."),
     "Nobody complained. ⇒ Ann did not complain."},
    {"distinct-names", QT_TRANSLATE_NOOP("Tr", "Distinct names"),
     QT_TRANSLATE_NOOP("Tr", "Different names belong to different things."),
     "Only Ann voted. ⇒ Bo did not vote."},
    {"existence", QT_TRANSLATE_NOOP("Tr", "Existence"),
     QT_TRANSLATE_NOOP("Tr", "What is spoken of with “every”, “most” or “the” exists."),
     "Every guest left. ⇒ Some guest left."},
    {"uniqueness", QT_TRANSLATE_NOOP("Tr", "Uniqueness"),
     QT_TRANSLATE_NOOP("Tr", "“The three dogs” are all the dogs there are, and a cleft names the only one."),
     "The three dogs barked. ⇒ There are exactly three dogs."},
    {"exact-amounts", QT_TRANSLATE_NOOP("Tr", "Exact amounts"),
     QT_TRANSLATE_NOOP("Tr", "A number, or “as tall as”, means just so much and no more."),
     "Five delegates signed. ⇒ Fewer than ten delegates signed."},
    {"generics", QT_TRANSLATE_NOOP("Tr", "Generics"),
     QT_TRANSLATE_NOOP("Tr", "A bare plural in a general statement speaks of the whole kind."),
     "Cats cannot fly. ⇒ No cat can fly."},
    {"ongoing", QT_TRANSLATE_NOOP("Tr", "Ongoing"),
     QT_TRANSLATE_NOOP("Tr", "What is being done in the present counts as done."),
     "Ann is baking a cake. ⇒ Ann bakes a cake."},
    {"definitions", QT_TRANSLATE_NOOP("Tr", "Definitions"),
     QT_TRANSLATE_NOOP("Tr", "A word supports the words by which WordNet defines it."),
     "A foal is grazing. ⇒ A young horse is grazing."},
    {"loose-roles", QT_TRANSLATE_NOOP("Tr", "Loose roles"),
     QT_TRANSLATE_NOOP("Tr", "Two ways to mark a role say the same where nothing tells them apart."),
     "A dog runs on a field. ⇒ A dog runs in a field."},
    {"attachment", QT_TRANSLATE_NOOP("Tr", "Attachment"),
     QT_TRANSLATE_NOOP("Tr", "The place or company of an event is also that of those who take part in it."),
     "Ann cooks in the kitchen. ⇒ Ann is in the kitchen."},
    {"settings", QT_TRANSLATE_NOOP("Tr", "Indoors and outdoors"),
     QT_TRANSLATE_NOOP("Tr", "A park or a street is out of doors, and a kitchen or a shop indoors."),
     "A dog sleeps in a park. ⇒ A dog sleeps outdoors."},
    {"plurals", QT_TRANSLATE_NOOP("Tr", "Some"),
     QT_TRANSLATE_NOOP("Tr",
                       "Where a quantifier leaves the number open, “some” with a plural may be just one."),
     "Not all jurors agreed. ⇒ Some jurors did not agree."},
    {"rare-senses", QT_TRANSLATE_NOOP("Tr", "Rarer senses"),
     QT_TRANSLATE_NOOP("Tr", "The noun of a thing has the less common sense that the other text calls for."),
     "Ann caught a bass. ⇒ Ann caught a fish."},
    {"near-synonyms", QT_TRANSLATE_NOOP("Tr", "Near synonyms"),
     QT_TRANSLATE_NOOP("Tr", "Two words that differ only by a shade are used for the same thing."),
     "Ann tied a cord. ⇒ Ann tied a rope."},
});

static_assert(describedRules.size() == logic::ruleCount);

} // namespace

QString CoverRule::name() const {
    return Tr::tr(untranslatedName);
}

QString CoverRule::description() const {
    return Tr::tr(untranslatedDescription);
}

std::span<const CoverRule> coverRules() {
    return describedRules;
}

const CoverRule* findCoverRule(const QString& key) {
    const auto* const found = std::ranges::find_if(
        describedRules, [&](const CoverRule& rule) { return key == QLatin1String(rule.key); });
    return found == describedRules.end() ? nullptr : found;
}

logic::RuleSet cover::rulesWithout(const std::set<std::string>& keys) {
    auto rules = logic::RuleSet::all();
    for (const std::string& key : keys) {
        const CoverRule* rule = findCoverRule(toQString(key));
        if (rule == nullptr)
            throw InputError(
                fill(Tr::tr("Cover has no rule %1; subsume-cli rules lists them"), inQuotes(key)));
        rules.remove(static_cast<logic::Rule>(rule - describedRules.data()));
    }
    return rules;
}

} // namespace subsume
