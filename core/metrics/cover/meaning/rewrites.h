#pragma once

#include "core/metrics/cover/meaning/meaning.h"
#include "core/metrics/cover/words/lexicon.h"
#include "core/metrics/cover/words/word_list.h"

/// The steps that bring the many ways of writing one meaning to one form. reader.cpp orders them.
namespace subsume::cover {

/// A meaning that is being read, with what the steps may consult.
struct Draft : Meaning {
    const Lexicon& lexicon;
    RuleSet rules;

    /// The terms that are still there and have one of these words.
    [[nodiscard]] std::vector<int> termsAmong(std::string_view words) const;
    /// The same by label, for frames whose sense matters.
    [[nodiscard]] std::vector<int> termsLabelled(std::string_view labels) const;
    /// Whether there is room to copy so many relations. If not, the reading is marked as in doubt.
    bool hasRoomFor(std::size_t moreRelations);
    /// Makes `term` silent, and states instead a relation from each filler of one of its roles to
    /// each filler of another. `pattern` gives the new relation's role.
    void carry(int term, std::string_view sourceRole, std::string_view targetRole, const Relation& pattern);
};

// reification.cpp
void dissolveNestedReifications(Draft& draft);
void dissolveHeadingReifications(Draft& draft);
void carryReifiedRelations(Draft& draft);
void readRoleFrames(Draft& draft);

// canonical_order.cpp
void sortCanonically(Draft& draft);

// nouns.cpp
void readNames(Draft& draft);
void readCollectives(Draft& draft);
void readAgentNouns(Draft& draft);
void readCopulas(Draft& draft);
void addConverseNouns(Draft& draft);
void addCompounds(Draft& draft);

// negation.cpp
void readPolarity(Draft& draft);
void readContradictories(Draft& draft);

// amounts.cpp
void readAmounts(Draft& draft);

// quantifiers.cpp
void readIndefinitePronouns(Draft& draft);
void readQuantifiers(Draft& draft);

// attitudes.cpp
void raiseAttitudes(Draft& draft);
void readModals(Draft& draft);
void readImplicatives(Draft& draft);
/// The attitude in which a branch puts its child, if any.
std::optional<Stance> stanceOf(const Draft& draft, const Relation& branch);

// coordination.cpp
void readReciprocals(Draft& draft);
void distributeConjuncts(Draft& draft);
void distributeDisjuncts(Draft& draft);

// light_verbs.cpp
void readLightVerbs(Draft& draft);

// comparisons.cpp
void readComparisons(Draft& draft);

// prepositions.cpp
void readPrepositions(Draft& draft);
void readCues(Draft& draft);

// modifiers.cpp
void markNonIntersective(Draft& draft);
void markUnhandled(Draft& draft);

// reference.cpp
void markSpecificTerms(Draft& draft);

// scope.cpp
void assignScopes(Draft& draft);

} // namespace subsume::cover
