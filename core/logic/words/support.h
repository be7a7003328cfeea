#pragma once

#include "core/logic/words/lexeme.h"
#include "core/logic/words/lexicon.h"

/// Whether one word or role may stand in for another. Axioms and the ledger both rest on this.
namespace subsume::logic {

/// From full support to none.
enum class Fit : std::uint8_t {
    Same,
    Synonym,
    Specific,
    Derived,
    Loose, ///< By an assumption.
    OtherTense,
    OtherStandard,
    RareSense,
    Similar,
    General,
    Sibling,
    Opposite,
    None,
};

struct Match {
    Fit fit = Fit::None;
    Rule rule = Rule::None;

    [[nodiscard]] bool holds() const { return fit <= Fit::Loose; }
};

Match compareWords(const Lexicon& lexicon, const Lexeme& given, const Lexeme& sought);
/// For two roles between the same two things.
Match compareRoles(const Lexicon& lexicon, const RoleName& given, const RoleName& sought);
Match comparePrepositions(const Lexicon& lexicon, const RoleName& given, const RoleName& sought);

/// Whether what holds at the time of `given` holds at that of `sought`.
bool tensesFit(const Lexicon& lexicon, const Lexeme& given, const Lexeme& sought);
/// The preposition that an oblique has or, failing that, that its role in the graph suggests.
std::string_view prepositionOf(const RoleName& role);
/// Whether `asleep` is a verb of sleeping, and `awake` one for what only the waking do, both of the present.
bool excludesSleep(const Lexicon& lexicon, const Lexeme& awake, const Lexeme& asleep);
/// Whether two words fill one slot in ways that exclude each other: two colours, two species.
bool areAlternatives(const Lexicon& lexicon, const Lexeme& one, const Lexeme& other);

} // namespace subsume::logic
