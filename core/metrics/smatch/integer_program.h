#pragma once

#include "core/metrics/smatch/alignment_problem.h"

#include <stop_token>

namespace subsume::smatch {

/// Improves both bounds of `known` with CBC, visiting at most `nodeBudget` of its search nodes.
Alignment alignByIntegerProgram(const AlignmentProblem& problem, Alignment known, int nodeBudget,
                                const std::stop_token& stop = {});

} // namespace subsume::smatch
