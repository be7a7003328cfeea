#pragma once

#include "core/corpus/label.h"
#include "core/logic/proof/pair_theory.h"
#include "core/logic/proof/search.h"

namespace subsume::logic {

enum class Basis : std::uint8_t { Proved, Assumed, CounterModel, Undecided };

/// For files and the command line: "counter-model".
std::string_view keyOf(Basis basis);

struct Decision {
    Label verdict = Label::Neutral;
    Basis basis = Basis::Undecided;
    RuleSet rules = {}; ///< Those that the proof used.
    std::optional<Doubt> doubt = {};
    Theory theory = {};
    Query query{Query::Goal::Entailment, {}}; ///< The one behind the verdict.
    std::optional<Model> counterModel = {};   ///< Both forms have been evaluated in it.
};

/// `rules` are those in force. Without `wantsCounterModel`, a neutral pair stays undecided.
Decision decide(const Form& premise, const Form& hypothesis, std::span<const Coreference> links,
                const Lexicon& lexicon, RuleSet rules, bool wantsCounterModel);

} // namespace subsume::logic
