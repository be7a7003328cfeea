#pragma once

#include "core/metrics/cover/meaning/meaning.h"

namespace subsume::cover {

/// What became of one thing that was sought. The order runs from full support to none.
enum class Outcome : std::uint8_t {
    Same,
    Synonym,
    Specific,
    Derived,
    Converse,
    Value,
    Role,
    EquivalentRole,
    Denied,      ///< A negation holds.
    Inferred,    ///< A quantified, conditional or modal claim holds.
    Presupposed, ///< A description that the sentence takes for granted.
    // Tolerated: these lower the score, but leave the verdict.
    LooseRole,
    Attached,
    InSentence,
    Defined,
    // Not supported.
    RareSense,
    Similar,
    General,
    Sibling,
    MissingModifier,
    MissingThing,
    MissingEvent,
    MissingRelation,
    Dangling, ///< A relation with a missing end, which that end's finding accounts for.
    WrongRole,
    OtherValue,
    NotAsserted,
    NotDenied,
    NotInferred,
    // Excluded.
    Opposite,
    ClashingValue,
    ClashingRelation,
};

constexpr bool isFullSupport(Outcome outcome) {
    return outcome <= Outcome::Presupposed;
}

constexpr bool isAccepted(Outcome outcome) {
    return outcome <= Outcome::Defined;
}

constexpr bool isClash(Outcome outcome) {
    return outcome >= Outcome::Opposite;
}

constexpr bool isMissingTerm(Outcome outcome) {
    return outcome >= Outcome::MissingModifier && outcome <= Outcome::MissingEvent;
}

/// What guides the search. The fitted weights play no part in it, so they cannot change a verdict.
constexpr int searchCost(Outcome outcome) {
    if (outcome == Outcome::Synonym || outcome == Outcome::Specific || outcome == Outcome::Derived ||
        outcome == Outcome::Converse)
        return 1;
    if (isFullSupport(outcome))
        return 0;
    if (isAccepted(outcome))
        return 3;
    if (isMissingTerm(outcome) || outcome == Outcome::NotDenied)
        return 24;
    if (outcome == Outcome::Sibling || outcome == Outcome::Similar)
        return 22;
    return outcome == Outcome::MissingRelation || outcome == Outcome::Dangling ? 12 : 11;
}

/// When something came to be known, and from what.
struct Source {
    int epoch = 0;       ///< How many suppositions had been made.
    int derivation = -1; ///< The inference that yielded it, if it was not stated outright.
};

/// It is about a term, a relation or a box. Under a negation the premise's parts are the ones sought.
struct Finding {
    Outcome outcome = Outcome::Same;
    Rule rule = Rule::None;
    const Term* sought = nullptr;
    const Term* given = nullptr;
    const Relation* soughtRelation = nullptr;
    const Relation* givenRelation = nullptr;
    const Box* box = nullptr;
    Source source = {};
};

/// For each term of a meaning, the entity of a world that it stands for, or -1.
using Binding = std::vector<int>;

/// An attempt to find something in a world, which may have failed in part.
struct Proof {
    std::vector<Finding> findings = {};
    Binding binding = {};
    int cost = 0;
    int failures = 0;

    [[nodiscard]] bool holds() const { return failures == 0; }
    [[nodiscard]] bool isBetterThan(const Proof& other) const {
        return holds() != other.holds() ? holds() : cost < other.cost;
    }
    void add(const Finding& finding) {
        findings.push_back(finding);
        cost += searchCost(finding.outcome);
        failures += isAccepted(finding.outcome) ? 0 : 1;
    }
    void add(const Proof& other) {
        for (const Finding& finding : other.findings)
            add(finding);
    }
};

inline void keepBetter(std::optional<Proof>& best, Proof proof) {
    if (!best || proof.isBetterThan(*best))
        best = std::move(proof);
}

} // namespace subsume::cover
