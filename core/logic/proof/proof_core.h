#pragma once

#include "core/logic/proof/decision.h"

namespace subsume::logic {

/// What a proof cannot do without, in an order in which each step can be taken.
struct ProofCore {
    struct Step {
        enum class Kind : std::uint8_t { Given, Sought, Link, Axiom };

        Kind kind;
        Rule rule = Rule::None;
        /// A condition of the top box of the form that is given or, in a contradiction, of the other.
        const Condition* condition = nullptr;
        /// For "every" and "if": a referent of the given form that is proved to meet the condition.
        std::optional<Referent> instance = {};
        /// For an axiom that is not about numbers: the words and roles that it needs, and those that it
        /// gives. If it gives none, it excludes.
        std::vector<Symbol> needs = {};
        std::vector<Symbol> gives = {};
    };

    std::vector<Step> steps;
    /// False if the search for idle parts was cut short. Then axioms may be missing and conditions idle.
    bool isMinimal = true;
};

/// For a decision of entailment or contradiction. The steps point into the forms.
ProofCore coreOf(const Form& given, const Form& sought, std::span<const Coreference> links,
                 const Lexicon& lexicon, const Decision& decision);

} // namespace subsume::logic
