#pragma once

#include "core/amr/graph.h"
#include "core/logic/phrases/phrase.h"

namespace subsume::logic {

/// A graph with its edges listed by node, and the names and dates that several of its nodes spell.
class IndexedGraph {
public:
    explicit IndexedGraph(const amr::Graph& indexed);

    const amr::Graph& graph;

    [[nodiscard]] const std::string& label(int node) const { return graph.nodes[node].label; }
    /// The edges that have the node at either end.
    [[nodiscard]] const std::vector<int>& edgesAt(int node) const { return m_edges[node]; }
    /// The target of the node's first edge with this role, or -1.
    [[nodiscard]] int target(int node, std::string_view role) const;
    /// The number of its frame, or 0.
    [[nodiscard]] int sense(int node) const;

    /// For a `name` node. It adds the nodes and edges that it reads to `origin`.
    [[nodiscard]] std::string name(int node, Origin& origin) const;
    /// The same for a `date-entity`. What is no part of a date is left out of `origin`.
    [[nodiscard]] Date date(int node, Origin& origin) const;

private:
    std::vector<std::vector<int>> m_edges;
};

} // namespace subsume::logic
