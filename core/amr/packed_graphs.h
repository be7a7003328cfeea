#pragma once

#include "core/amr/graph.h"

#include <span>
#include <unordered_map>

namespace subsume::amr {

/// Many graphs with only what a pattern looks at, in less room than their text.
class PackedGraphs {
public:
    struct PackedEdge {
        std::uint16_t source;
        std::uint16_t target;
        int role;
    };

    void add(const Graph& graph);

    [[nodiscard]] int size() const { return static_cast<int>(m_ends.size()) - 1; }
    /// Each different kind and label once.
    [[nodiscard]] const std::vector<Node>& labels() const { return m_labels; }
    [[nodiscard]] const std::vector<std::string>& roles() const { return m_roles; }
    /// As places among the labels.
    [[nodiscard]] std::span<const int> nodesOf(int graph) const;
    [[nodiscard]] std::span<const PackedEdge> edgesOf(int graph) const;
    /// Frees what only add() needs, after which it must not be called.
    void finish();

private:
    std::vector<Node> m_labels;
    std::vector<std::string> m_roles;
    std::unordered_map<std::string, int> m_labelPlaces;
    std::unordered_map<std::string, int> m_rolePlaces;
    std::vector<int> m_nodes;
    std::vector<PackedEdge> m_edges;
    std::vector<std::pair<int, int>> m_ends{{0, 0}}; ///< In the nodes and in the edges.
};

} // namespace subsume::amr
