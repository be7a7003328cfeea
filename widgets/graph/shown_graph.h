#pragma once

#include "core/amr/graph.h"

#include <QStringList>

#include <memory>

namespace subsume {

class PropBank;
class WordNet;

struct GraphStyle {
    /// Plain words, with names, dates and amounts as one node. Otherwise each node and role is as written.
    bool isPlain = true;
    std::shared_ptr<const WordNet> wordNet = {}; ///< For the grammar of sentences that no parser has tagged.
    std::shared_ptr<const PropBank> frames = {};
};

/// The boxes and arrows that stand for a graph.
struct ShownGraph {
    struct Node {
        int node; ///< Of the graph.
        QString text;
        QStringList notes = {};           ///< Small lines beneath the text.
        std::vector<int> innerNodes = {}; ///< Those that it stands for as well.
        std::vector<int> innerEdges = {};
        int negationEdge = -1; ///< Its `:polarity -`, which is a badge on it.
        int negationNode = -1;
        bool isConstant = false;
        int parent = -1;                   ///< The shown node that it is first written under.
        std::vector<int> foldedNodes = {}; ///< The graph's nodes behind its chip.
        int foldedCount = 0;               ///< How many boxes the chip opens to.

        bool operator==(const Node&) const = default;
    };
    struct Edge {
        int edge;  ///< Of the graph; -1 for the one to a sentence.
        int upper; ///< Shown nodes.
        int lower;
        QString text;
        bool pointsUp = false;

        bool operator==(const Edge&) const = default;
    };

    std::vector<Node> nodes; ///< Each comes after its parent.
    std::vector<Edge> edges;

    static ShownGraph of(const amr::Graph& graph, std::string_view sentence, std::string_view comments,
                         const GraphStyle& style);
    /// With one node above the tops of several sentences, behind whose chip they can fold.
    [[nodiscard]] ShownGraph underOneTop() const;
    /// With the `hidden` nodes behind the chip of the nearest one above them. What is below those is hidden
    /// too.
    [[nodiscard]] ShownGraph folded(const std::vector<bool>& hidden) const;

    bool operator==(const ShownGraph&) const = default;
};

} // namespace subsume
