#pragma once

#include "core/evaluation/analyses.h"

namespace subsume {

/// A heat map of accuracies with their intervals. Its columns are the one in focus and the others; its rows
/// are the data sets, or the values of `focus.profiledColumn` in each one that has it. `report` says which
/// pairs count.
Analysis analyseProfile(const EvaluationRequest& request, const Report& report, const Focus& focus,
                        const Work& work = {});

} // namespace subsume
