#pragma once

#include "core/metrics/cover/cover_settings.h"
#include "core/metrics/smatch/smatch.h"

namespace subsume {

/// Everything that a user can set which changes a score.
struct MetricSettings {
    smatch::RootTriple root = smatch::RootTriple::Concept;
    SmatchBudget smatchBudget = {};
    /// "none", an encoder's name or folder, or a vector file. Empty is the default encoder if that is
    /// installed, else none.
    QString vectors = {};
    int wwlkSteps = 1;       ///< The paper's K.
    QString encoder = {};    ///< For BertSco: a name or folder; empty is the default.
    QString classifier = {}; ///< For NLI, likewise.
    CoverSettings cover = {};

    static constexpr int mostWwlkSteps = 8;

    bool operator==(const MetricSettings&) const = default;
};

} // namespace subsume
