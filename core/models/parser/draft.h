#pragma once

#include "core/annotation/anchors.h"
#include "core/models/parser/candidates.h"

namespace subsume::parser {

/// A graph in the making: a tree, and the re-entrancies beside it.
struct Draft {
    struct Node {
        std::string label;     ///< As in a Candidate.
        Anchor anchor;         ///< Its first word is the one that produced it.
        std::string rule = {}; ///< That of its Candidate; empty for a companion.
        int parent = -1;
        std::string role = {}; ///< As written, but with no number after :op and :snt.

        [[nodiscard]] int word() const { return anchor.words.front(); }
        [[nodiscard]] bool isConstant() const { return label.starts_with('='); }
        [[nodiscard]] bool isName() const { return label == label::name; }
    };
    struct Reentrancy {
        int parent;
        std::string role;
        int child;
    };

    std::vector<Node> nodes = {};
    std::vector<Reentrancy> reentrancies = {};

    [[nodiscard]] int size() const { return static_cast<int>(nodes.size()); }
    /// The nodes that a word produced, its own first.
    [[nodiscard]] std::vector<int> nodesOf(int word) const;
    /// Whether the node has this role, however the edge is written.
    [[nodiscard]] bool hasRole(int node, std::string_view role) const;
    [[nodiscard]] bool areJoined(int one, int other) const;

    int add(Node node);
    /// Puts a new node in the place of `node`, which becomes its `role`. Returns the new one.
    int wrap(int node, std::string_view label, std::string_view role);
    /// Takes out a node that has no children and no re-entrancy.
    void remove(int node);
    /// Takes in a later sentence, whose words begin at `firstWord`. Returns its top.
    int append(Draft sentence, int firstWord);
};

/// ":ARG0" for ":ARG0-of"; empty if the role is not an inverse.
std::string_view invertedRole(std::string_view role);

struct WrittenGraph {
    std::string penman;
    Anchors anchors; ///< In the order of the nodes of the graph that is read from `penman`.
};

/// Every name must have been spelt out. Constants that repeat one another must not remain.
WrittenGraph writeGraph(const Draft& draft);

} // namespace subsume::parser
