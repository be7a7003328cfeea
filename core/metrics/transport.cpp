#include "core/metrics/transport.h"

#include <lemon/maps.h>
#include <lemon/network_simplex.h>
#include <lemon/static_graph.h>

namespace subsume {

std::vector<Flow> cheapestTransport(std::span<const int> costs, int rows, int columns) {
    using Network = lemon::StaticDigraph;
    std::vector<std::pair<int, int>> arcs;
    arcs.reserve(costs.size());
    for (int row = 0; row < rows; ++row)
        for (int column = 0; column < columns; ++column)
            arcs.emplace_back(row, rows + column);
    Network network;
    network.build(rows + columns, arcs.begin(), arcs.end());

    const auto costOf = [&](Network::Arc arc) -> std::int64_t { return costs[Network::index(arc)]; };
    const auto supplyOf = [&](Network::Node node) { return Network::index(node) < rows ? columns : -rows; };
    lemon::NetworkSimplex<Network, int, std::int64_t> simplex(network);
    simplex.costMap(lemon::functorToMap<Network::Arc, std::int64_t>(costOf))
        .supplyMap(lemon::functorToMap<Network::Node, int>(supplyOf))
        .run();

    std::vector<Flow> flows;
    for (int arc = 0; arc < std::ssize(arcs); ++arc)
        if (const int amount = simplex.flow(Network::arc(arc)); amount > 0)
            flows.push_back({arc / columns, arc % columns, amount});
    return flows;
}

} // namespace subsume
