#pragma once

#include "core/evaluation/discovery/traits.h"

namespace subsume::discovery {

/// One condition of a finding: the pair is in one of some cells of a trait or, negated, in none of them.
struct Selector {
    // For a trait of a side.
    static constexpr std::uint64_t onlyPremise = 1;
    static constexpr std::uint64_t onlyHypothesis = 2;
    static constexpr std::uint64_t both = 4;

    int trait;
    std::uint64_t cells;
    bool isNegated = false;
    /// Minus the logarithm of its share of the significance level. The shares of all add up to 1.
    double cost = 0;

    [[nodiscard]] bool holds(const TraitTable& table, int pair) const;
};

/// Every condition that the search may try, trait by trait. Grammar costs less than one word of thousands.
std::vector<Selector> selectorsOf(const TraitTable& table, const QStringList& withoutColumns);

/// "Hypothesis is passive, and gold is neutral".
QString describeSelectors(std::span<const Selector> selectors, const TraitTable& table);

} // namespace subsume::discovery
