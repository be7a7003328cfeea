#pragma once

#include "core/amr/packed_graphs.h"

#include <functional>

namespace subsume::amr {

/// A PENMAN fragment to look for in graphs, such as `(x / * :polarity -)`.
///
/// `*` stands for any run of characters in a concept, role or constant, and alone as a role's value
/// for any node. A concept with no sense number matches every sense. Different variables match
/// different nodes, and inverted roles match either spelling.
class Pattern {
public:
    /// Throws InputError, with the column, if the text is not a graph.
    explicit Pattern(std::string_view text);

    /// Throws InputError if the search would take unreasonably long.
    [[nodiscard]] bool occursIn(const Graph& graph) const;
    /// The same for PENMAN text, which is only read if it has the pattern's words. False for bad text.
    [[nodiscard]] bool occursIn(std::string_view penman) const;
    /// The same for each of the graphs from `first` on, in steps of `step`.
    void findIn(const PackedGraphs& graphs, int first, int step, const std::function<void(int)>& found) const;

private:
    Graph m_pattern;
    std::vector<std::string> m_neededText;
};

} // namespace subsume::amr
