#pragma once

#include "core/annotation/guessed_grammar.h"
#include "core/logic/phrases/graph_values.h"

namespace subsume::logic {

/// A graph in which relations that were written as frames are roles again.
struct PlainGraph {
    PlainGraph(const amr::Graph& written, bool undoesReification);

    amr::Graph graph;
    std::vector<Origin> origins; ///< For each edge, the written parts that it stands for.
    bool wasReified = false;
};

/// A graph as branches from its root, in an order that does not depend on how it was written.
class GraphTree {
public:
    struct Branch {
        int child;
        std::string role;
        bool isInverted;
        Origin origin;
        bool isGap = false; ///< The child hangs from a branch nearer the root as well.
    };

    /// `grammar` has one entry for each node.
    GraphTree(const PlainGraph& plain, std::span<const GuessedGrammar> grammar);

    std::vector<std::vector<Branch>> branches;

    /// The first branch with this role that is not inverted, or null.
    [[nodiscard]] const Branch* find(int node, std::string_view role) const;
    /// The child of that branch, or -1.
    [[nodiscard]] int child(int node, std::string_view role) const;

private:
    void turnInvertedGaps();
};

inline bool isArgumentRole(std::string_view role) {
    return role.size() == 4 && role.starts_with("arg");
}

/// The role that a frame such as be-located-at-91 stands for; empty for any other.
std::string_view roleOfFrame(std::string_view label);

} // namespace subsume::logic
