#pragma once

#include "core/amr/graph.h"

#include <vector>

namespace subsume {

class WordNet;

/// For each node, the words of `sentence` that it stands for: from its `~e.N` markers where the
/// graph has any, else by lemma. The markers count the tokens of the `::tok` line in `comments`.
/// `wordNet` adds the irregular forms.
std::vector<std::vector<Span>> wordsOfNodes(const amr::Graph& graph, std::string_view sentence,
                                            std::string_view comments = {}, const WordNet* wordNet = nullptr);

/// The lemmas that a lower-case English word could be a form of, the word itself first.
std::vector<std::string> possibleLemmas(const std::string& word);

} // namespace subsume
