#pragma once

#include "core/metrics/smatch/smatch.h"

namespace subsume {

/// Everything that a user can set which changes a score.
struct MetricSettings {
    smatch::RootTriple root = smatch::RootTriple::Concept;
    SmatchBudget smatchBudget = {};
    QString vectors = "none"; ///< "none", or the path of a vector file.
    int wwlkSteps = 1;        ///< The paper's K.

    static constexpr int mostWwlkSteps = 8;

    bool operator==(const MetricSettings&) const = default;
};

} // namespace subsume
