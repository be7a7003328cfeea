#include "core/metrics/smatch/alignment_problem.h"

#include <algorithm>
#include <numeric>
#include <span>

namespace subsume::smatch {
namespace {

bool sameConcept(const amr::Node& left, const amr::Node& right) {
    return left.kind == amr::NodeKind::Instance && right.kind == left.kind && left.label == right.label;
}

bool needsOneCell(const amr::Graph& graph, const amr::Edge& edge) {
    return edge.source == edge.target || graph.nodes[edge.target].isConstant();
}

bool sameAttribute(const amr::Graph& left, const amr::Edge& leftEdge, const amr::Graph& right,
                   const amr::Edge& rightEdge) {
    const amr::Node& leftValue = left.nodes[leftEdge.target];
    const amr::Node& rightValue = right.nodes[rightEdge.target];
    return leftEdge.role == rightEdge.role && leftValue.isConstant() == rightValue.isConstant() &&
           (!leftValue.isConstant() || leftValue.label == rightValue.label);
}

} // namespace

bool rootTripleMatches(const amr::Graph& premise, const amr::Graph& hypothesis, RootTriple root) {
    // Two roots with no concept agree in that, or such a graph would not match itself.
    const amr::Node& left = premise.nodes.front();
    const amr::Node& right = hypothesis.nodes.front();
    return root == RootTriple::Variable ||
           (root == RootTriple::Concept && left.kind == right.kind && left.label == right.label);
}

AlignmentProblem::AlignmentProblem(const amr::Graph& premise, const amr::Graph& hypothesis, RootTriple root) {
    const BySide<const amr::Graph*> graphs{&premise, &hypothesis};
    BySide<std::vector<const amr::Edge*>> attributes;
    for (const Side side : bothSides) {
        const amr::Graph& graph = *graphs[side];
        variables[side] = static_cast<int>(std::ranges::count(graph.nodes, false, &amr::Node::isConstant));
        triples[side] = graph.tripleCount() + (root == RootTriple::None ? 0 : 1);
        for (const amr::Edge& edge : graph.edges) {
            if (needsOneCell(graph, edge)) {
                attributes[side].push_back(&edge);
                continue;
            }
            auto group = std::ranges::find(m_roles, edge.role, &RoleRelations::role);
            if (group == m_roles.end())
                group = m_roles.insert(group, {edge.role, {}});
            group->relations[side].push_back({edge.source, edge.target});
        }
    }

    gains.resize(static_cast<std::size_t>(rowCount()) * columnCount());
    for (int row = 0; row < rowCount(); ++row)
        for (int column = 0; column < columnCount(); ++column)
            gains[cellAt(row, column)] = sameConcept(hypothesis.nodes[row], premise.nodes[column]) ? 1 : 0;
    for (const amr::Edge* wanted : attributes.hypothesis)
        for (const amr::Edge* offered : attributes.premise)
            if (sameAttribute(hypothesis, *wanted, premise, *offered))
                ++gains[cellAt(wanted->source, offered->source)];
    if (rootTripleMatches(premise, hypothesis, root))
        ++gains.front();
    for (const RoleRelations& group : m_roles)
        addRole(group);
}

void AlignmentProblem::addRole(const RoleRelations& group) {
    const auto& [offered, wanted] = group.relations;
    if (offered.empty() || wanted.empty())
        return;
    for (const bool atSource : {true, false}) {
        const auto here = atSource ? &Relation::source : &Relation::target;
        const auto there = atSource ? &Relation::target : &Relation::source;

        // Edges sorted by their node at this end, and where each node's run starts.
        BySide<std::vector<int>> order;
        BySide<std::vector<int>> runs;
        for (const Side side : bothSides) {
            const std::vector<Relation>& relations = group.relations[side];
            order[side].resize(relations.size());
            std::iota(order[side].begin(), order[side].end(), 0);
            std::ranges::sort(order[side], {},
                              [&](int edge) { return std::pair(relations[edge].*here, edge); });
            runs[side].reserve(relations.size() + 1);
            for (int i = 0; i < std::ssize(relations); ++i)
                if (i == 0 || relations[order[side][i]].*here != relations[order[side][i - 1]].*here)
                    runs[side].push_back(i);
            runs[side].push_back(static_cast<int>(relations.size()));
        }

        for (auto h = runs.hypothesis.begin(); h + 1 != runs.hypothesis.end(); ++h)
            for (auto p = runs.premise.begin(); p + 1 != runs.premise.end(); ++p) {
                bundles.push_back(
                    {cellAt(wanted[order.hypothesis[*h]].*here, offered[order.premise[*p]].*here),
                     static_cast<int>(ends.size()), h[1] - h[0], p[1] - p[0], atSource});
                for (const int i : std::span(order.hypothesis).subspan(h[0], h[1] - h[0]))
                    for (const int j : std::span(order.premise).subspan(p[0], p[1] - p[0]))
                        ends.push_back({matchCount + i * static_cast<int>(offered.size()) + j,
                                        cellAt(wanted[i].*there, offered[j].*there)});
            }
    }
    matchCount += static_cast<int>(wanted.size() * offered.size());
}

int AlignmentProblem::count(const Mapping& mapping) const {
    int matched = 0;
    for (int row = 0; row < rowCount(); ++row)
        if (mapping[row] >= 0)
            matched += gains[cellAt(row, mapping[row])];
    for (const RoleRelations& group : m_roles)
        for (const Relation& wanted : group.relations.hypothesis)
            matched +=
                static_cast<int>(std::ranges::any_of(group.relations.premise, [&](const Relation& offered) {
                    return offered.source == mapping[wanted.source] &&
                           offered.target == mapping[wanted.target];
                }));
    return matched;
}

} // namespace subsume::smatch
