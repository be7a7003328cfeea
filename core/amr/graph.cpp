#include "core/amr/graph.h"

#include "core/support/strings.h"

#include <algorithm>

namespace subsume::amr {

bool Graph::isNegation(const Edge& edge) const {
    return edge.role == "polarity" && nodes[edge.target].isConstant() && nodes[edge.target].label == "-";
}

int Graph::tripleCount() const {
    return static_cast<int>(std::ranges::count(nodes, NodeKind::Instance, &Node::kind) + std::ssize(edges));
}

std::vector<std::array<std::string, 3>> Graph::triples() const {
    std::vector<std::array<std::string, 3>> all;
    for (const Node& node : nodes)
        if (node.kind == NodeKind::Instance)
            all.push_back({node.variable, ":instance", node.label});
    for (const Edge& edge : edges) {
        const Node& target = nodes[edge.target];
        all.push_back({nodes[edge.source].variable, ':' + edge.role,
                       target.isConstant() ? target.label : target.variable});
    }
    return all;
}

std::string Graph::describe(const Edge& edge) const {
    std::string role = ':' + edge.role;
    if (role.starts_with(":arg"))
        role.replace(1, 3, "ARG");
    return std::string(written(nodes[edge.source])) + ' ' + role + ' ' +
           std::string(written(nodes[edge.target]));
}

void turnRightWayRound(Edge& edge) {
    const auto isInverse = [](std::string_view role) {
        return role.ends_with("-of") && role != "consist-of" && role != "prep-out-of" &&
               role != "prep-on-behalf-of";
    };
    for (; isInverse(edge.role); edge.inverted = !edge.inverted)
        edge.role.resize(edge.role.size() - 3);
    if (edge.role == "domain") {
        edge.role = "mod";
        edge.inverted = !edge.inverted;
    }
    if (edge.inverted)
        std::swap(edge.source, edge.target);
}

std::string comparedSymbol(std::string_view written) {
    if (isAscii(written))
        return lowerCase(written);
    constexpr QChar minusSign = u'\u2212';
    QString symbol = toQString(lowerCase(written));
    std::ranges::replace_if(
        symbol, [&](QChar c) { return c.category() == QChar::Punctuation_Dash || c == minusSign; },
        QChar(u'-'));
    return symbol.toStdString();
}

std::string_view withoutSense(std::string_view label) {
    const std::size_t hyphen = label.rfind('-');
    if (hyphen == std::string_view::npos || hyphen == 0 || isAsciiDigit(label[hyphen - 1]))
        return label;
    const std::string_view sense = label.substr(hyphen + 1);
    const bool isSense = (sense.size() == 2 || sense.size() == 3) && std::ranges::all_of(sense, isAsciiDigit);
    return isSense ? label.substr(0, hyphen) : label;
}

} // namespace subsume::amr
