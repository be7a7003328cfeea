#pragma once

#include "core/evaluation/discovery/selectors.h"
#include "core/evaluation/pair_lists.h"

namespace subsume::discovery {

enum class Outcome : std::uint8_t { Right, Wrong, LeftOut };

/// Pairs that meet a few conditions, and go wrong more often than the rest.
struct Group {
    QString description;
    PairList pairs;
    int errors = 0;
    double errorRate = 0;
    double restErrorRate = 0;
    double p = 1; ///< Fisher's, corrected for every conjunction that could have been tried.
};

inline constexpr double significanceLevel = 0.05;

/// The best first. None merely repeats the errors of others. docs/analysis.md has the
/// method.
std::vector<Group> searchGroups(const TraitTable& table, std::span<const Outcome> outcomes,
                                const QStringList& withoutColumns, const Work& work = {});

/// The logarithm of the chance that `size` of `total` pairs, drawn at random, hold `errors` or more of the
/// `totalErrors`: Fisher's one-sided exact test.
double logFisher(int errors, int size, int totalErrors, int total);

} // namespace subsume::discovery
