#pragma once

#include "core/amr/diagnostic.h"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace subsume::amr {

enum class NodeKind {
    Instance, ///< A variable with a concept.
    Bare,     ///< A variable that was given no concept.
    Constant, ///< The value of one attribute: `-`, `3` or `"Rex"`.
};

struct Node {
    NodeKind kind = NodeKind::Bare;
    std::string variable = {};
    std::string label = {};   ///< The concept or constant as compared: lower case, no quotes or marker.
    Span span = {};           ///< Where the label is written, or the variable if there is none.
    std::vector<int> words{}; ///< The token numbers of its `~e.N` marker.

    [[nodiscard]] bool isConstant() const { return kind == NodeKind::Constant; }
};

/// `(b / boy :ARG0-of (p / play-01))` has the edge p –arg0→ b, which is `inverted`.
struct Edge {
    int source = 0;
    int target = 0;
    std::string role = {}; ///< As compared: lower case, no colon, turned the right way round.
    bool inverted = false;
    Span span = {}; ///< Where the role is written.

    [[nodiscard]] int parent() const { return inverted ? target : source; }
    [[nodiscard]] int child() const { return inverted ? source : target; }
};

/// A normalised AMR. Node 0 is the root, constants follow the variables, and edges are in written order.
struct Graph {
    std::string text; ///< The PENMAN that the spans point into.
    std::vector<Node> nodes;
    std::vector<Edge> edges;
    std::vector<Edge> repeatedEdges; ///< Second spellings of a triple, which count only as written.

    /// The label of a node or the role of an edge as the author spelled it.
    [[nodiscard]] std::string_view written(const Node& node) const { return node.span.in(text); }
    [[nodiscard]] std::string_view written(const Edge& edge) const { return edge.span.in(text); }

    /// Whether the edge is `:polarity -`.
    [[nodiscard]] bool isNegation(const Edge& edge) const;
    /// Instance, attribute and relation triples; the root triple is Smatch's to add.
    [[nodiscard]] int tripleCount() const;
    [[nodiscard]] std::vector<std::array<std::string, 3>> triples() const;
    /// The edge as a reader would say it: "play-01 :ARG0 boy".
    [[nodiscard]] std::string describe(const Edge& edge) const;
};

/// Makes an edge with the role `arg0-of` or `domain` the inverted edge with `arg0` or `mod`.
void turnRightWayRound(Edge& edge);

/// An unquoted concept, value or role as compared: in lower case, and with "-" for each of the dashes and
/// minus signs that word processors put in its place.
std::string comparedSymbol(std::string_view written);

/// A concept without its sense number: "play" for "play-01".
std::string_view withoutSense(std::string_view label);

struct Reading {
    std::optional<Graph> graph;
    Diagnostics diagnostics; ///< With no graph, the last one is the error.
};

/// Reads the one PENMAN graph in `text`.
Reading readGraph(std::string_view text);

} // namespace subsume::amr
