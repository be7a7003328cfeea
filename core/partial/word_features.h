#pragma once

#include "core/lexicon/word_network.h"
#include "core/partial/features.h"
#include "core/partial/terms.h"

namespace subsume {
class VectorSource;
}

// The features that come from the two texts' words.
namespace subsume::partial {

/// What each word is in the wordnets, looked up once for many pairs.
using AncestorsOfWord = std::unordered_map<std::string, WordNetwork::Ancestors>;

void addLexicalFeatures(Features& features, const BySide<Terms>& terms);
/// WordNet similarity, and the coverage of each side, for which synonyms count.
void addCoverageFeatures(Features& features, const BySide<Terms>& terms, const AncestorsOfWord& ancestors);
void addVectorFeatures(Features& features, const BySide<Terms>& terms, const VectorSource& vectors);

/// Whether one of `others` has the term's stem or is its synonym.
bool isMatched(const Term& term, const Terms& others, const AncestorsOfWord& ancestors);

} // namespace subsume::partial
