#pragma once

#include "core/evaluation/evaluation.h"
#include "core/support/work.h"

namespace subsume {

struct AlphaPoint {
    double alpha;
    double auc;
};

/// The hybrid's AUC at α = 0, 0.01, … 1: the paper's Figure 2. Empty where the AUC is undefined.
std::vector<AlphaPoint> sweepAlpha(const ScoreColumn& graph, const ScoreColumn& text,
                                   std::span<const Gold> gold, const Work& work = {});

/// One sweep of the request's hybrid for each input, over the pairs that its result in `report` counts.
std::vector<std::vector<AlphaPoint>> sweepAlpha(const EvaluationRequest& request, const Report& report,
                                                const Work& work = {});

} // namespace subsume
