// Turns a Tree into a Graph: resolves variables, turns inverted roles round and drops repeats.

#include "core/amr/graph.h"
#include "core/amr/tree.h"
#include "core/support/limits.h"
#include "core/support/messages.h"

#include <algorithm>
#include <charconv>
#include <memory_resource>
#include <unordered_map>

namespace subsume::amr {
namespace {

std::string comparedForm(const Token& token) {
    if (token.kind != TokenKind::String)
        return comparedSymbol(token.text);
    // Quoted text keeps its dashes, but "–" alone is the polarity, as "-" is.
    const std::string text = unquoted(token);
    return !isAscii(text) && comparedSymbol(text) == "-" ? "-" : lowerCase(text);
}

void addMarkedWords(std::string_view marker, std::vector<int>& words) {
    const char* end = marker.data() + marker.size();
    for (const char* next = marker.data(); (next = std::find_if(next, end, isAsciiDigit)) != end;) {
        int word = -1;
        next = std::from_chars(next, end, word).ptr;
        if (word >= 0)
            words.push_back(word);
    }
}

/// `b` or `b2`, but not `imperative` or `12`.
bool looksLikeVariable(std::string_view symbol) {
    const std::size_t letters =
        std::min(symbol.find_first_not_of("abcdefghijklmnopqrstuvwxyz"), symbol.size());
    return (letters == 1 || (letters == 2 && symbol.size() > 2)) &&
           std::ranges::all_of(symbol.substr(letters), isAsciiDigit);
}

class GraphBuilder {
public:
    GraphBuilder(const Tree& tree, Diagnostics& diagnostics) : m_tree(tree), m_diagnostics(diagnostics) {}

    std::optional<Graph> build() {
        m_graph.text = m_tree.text;
        m_graph.nodes.reserve(m_tree.branches.size() + 1);
        m_graph.edges.reserve(m_tree.branches.size());
        m_nodeOfTreeNode.reserve(m_tree.nodes.size());
        m_nodeOfVariable.reserve(m_tree.nodes.size());
        for (const Tree::Node& written : m_tree.nodes)
            if (!define(written))
                return std::nullopt;
        for (const Node& node : m_graph.nodes)
            if (node.kind == NodeKind::Bare)
                report(Cause::MissingConcept, node.span,
                       fill(Tr::tr("the variable %1 has no concept"), inQuotes(node.variable)));
        for (const Tree::Branch& branch : m_tree.branches)
            connect(branch);
        if (m_graph.nodes.size() > limits::graphNodes) {
            report(Cause::OverLimit, m_graph.nodes[limits::graphNodes].span,
                   fill(Tr::tr("the graph has more nodes than the limit of %1"), limits::graphNodes));
            return std::nullopt;
        }
        return std::move(m_graph);
    }

private:
    void report(Cause cause, Span span, const QString& message) {
        m_diagnostics.push_back({cause, span, message});
    }

    bool define(const Tree::Node& written) {
        const std::string_view variable = written.variable.text;
        const auto [entry, isNew] = m_nodeOfVariable.try_emplace(variable, m_graph.nodes.size());
        if (isNew)
            m_graph.nodes.push_back(
                {NodeKind::Bare, std::string(variable), {}, m_tree.spanOf(written.variable)});
        m_nodeOfTreeNode.push_back(entry->second);
        if (written.label.kind == TokenKind::End)
            return true;

        Node& node = m_graph.nodes[entry->second];
        std::string label = comparedForm(written.label);
        addMarkedWords(written.label.marker, node.words);
        if (node.kind == NodeKind::Bare) {
            node.kind = NodeKind::Instance;
            node.label = std::move(label);
            node.span = m_tree.spanOf(written.label);
        } else if (node.label == label) {
            report(Cause::NodeReopened, m_tree.spanOf(written.variable),
                   fill(Tr::tr("the variable %1 is defined twice; both are read as one node"),
                        inQuotes(variable)));
        } else {
            report(Cause::VariableRedefined, m_tree.spanOf(written.variable),
                   fill(Tr::tr("the variable %1 is redefined: it already stands for %2"), inQuotes(variable),
                        inQuotes(node.label)));
            return false;
        }
        return true;
    }

    [[nodiscard]] int variableAt(const Tree::Branch& branch) const {
        if (branch.child >= 0)
            return m_nodeOfTreeNode[branch.child];
        if (branch.atom.kind != TokenKind::Symbol)
            return -1;
        const auto entry = m_nodeOfVariable.find(branch.atom.text);
        return entry == m_nodeOfVariable.end() ? -1 : entry->second;
    }

    void connect(const Tree::Branch& branch) {
        Edge edge{m_nodeOfTreeNode[branch.parent], variableAt(branch),
                  comparedSymbol(branch.role.text.substr(1)), false, m_tree.spanOf(branch.role)};
        if (edge.target >= 0)
            turnRightWayRound(edge);
        else
            edge.target = constantFor(edge, branch.atom);
        const bool repeated = std::ranges::any_of(m_graph.edges, [&](const Edge& other) {
            return other.target == edge.target && other.source == edge.source && other.role == edge.role;
        });
        (repeated ? m_graph.repeatedEdges : m_graph.edges).push_back(std::move(edge));
    }

    /// Each attribute has a constant node of its own, which only a repeat of it shares.
    int constantFor(const Edge& edge, const Token& atom) {
        std::string label = comparedForm(atom);
        for (const Edge& other : m_graph.edges) {
            const Node& target = m_graph.nodes[other.target];
            if (other.source == edge.source && target.isConstant() && target.label == label &&
                other.role == edge.role)
                return other.target;
        }
        if (atom.kind == TokenKind::Symbol && looksLikeVariable(atom.text))
            report(Cause::UndefinedVariable, m_tree.spanOf(atom),
                   fill(Tr::tr("no node has the variable %1, so it is read as a constant"),
                        inQuotes(atom.text)));
        m_graph.nodes.push_back({NodeKind::Constant, {}, std::move(label), m_tree.spanOf(atom)});
        addMarkedWords(atom.marker, m_graph.nodes.back().words);
        return static_cast<int>(m_graph.nodes.size()) - 1;
    }

    const Tree& m_tree;
    Diagnostics& m_diagnostics;
    Graph m_graph;
    std::array<std::byte, 2048> m_buffer; // Enough for a usual graph.
    std::pmr::monotonic_buffer_resource m_memory{m_buffer.data(), m_buffer.size()};
    std::pmr::unordered_map<std::string_view, int> m_nodeOfVariable{&m_memory};
    std::pmr::vector<int> m_nodeOfTreeNode{&m_memory};
};

} // namespace

Reading readGraph(std::string_view text) {
    Reading reading;
    if (const std::optional<Tree> tree = parseTree(text, reading.diagnostics))
        reading.graph = GraphBuilder(*tree, reading.diagnostics).build();
    return reading;
}

} // namespace subsume::amr
