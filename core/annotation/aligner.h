#pragma once

#include "core/annotation/anchors.h"

namespace subsume {

/// Finds each node's words by their spelling. A node that the text does not suggest gets none.
Anchors alignGraph(const amr::Graph& graph, WordRange words, const WordNet* wordNet);

/// Whether AMR may add the concept with no word for it: `person`, `date-entity`, `have-degree-91`.
bool isStructuralConcept(std::string_view label);

} // namespace subsume
