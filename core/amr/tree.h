#pragma once

#include "core/amr/diagnostic.h"
#include "core/amr/lexer.h"

#include <optional>
#include <vector>

namespace subsume::amr {

/// One graph exactly as its author laid it out. It points into the text that it was read from.
///
///     (w / want-01 :ARG0 (b / boy) :ARG1 (g / go-02 :ARG0 b))
///
/// has the nodes w, b and g, and three branches. The last branch holds the atom `b`: that it names
/// a node is found out only when the tree becomes a Graph.
struct Tree {
    struct Node {
        Token variable;
        Token label = {}; ///< Of kind End when the node has no concept.
    };
    struct Branch {
        int parent;
        Token role;
        int child = -1; ///< The nested node, or -1 when the branch holds an atom.
        Token atom = {};
    };

    std::string_view text;
    std::vector<std::string_view> comments = {};
    std::vector<Node> nodes = {};      ///< In written order; none for the empty graph `()`.
    std::vector<Branch> branches = {}; ///< In written order.

    [[nodiscard]] Span spanOf(const Token& token) const { return Span::of(token.text, text); }
};

/// Reads the one graph in `text`, or adds the reason why it cannot to `diagnostics`.
std::optional<Tree> parseTree(std::string_view text, Diagnostics& diagnostics);

/// PENMAN with one role a line. Order, inversions, markers and comments are kept.
std::string writeTree(const Tree& tree, int indent = 4);

} // namespace subsume::amr
