#pragma once

#include "core/metrics/scorer.h"
#include "core/partial/word_features.h"

namespace subsume::partial {

/// A stretch of a sentence that the other side has too, or that is this side's extra information.
struct Portion {
    Span span;
    bool isShared;
};

/// In the order of the text. Function words go with the content word after them.
using Portions = std::vector<Portion>;

BySide<Portions> portionsByWords(const BySide<Terms>& terms, const AncestorsOfWord& ancestors);
/// A word goes with its node in Cover's explanation, in both directions; one with no node is compared as a
/// word.
BySide<Portions> portionsByGraphs(const BySide<Terms>& terms, const AncestorsOfWord& ancestors,
                                  const ExplainedPair& cover, const Pair& pair);

/// The paper's notation: "{A boy is playing} outside."
std::string withBraces(std::string_view sentence, const Portions& portions);

} // namespace subsume::partial
