#pragma once

#include "core/amr/graph.h"
#include "core/lexicon/vector_source.h"

#include <vector>

namespace subsume {

/// The words whose vectors are averaged for a node: "look" and "up" for look-up-05, "not" for `-`.
std::vector<std::string_view> wordsOfLabel(std::string_view label);

/// Distances are whole millionths, so that equal nodes tie exactly and the transport is exact.
inline constexpr int distanceUnit = 1'000'000;

/// The distance of every hypothesis node (rows) from every premise node (columns).
std::vector<int> nodeDistances(const amr::Graph& premise, const amr::Graph& hypothesis,
                               const VectorSource& vectors, int steps);

} // namespace subsume
