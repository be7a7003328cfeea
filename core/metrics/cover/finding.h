#pragma once

#include "core/corpus/pair.h"
#include "core/logic/form.h"

namespace subsume::cover {

using logic::Rule;
using logic::RuleSet;

/// What became of one thing that was sought. The order runs from full support to none.
enum class Outcome : std::uint8_t {
    Same,
    Synonym,
    Specific,
    Derived,
    Role,
    Value,
    Inferred, ///< It has no partner of its own, but the proof or its negation takes care of it.
    // Assumed: these lower the score, but leave the verdict.
    LooseRole,
    LooseWord,
    // Not supported.
    OtherTense,
    OtherStandard,
    RareSense,
    Similar,
    General,
    Sibling,
    Alternative,
    MissingDetail,
    MissingModifier,
    MissingThing,
    MissingEvent,
    MissingRelation,
    WrongRole,
    OtherValue,
    NotInferred, ///< The parts are there, but not in the scopes that are needed.
    NotAsserted,
    NotDenied,
    // Excluded.
    Opposite,
    ClashingValue,
};

constexpr bool isFullSupport(Outcome outcome) {
    return outcome <= Outcome::Inferred;
}

constexpr bool isAccepted(Outcome outcome) {
    return outcome <= Outcome::LooseWord;
}

constexpr bool isMissingTerm(Outcome outcome) {
    return outcome >= Outcome::MissingDetail && outcome <= Outcome::MissingEvent;
}

/// A condition of one of the two forms.
struct Claim {
    const logic::Condition* condition = nullptr;
    logic::BoxId box = logic::BoxId::Top;
    Side side = Side::Premise;

    explicit operator bool() const { return condition != nullptr; }
    template <typename Kind>
    [[nodiscard]] const Kind* as() const {
        return condition == nullptr ? nullptr : condition->as<Kind>();
    }
};

/// Under a negation the premise's parts are the ones sought.
struct Finding {
    Outcome outcome = Outcome::Same;
    Rule rule = Rule::None;
    Claim sought = {};
    Claim given = {};
};

} // namespace subsume::cover
