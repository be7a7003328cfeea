#include "core/logic/phrases/graph_tree.h"

#include <deque>

namespace subsume::logic {

std::string_view roleOfFrame(std::string_view label) {
    constexpr auto roles =
        std::to_array<std::pair<std::string_view, std::string_view>>({{"be-located-at-91", "location"},
                                                                      {"be-temporally-at-91", "time"},
                                                                      {"be-from-91", "source"},
                                                                      {"be-destined-for-91", "destination"},
                                                                      {"have-manner-91", "manner"},
                                                                      {"have-mod-91", "mod"},
                                                                      {"have-part-91", "part"},
                                                                      {"have-polarity-91", "polarity"},
                                                                      {"have-name-91", "name"},
                                                                      {"have-quant-91", "quant"},
                                                                      {"have-purpose-91", "purpose"},
                                                                      {"have-condition-91", "condition"},
                                                                      {"have-concession-91", "concession"},
                                                                      {"have-instrument-91", "instrument"},
                                                                      {"have-frequency-91", "frequency"},
                                                                      {"have-subevent-91", "subevent"},
                                                                      {"include-91", "subset-of"}});
    if (!label.ends_with("-91"))
        return {};
    const auto* const found =
        std::ranges::find(roles, label, &std::pair<std::string_view, std::string_view>::first);
    return found == roles.end() ? std::string_view() : found->second;
}

PlainGraph::PlainGraph(const amr::Graph& written, bool undoesReification) : graph(written) {
    std::vector<std::vector<int>> below(graph.nodes.size());
    std::vector<int> parents(graph.nodes.size());
    for (int index = 0; const amr::Edge& edge : graph.edges) {
        below[edge.parent()].push_back(index);
        ++parents[edge.child()];
        origins.push_back({{}, {index++}});
    }
    for (std::size_t index = 0; undoesReification && index < graph.edges.size(); ++index) {
        amr::Edge& edge = graph.edges[index];
        const int frame = edge.child();
        const std::string_view role = roleOfFrame(graph.nodes[frame].label);
        if (role.empty() || !edge.inverted || frame == 0 || parents[frame] != 1 || below[frame].size() != 1)
            continue;
        amr::Edge& other = graph.edges[below[frame].front()];
        const bool isForward = edge.role == "arg1" && other.role == "arg2";
        if (other.inverted || !(isForward || (edge.role == "arg2" && other.role == "arg1")))
            continue;
        edge = isForward ? amr::Edge{edge.target, other.target, std::string(role)}
                         : amr::Edge{other.target, edge.target, std::string(role), true};
        // The frame stays, tied to nothing, so that every part keeps its number.
        other = {frame, frame};
        graph.nodes[frame].label.clear();
        origins[index].add({{frame}, below[frame]});
        wasReified = true;
    }
}

GraphTree::GraphTree(const PlainGraph& plain, std::span<const GuessedGrammar> grammar)
    : branches(plain.graph.nodes.size()) {
    const amr::Graph& graph = plain.graph;
    for (int index = 0; const amr::Edge& edge : graph.edges)
        branches[edge.parent()].push_back({edge.child(), edge.role, edge.inverted, plain.origins[index++]});
    for (std::vector<Branch>& own : branches) {
        for (Branch& branch : own)
            if (branch.role == "subset" && branch.isInverted)
                branch = {branch.child, "subset-of", false, branch.origin};
        // By length first, so that op10 comes after op9.
        std::ranges::stable_sort(own, {}, [&](const Branch& it) {
            return std::tuple(it.isInverted, it.role.size(), std::string_view(it.role),
                              grammar[it.child].word, std::string_view(graph.nodes[it.child].label));
        });
    }
    // A second edge between two neighbours, the other way round, is a parser's slip.
    for (int node = 0; node < std::ssize(branches); ++node)
        std::erase_if(branches[node], [&, own = branches[node]](const Branch& it) {
            return it.isInverted && std::ranges::any_of(own, [&](const Branch& other) {
                       return !other.isInverted && other.child == it.child;
                   });
        });
    std::vector<bool> isReached(graph.nodes.size());
    isReached.front() = true;
    for (std::deque<int> open{0}; !open.empty(); open.pop_front())
        for (Branch& branch : branches[open.front()]) {
            branch.isGap = isReached[branch.child];
            isReached[branch.child] = true;
            if (!branch.isGap)
                open.push_back(branch.child);
        }
    turnInvertedGaps();
}

/// `man :ARG0-of w`, where w is written elsewhere, says who does w.
void GraphTree::turnInvertedGaps() {
    for (int node = 0; node < std::ssize(branches); ++node) {
        std::vector<Branch> turned;
        std::erase_if(branches[node], [&](const Branch& it) {
            const bool isTurned = it.isGap && it.isInverted && isArgumentRole(it.role) && it.child != node;
            if (isTurned)
                turned.push_back(it);
            return isTurned;
        });
        for (const Branch& branch : turned)
            if (std::vector<Branch>& own = branches[branch.child]; find(branch.child, branch.role) == nullptr)
                own.insert(std::ranges::find_if(
                               own, [&](const Branch& it) { return it.isInverted || it.role > branch.role; }),
                           {node, branch.role, false, branch.origin, true});
    }
}

const GraphTree::Branch* GraphTree::find(int node, std::string_view role) const {
    const auto found = std::ranges::find_if(
        branches[node], [&](const Branch& it) { return !it.isInverted && it.role == role; });
    return found == branches[node].end() ? nullptr : &*found;
}

int GraphTree::child(int node, std::string_view role) const {
    const Branch* branch = find(node, role);
    return branch == nullptr ? -1 : branch->child;
}

} // namespace subsume::logic
