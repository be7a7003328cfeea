#pragma once

#include "core/metrics/cover/proof/world.h"
#include "core/metrics/cover/words/lexicon.h"

/// Whether a world supports one term or one relation.
namespace subsume::cover {

/// An entity that a term might stand for.
struct Candidate {
    int entity = -1;
    Finding word = {};
    std::optional<Finding> value = {};
};

/// None if the entity has nothing to do with the term.
std::optional<Candidate> judgeTerm(const Lexicon& lexicon, const World& world, const Term& sought,
                                   int entity);
/// The finding for a term that stands for no entity.
Finding missingTerm(const Term& sought);

Finding judgeRelation(const Lexicon& lexicon, const World& world, const Fact& sought);
/// How one fact bears on a relation that is sought between the same two entities.
Finding compareFacts(const Lexicon& lexicon, const World& world, const Fact& given, const Fact& sought);

/// Two things in the world that cannot both be so, of which at least one is new.
std::optional<Finding> findContraries(const Lexicon& lexicon, const World& world);

} // namespace subsume::cover
