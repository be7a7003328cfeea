#pragma once

#include "core/amr/graph.h"

#include <vector>

namespace subsume {

/// For each node, the words of `sentence` that it stands for: from its `~e.N` markers where the
/// graph has any, else by lemma. The markers count the tokens of the `::tok` line in `comments`.
std::vector<std::vector<Span>> wordsOfNodes(const amr::Graph& graph, std::string_view sentence,
                                            std::string_view comments = {});

/// The lemmas that a lower-case English word could be a form of, the word itself first.
std::vector<std::string> possibleLemmas(const std::string& word);

} // namespace subsume
