#include "core/amr/pattern.h"

#include "core/support/messages.h"

#include <algorithm>

namespace subsume::amr {
namespace {

bool wildcardMatches(std::string_view pattern, std::string_view text) {
    std::size_t star = pattern.find('*');
    if (star == std::string_view::npos)
        return pattern == text;
    if (!text.starts_with(pattern.substr(0, star)))
        return false;
    text.remove_prefix(star);
    pattern.remove_prefix(star + 1);
    for (; (star = pattern.find('*')) != std::string_view::npos; pattern.remove_prefix(star + 1)) {
        const std::size_t found = text.find(pattern.substr(0, star));
        if (found == std::string_view::npos)
            return false;
        text.remove_prefix(found + star);
    }
    return text.ends_with(pattern);
}

bool nodeMatches(const Node& wanted, const Node& node) {
    if (wanted.isConstant())
        return wanted.label == "*" || (node.isConstant() && wildcardMatches(wanted.label, node.label));
    return !node.isConstant() &&
           (wanted.kind == NodeKind::Bare || wildcardMatches(wanted.label, node.label) ||
            wildcardMatches(wanted.label, withoutSense(node.label)));
}

/// Backtracks over the pattern's edges. In written order each one touches a node already placed.
class PatternSearch {
public:
    /// Each label is compared once, however many graphs have it.
    PatternSearch(const Graph& pattern, const PackedGraphs& graphs)
        : m_pattern(pattern), m_graphs(graphs), m_places(pattern.nodes.size(), -1) {
        for (const Node& wanted : pattern.nodes)
            std::ranges::transform(graphs.labels(), std::back_inserter(m_fittingLabels.emplace_back()),
                                   [&](const Node& node) { return nodeMatches(wanted, node); });
        for (const Edge& wanted : pattern.edges)
            std::ranges::transform(
                graphs.roles(), std::back_inserter(m_fittingRoles.emplace_back()),
                [&](const std::string& role) { return wildcardMatches(wanted.role, role); });
    }

    bool occursIn(int graph) {
        m_nodes = m_graphs.nodesOf(graph);
        m_edges = m_graphs.edgesOf(graph);
        m_steps = 0;
        for (int node = 0; node < std::ssize(m_nodes); ++node)
            if (place(0, node, [&] { return matchFrom(0); }))
                return true;
        return false;
    }

private:
    template <typename Next>
    bool place(int wanted, int node, Next next) {
        if (m_places[wanted] >= 0)
            return m_places[wanted] == node && next();
        if (m_fittingLabels[wanted][m_nodes[node]] == 0 ||
            (!m_pattern.nodes[wanted].isConstant() && std::ranges::count(m_places, node) > 0))
            return false;
        m_places[wanted] = node;
        const bool found = next();
        m_places[wanted] = -1;
        return found;
    }

    bool matchFrom(std::size_t index) {
        if (index == m_pattern.edges.size())
            return true;
        constexpr std::size_t stepBudget = 20'000'000;
        m_steps += m_edges.size();
        if (m_steps > stepBudget)
            throw InputError(Tr::tr(
                "the pattern has too many wildcards to search for; name more of its roles or concepts"));
        const Edge& wanted = m_pattern.edges[index];
        return std::ranges::any_of(m_edges, [&](const PackedGraphs::PackedEdge& edge) {
            return m_fittingRoles[index][edge.role] != 0 && place(wanted.source, edge.source, [&] {
                       return place(wanted.target, edge.target, [&] { return matchFrom(index + 1); });
                   });
        });
    }

    const Graph& m_pattern;
    const PackedGraphs& m_graphs;
    std::vector<std::vector<char>> m_fittingLabels;
    std::vector<std::vector<char>> m_fittingRoles;
    std::span<const int> m_nodes;
    std::span<const PackedGraphs::PackedEdge> m_edges;
    std::vector<int> m_places;
    std::size_t m_steps = 0;
};

} // namespace

Pattern::Pattern(std::string_view text) {
    Reading reading = readGraph(text);
    if (!reading.graph) {
        const Problem problem = reading.diagnostics.back().toProblem(text);
        throw InputError(
            fill(Tr::tr("the pattern cannot be read at column %1: %2"), problem.column, problem.message));
    }
    if (reading.graph->nodes.empty())
        throw InputError(Tr::tr("the pattern is empty"));
    m_pattern = std::move(*reading.graph);

    // A lone * was read as a constant, so its role has not been turned round yet.
    for (Edge& edge : m_pattern.edges)
        if (const Node& target = m_pattern.nodes[edge.target]; target.isConstant() && target.label == "*")
            turnRightWayRound(edge);

    const auto need = [&](std::string_view label) {
        const std::string_view literal = label.substr(0, label.find_first_of("*\"\\"));
        if (!literal.empty() && isAscii(literal))
            m_neededText.emplace_back(literal);
    };
    for (const Node& node : m_pattern.nodes)
        need(node.label);
    for (const Edge& edge : m_pattern.edges)
        if (!wildcardMatches(edge.role, "mod")) // It may be written :domain.
            need(edge.role);
    std::ranges::sort(m_neededText, std::greater(), &std::string::size);
}

bool Pattern::occursIn(const Graph& graph) const {
    PackedGraphs packed;
    packed.add(graph);
    return PatternSearch(m_pattern, packed).occursIn(0);
}

void Pattern::findIn(const PackedGraphs& graphs, int first, int step,
                     const std::function<void(int)>& found) const {
    PatternSearch search(m_pattern, graphs);
    for (int graph = first; graph < graphs.size(); graph += step)
        if (search.occursIn(graph))
            found(graph);
}

bool Pattern::occursIn(std::string_view penman) const {
    const auto mayHold = [&](const std::string& text) {
        // A hyphen may be written as a dash.
        return containsIgnoringCase(penman, text) ||
               (text.find('-') != std::string::npos && !isAscii(penman));
    };
    if (!std::ranges::all_of(m_neededText, mayHold))
        return false;
    const Reading reading = readGraph(penman);
    return reading.graph && occursIn(*reading.graph);
}

} // namespace subsume::amr
