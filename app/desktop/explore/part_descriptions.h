#pragma once

#include "core/lexicon/propbank.h"
#include "core/metrics/scorer.h"

namespace subsume {

/// The tooltip of a node or edge: its PropBank meaning, then its rows of the ledger. `frames` is
/// null where the frame list is not installed.
QString describePart(const ExplainedPair& explained, const Part& part, const PropBank* frames);

} // namespace subsume
