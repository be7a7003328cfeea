// Contraries cannot both be true, though both may be false: hot and cold, above and below.

#include "core/metrics/cover/proof/support.h"

#include <algorithm>

namespace subsume::cover {
namespace {

using Description = Entity::Description;

/// A sentence that calls something both black and white is taken at its word.
template <typename Claim>
bool areFromTwoClaims(const Claim& one, Source oneSource, const Claim& other, Source otherSource) {
    return one.side != other.side || oneSource.derivation != otherSource.derivation;
}

/// Whether all that is said of one event or quality is said of the other.
bool hasSameBearers(const Lexicon& lexicon, const World& world, int one, int other,
                    const Fact* exception = nullptr) {
    const std::vector<int>& facts = world.entities[one].facts;
    bool hasBearer = false;
    return std::ranges::all_of(facts,
                               [&](int index) {
                                   Fact moved = world.facts[index];
                                   if (moved.relation->role == "degree" || &world.facts[index] == exception)
                                       return true;
                                   hasBearer = true;
                                   (moved.from == one ? moved.from : moved.to) = other;
                                   const Outcome outcome = judgeRelation(lexicon, world, moved).outcome;
                                   return isAccepted(outcome) && outcome != Outcome::Attached;
                               }) &&
           (hasBearer || exception != nullptr);
}

bool areContraryWords(const Lexicon& lexicon, const Term& one, const Term& other) {
    if (one.isHedged || other.isHedged)
        return false;
    const Kinship kinship = lexicon.relate(*one.word, *other.word);
    const bool areColours = one.word->isColour && other.word->isColour &&
                            (one.isPredicate || other.isPredicate || one.modifiers + other.modifiers > 0);
    // Species lie deep in WordNet's tree, unlike "pet" or "predator".
    constexpr std::size_t depthOfSpecies = 10;
    const auto isSpecies = [](const Term& it) {
        return it.word->topic == Topic::Animal && it.word->broader.size() >= depthOfSpecies;
    };
    const bool areSpecies = isSpecies(one) && isSpecies(other) && (one.isPredicate || other.isPredicate) &&
                            !firstShared(one.word->parents, other.word->parents);
    return kinship == Kinship::Opposite || ((areColours || areSpecies) && kinship >= Kinship::Sibling);
}

std::optional<Finding> findContraryTerms(const Lexicon& lexicon, const World& world, int entity,
                                         const Description& fresh) {
    for (int other = 0; other < world.entityCount(); ++other)
        for (const Description& known : world.entities[other].descriptions) {
            const bool canClash = other == entity || !(known.term->isEntity() || fresh.term->isEntity() ||
                                                       known.term->isPredicateNoun());
            if (canClash && areFromTwoClaims(*known.term, known.source, *fresh.term, fresh.source) &&
                areContraryWords(lexicon, *known.term, *fresh.term) &&
                (other == entity || hasSameBearers(lexicon, world, entity, other) ||
                 hasSameBearers(lexicon, world, other, entity)))
                return Finding{.outcome = Outcome::Opposite,
                               .rule = Rule::Antonyms,
                               .sought = fresh.term,
                               .given = known.term,
                               .source = known.source};
        }
    return std::nullopt;
}

/// "Only Ann voted" rules out that Bo did.
std::optional<Finding> findExcluded(const Lexicon& lexicon, const World& world, const Fact& only) {
    for (const Fact& fact : world.facts)
        if (fact.to != only.to && !fact.toTerm->name.empty() && fact.relation->role == only.relation->role &&
            std::max(fact.source.epoch, only.source.epoch) == world.epoch &&
            fact.relation->side != only.relation->side &&
            supports(lexicon.relate(*fact.fromTerm->word, *only.fromTerm->word)) &&
            hasSameBearers(lexicon, world, only.from, fact.from, &only))
            return Finding{.outcome = Outcome::ClashingRelation,
                           .rule = Rule::Quantifiers,
                           .soughtRelation = fact.relation,
                           .givenRelation = only.relation,
                           .source = fact.source};
    return std::nullopt;
}

} // namespace

std::optional<Finding> findContraries(const Lexicon& lexicon, const World& world) {
    for (int entity = 0; entity < world.entityCount() && world.rules.has(Rule::Antonyms); ++entity)
        for (const Description& fresh : world.entities[entity].descriptions)
            if (fresh.source.epoch == world.epoch)
                if (const std::optional<Finding> found = findContraryTerms(lexicon, world, entity, fresh))
                    return found;
    for (const Fact& fact : world.facts)
        if (fact.toTerm->isOnly && !fact.toTerm->name.empty() && isCoreRole(fact.relation->role) &&
            world.rules.has(Rule::Quantifiers))
            if (const std::optional<Finding> found = findExcluded(lexicon, world, fact))
                return found;
    for (const Fact& fresh : world.facts) {
        if (fresh.source.epoch != world.epoch)
            continue;
        for (const int index : world.entities[fresh.to].facts)
            if (const Fact& known = world.facts[index];
                known.otherEnd(fresh.to) == fresh.from &&
                areFromTwoClaims(*known.relation, known.source, *fresh.relation, fresh.source))
                if (const Finding found = compareFacts(lexicon, world, known, fresh); isClash(found.outcome))
                    return found;
    }
    return std::nullopt;
}

} // namespace subsume::cover
