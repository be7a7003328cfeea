#pragma once

#include "core/lexicon/propbank.h"
#include "core/metrics/scorer.h"
#include "widgets/graph/shown_graph.h"

namespace subsume {

/// The tooltip of a node or edge: its PropBank meaning, then its rows of the ledger.
QString describePart(const ExplainedPair& explained, const Part& part, const GraphStyle& style);

} // namespace subsume
