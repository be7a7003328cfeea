#pragma once

#include "core/evaluation/ranking.h"

namespace subsume {

/// DeLong's paired test of two columns' AUCs, on the pairs that both have scored.
struct AucDifference {
    int pairs = 0;
    double first = 0;
    double second = 0;
    Interval interval = {}; ///< 95%, of second − first.
    double pValue = 1;      ///< Two-sided.
};

/// Undefined with fewer than two pairs of either class.
std::optional<AucDifference> compareAucs(const ScoreColumn& first, const ScoreColumn& second,
                                         std::span<const Gold> gold);

} // namespace subsume
