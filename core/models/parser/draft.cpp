#include "core/models/parser/draft.h"

#include "core/support/strings.h"

#include <algorithm>
#include <map>

namespace subsume::parser {
namespace {

/// Numbers, signs and modes stand bare, and all other constants in quotation marks.
std::string constantText(const Draft::Node& node) {
    const std::string_view value = std::string_view(node.label).substr(1);
    const bool isNumber = parseNumber(value) && value.find_first_not_of("-0123456789.") == value.npos;
    if (node.rule != "name" && (isNumber || value == "-" || node.role == ":mode"))
        return std::string(value);
    return (u'"' + toQString(value).replace(u'\\', "\\\\").replace(u'"', "\\\"") + u'"').toStdString();
}

class GraphWriter {
public:
    explicit GraphWriter(const Draft& draft)
        : m_draft(draft), m_branches(draft.nodes.size()), m_variables(draft.nodes.size()) {
        for (int node = 0; node < draft.size(); ++node)
            if (const Draft::Node& own = draft.nodes[node]; own.parent >= 0)
                m_branches[own.parent].push_back({own.role, node, true});
        for (const Draft::Reentrancy& edge : draft.reentrancies)
            m_branches[edge.parent].push_back({edge.role, edge.child, false});
        for (std::vector<Branch>& branches : m_branches)
            std::ranges::stable_sort(branches, {}, [&](const Branch& branch) {
                const bool isArgument = branch.role.starts_with(":ARG") && invertedRole(branch.role).empty();
                return std::tuple(!isArgument, isArgument ? branch.role : "",
                                  draft.nodes[branch.child].word());
            });
    }

    WrittenGraph write() && {
        const auto top = static_cast<int>(std::ranges::find(m_draft.nodes, -1, &Draft::Node::parent) -
                                          m_draft.nodes.begin());
        nameVariables(top);
        writeNode(top, 1);
        m_written.anchors.insert(m_written.anchors.end(), m_constants.begin(), m_constants.end());
        for (Anchor& anchor : m_written.anchors)
            std::ranges::sort(anchor.words);
        return std::move(m_written);
    }

private:
    struct Branch {
        std::string_view role;
        int child;
        bool isInTree;
    };

    void nameVariables(int node) {
        const char first = m_draft.nodes[node].label.front();
        const char letter = first >= 'a' && first <= 'z' ? first : 'x';
        const int count = ++m_countOfLetter[letter];
        m_variables[node] = letter + (count > 1 ? std::to_string(count) : "");
        for (const Branch& branch : m_branches[node])
            if (branch.isInTree && !m_draft.nodes[branch.child].isConstant())
                nameVariables(branch.child);
    }

    void writeNode(int node, int depth) {
        constexpr int indent = 4;
        std::string& text = m_written.penman;
        const Draft::Node& own = m_draft.nodes[node];
        text += '(' + m_variables[node] + " / " + own.label;
        m_written.anchors.push_back(own.anchor);
        // A sentence that opens with "And" goes on from an unspoken first part.
        const bool goesOn = own.label == "and" && own.rule.starts_with("opening");
        std::map<std::string_view, int> numbers{{":op", goesOn ? 1 : 0}, {":snt", 0}};
        for (const Branch& branch : m_branches[node]) {
            text.append(1, '\n').append(static_cast<std::size_t>(depth) * indent, ' ').append(branch.role);
            if (const auto number = numbers.find(branch.role); number != numbers.end())
                text += std::to_string(++number->second);
            text += ' ';
            if (const Draft::Node& child = m_draft.nodes[branch.child]; child.isConstant()) {
                text += constantText(child);
                m_constants.push_back(child.anchor);
            } else if (branch.isInTree) {
                writeNode(branch.child, depth + 1);
            } else {
                text += m_variables[branch.child];
            }
        }
        text += ')';
    }

    const Draft& m_draft;
    std::vector<std::vector<Branch>> m_branches;
    std::vector<std::string> m_variables;
    std::map<char, int> m_countOfLetter;
    WrittenGraph m_written;
    Anchors m_constants;
};

} // namespace

std::string_view invertedRole(std::string_view role) {
    return role.ends_with("-of") && role != ":consist-of" ? role.substr(0, role.size() - 3)
                                                          : std::string_view();
}

std::vector<int> Draft::nodesOf(int word) const {
    std::vector<int> found;
    for (int node = 0; node < size(); ++node)
        if (std::ranges::count(nodes[node].anchor.words, word) > 0)
            found.push_back(node);
    return found;
}

bool Draft::hasRole(int node, std::string_view role) const {
    const auto fills = [&](int parent, std::string_view written, int child) {
        return (parent == node && written == role) || (child == node && invertedRole(written) == role);
    };
    for (int other = 0; other < size(); ++other)
        if (fills(nodes[other].parent, nodes[other].role, other))
            return true;
    return std::ranges::any_of(
        reentrancies, [&](const Reentrancy& edge) { return fills(edge.parent, edge.role, edge.child); });
}

bool Draft::areJoined(int one, int other) const {
    return nodes[one].parent == other || nodes[other].parent == one ||
           std::ranges::any_of(reentrancies, [&](const Reentrancy& edge) {
               return std::minmax(edge.parent, edge.child) == std::minmax(one, other);
           });
}

int Draft::add(Node node) {
    nodes.push_back(std::move(node));
    return size() - 1;
}

int Draft::wrap(int node, std::string_view label, std::string_view role) {
    const int added =
        add({std::string(label), {nodes[node].anchor.words, true}, {}, nodes[node].parent, nodes[node].role});
    nodes[node].parent = added;
    nodes[node].role = role;
    return added;
}

void Draft::remove(int node) {
    nodes.erase(nodes.begin() + node);
    const auto renumber = [node](int& other) { other -= static_cast<int>(other > node); };
    for (Node& other : nodes)
        renumber(other.parent);
    for (Reentrancy& edge : reentrancies) {
        renumber(edge.parent);
        renumber(edge.child);
    }
}

int Draft::append(Draft sentence, int firstWord) {
    const int firstNode = size();
    int top = firstNode;
    for (Node& node : sentence.nodes) {
        for (int& word : node.anchor.words)
            word += firstWord;
        if (node.parent < 0)
            top = size();
        else
            node.parent += firstNode;
        add(std::move(node));
    }
    for (const Reentrancy& edge : sentence.reentrancies)
        reentrancies.push_back({edge.parent + firstNode, edge.role, edge.child + firstNode});
    return top;
}

WrittenGraph writeGraph(const Draft& draft) {
    return GraphWriter(draft).write();
}

} // namespace subsume::parser
