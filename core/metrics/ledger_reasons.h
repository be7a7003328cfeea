#pragma once

#include "core/metrics/scorer.h"

namespace subsume {

/// For a metric that has a ledger and no argument of its own: what it found and what it did not, in words.
std::vector<Reason> reasonsOfLedger(const ExplainedPair& explained);

} // namespace subsume
