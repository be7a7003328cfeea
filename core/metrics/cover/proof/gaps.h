#pragma once

#include "core/metrics/cover/proof/finding.h"
#include "core/metrics/cover/words/lexicon.h"

namespace subsume::cover {

/// Looks again at what a proof did not find. A word may be there without being asserted, or stand in
/// the sentence though the parser left it out of the graph.
void accountForGaps(std::vector<Finding>& findings, const Meaning& given, const Meaning& sought,
                    const Lexicon& lexicon);

} // namespace subsume::cover
