#pragma once

#include "core/corpus/pair.h"
#include "core/metrics/cover/cover.h"

namespace subsume {

struct FittedWeight {
    QString key;
    double fitted;
    double builtIn;
    int pairs; ///< How many of the pairs have this kind of shortfall.
};

/// Finds, to two decimals, the credits whose product over a pair's findings comes closest to 1 for
/// an entailment and to 0 otherwise. Throws an InputError unless there are pairs of both kinds.
std::vector<FittedWeight> fitCoverWeights(const CoverMetric& metric, std::span<const Pair> pairs,
                                          const Work& work);

} // namespace subsume
