#pragma once

#include "core/annotation/anchors.h"

namespace subsume {

/// What the words of a node say and AMR leaves out. What they do not say is empty.
struct NodeGrammar {
    std::string determiner = {};  ///< "the", "every", "his".
    std::string number = {};      ///< "singular" or "plural".
    std::string tense = {};       ///< "past", "present" or "future".
    std::string aspect = {};      ///< "simple", "progressive", "perfect" or "perfect progressive".
    std::string voice = {};       ///< "active" or "passive".
    std::string preposition = {}; ///< "in", "because of".
    /// The concept is a guess at what a name names, and the text does not say so.
    bool isGuessedType = false;

    bool operator==(const NodeGrammar&) const = default;
};

/// One for each node. All but `isGuessedType` needs tagged words.
std::vector<NodeGrammar> grammarOfNodes(const amr::Graph& graph, const AnchoredText& text);

/// The same for each word.
std::vector<NodeGrammar> grammarOfWords(WordRange words);

} // namespace subsume
