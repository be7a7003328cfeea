#include "core/amr/packed_graphs.h"

#include "core/support/limits.h"

#include <utility>

namespace subsume::amr {

static_assert(limits::graphNodes + limits::graphEdges <= UINT16_MAX);

void PackedGraphs::add(const Graph& graph) {
    for (const Node& node : graph.nodes) {
        const auto [place, isNew] = m_labelPlaces.try_emplace(static_cast<char>(node.kind) + node.label,
                                                              static_cast<int>(m_labels.size()));
        if (isNew)
            m_labels.push_back({node.kind, {}, node.label});
        m_nodes.push_back(place->second);
    }
    for (const Edge& edge : graph.edges) {
        const auto [place, isNew] = m_rolePlaces.try_emplace(edge.role, static_cast<int>(m_roles.size()));
        if (isNew)
            m_roles.push_back(edge.role);
        m_edges.push_back({static_cast<std::uint16_t>(edge.source), static_cast<std::uint16_t>(edge.target),
                           place->second});
    }
    m_ends.emplace_back(m_nodes.size(), m_edges.size());
}

std::span<const int> PackedGraphs::nodesOf(int graph) const {
    return {m_nodes.begin() + m_ends[graph].first, m_nodes.begin() + m_ends[graph + 1].first};
}

std::span<const PackedGraphs::PackedEdge> PackedGraphs::edgesOf(int graph) const {
    return {m_edges.begin() + m_ends[graph].second, m_edges.begin() + m_ends[graph + 1].second};
}

void PackedGraphs::finish() {
    std::exchange(m_labelPlaces, {}).clear();
    m_nodes.shrink_to_fit();
    m_edges.shrink_to_fit();
}

} // namespace subsume::amr
