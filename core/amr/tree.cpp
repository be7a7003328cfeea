#include "core/amr/tree.h"

#include "core/support/limits.h"
#include "core/support/messages.h"

namespace subsume::amr {
namespace {

/// Each step returns false after recording why the graph cannot be read.
class TreeParser {
public:
    TreeParser(std::string_view text, Diagnostics& diagnostics)
        : m_tree{text}, m_lexer(text), m_diagnostics(diagnostics) {
        constexpr std::size_t typicalNodes = 16;
        m_tree.nodes.reserve(typicalNodes);
        m_tree.branches.reserve(typicalNodes);
    }

    std::optional<Tree> parse() {
        advance();
        if (readRoot() && readEnd())
            return std::move(m_tree);
        return std::nullopt;
    }

private:
    Token advance() {
        const Token taken = m_token;
        while ((m_token = m_lexer.next()).kind == TokenKind::Comment)
            m_tree.comments.push_back(m_token.text);
        return taken;
    }

    [[nodiscard]] bool at(TokenKind kind) const { return m_token.kind == kind; }
    [[nodiscard]] bool atAtom() const { return at(TokenKind::Symbol) || at(TokenKind::String); }

    bool fail(Cause cause, const Token& token, const QString& message) {
        m_diagnostics.push_back({cause, m_tree.spanOf(token), message});
        return false;
    }

    bool failExpecting(const QString& expected) {
        if (at(TokenKind::UnclosedString))
            return fail(Cause::UnclosedString, m_token, Tr::tr("this quotation mark is never closed"));
        if (at(TokenKind::End))
            return fail(Cause::UnclosedParenthesis, m_rootOpening,
                        Tr::tr("unclosed parenthesis: the graph that starts here lacks a “)”"));
        return fail(Cause::UnexpectedToken, m_token,
                    fill(Tr::tr("unexpected %1; expected %2"), inQuotes(m_token.text), expected));
    }

    bool readRoot() {
        if (at(TokenKind::End))
            return fail(Cause::MissingGraph, m_token, Tr::tr("there is no graph here"));
        if (!at(TokenKind::Open))
            return failExpecting(Tr::tr("“(” to start a graph"));
        m_rootOpening = advance();
        if (!at(TokenKind::Close))
            return readNode(1);
        advance();
        return true;
    }

    bool readEnd() {
        if (at(TokenKind::Close))
            return fail(Cause::ExtraClosingParenthesis, m_token,
                        Tr::tr("extra closing parenthesis: the graph has already ended"));
        if (at(TokenKind::Role))
            return fail(
                Cause::ExtraClosingParenthesis, m_token,
                fill(Tr::tr("extra closing parenthesis: the graph ends before %1"), inQuotes(m_token.text)));
        return at(TokenKind::End) || failExpecting(Tr::tr("nothing more after the graph"));
    }

    bool readNode(int depth) {
        if (depth > limits::graphNesting)
            return fail(
                Cause::OverLimit, m_token,
                fill(Tr::tr("the graph is nested deeper than the limit of %1"), limits::graphNesting));
        if (!at(TokenKind::Symbol))
            return failExpecting(Tr::tr("a variable, as in (b / boy)"));
        const int node = static_cast<int>(m_tree.nodes.size());
        m_tree.nodes.push_back({advance()});
        if (at(TokenKind::Slash)) {
            advance();
            if (atAtom())
                m_tree.nodes.back().label = advance();
        } else if (isPointer(m_tree.nodes.back().variable) && atAtom()) {
            m_tree.nodes.back().label = advance();
        }
        while (at(TokenKind::Role))
            if (!readBranch(node, depth))
                return false;
        if (!at(TokenKind::Close))
            return failExpecting(Tr::tr("a role such as :ARG0, or “)”"));
        advance();
        return true;
    }

    bool readBranch(int parent, int depth) {
        if (m_tree.branches.size() == limits::graphEdges)
            return fail(Cause::OverLimit, m_token,
                        fill(Tr::tr("the graph has more roles than the limit of %1"), limits::graphEdges));
        const Token role = advance();
        if (atAtom()) {
            m_tree.branches.push_back({parent, role, -1, advance()});
            return true;
        }
        if (at(TokenKind::Role) || at(TokenKind::Close))
            return fail(Cause::MissingValue, role,
                        fill(Tr::tr("the role %1 has no value"), inQuotes(role.text)));
        if (!at(TokenKind::Open))
            return failExpecting(Tr::tr("a node or a value"));
        advance();
        m_tree.branches.push_back({parent, role, static_cast<int>(m_tree.nodes.size())});
        return readNode(depth + 1);
    }

    Tree m_tree;
    Lexer m_lexer;
    Diagnostics& m_diagnostics;
    Token m_token;
    Token m_rootOpening;
};

void writeToken(std::string& out, const Token& token) {
    // Before a line end, a lone # would start a comment.
    out.append(token.text == "#" ? R"("#")" : token.text).append(token.marker);
}

void writeOpening(std::string& out, const Tree::Node& node) {
    out += '(';
    writeToken(out, node.variable);
    if (node.label.kind != TokenKind::End) {
        out += " / ";
        writeToken(out, node.label);
    }
}

} // namespace

std::optional<Tree> parseTree(std::string_view text, Diagnostics& diagnostics) {
    return TreeParser(text, diagnostics).parse();
}

std::string writeTree(const Tree& tree, int indent) {
    std::string out;
    for (const std::string_view comment : tree.comments)
        out.append(comment).append("\n");
    if (tree.nodes.empty())
        return out + "()";

    std::vector<int> open{0};
    writeOpening(out, tree.nodes.front());
    for (const Tree::Branch& branch : tree.branches) {
        for (; open.back() != branch.parent; open.pop_back())
            out += ')';
        out.append("\n").append(open.size() * indent, ' ');
        writeToken(out, branch.role);
        out += ' ';
        if (branch.child < 0) {
            writeToken(out, branch.atom);
        } else {
            writeOpening(out, tree.nodes[branch.child]);
            open.push_back(branch.child);
        }
    }
    return out.append(open.size(), ')');
}

} // namespace subsume::amr
