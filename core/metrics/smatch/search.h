#pragma once

#include "core/metrics/smatch/alignment_problem.h"

#include <stop_token>

namespace subsume::smatch {

/// Branch and bound with a Lagrangian bound, visiting at most `nodeBudget` search nodes.
///
/// Each edge match's one triple is shared out between its two cells. A cell is then worth its own
/// gain plus the best shares it could collect, and the heaviest assignment of cells is an upper
/// bound, however the shares are set. Moving shares away from ends that are collected while their
/// other end is not brings the bound down to nearly that of the linear program. Each assignment is
/// also a mapping, whose true count is the lower bound.
Alignment alignBySearch(const AlignmentProblem& problem, int nodeBudget, const std::stop_token& stop = {});

} // namespace subsume::smatch
