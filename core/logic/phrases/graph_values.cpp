#include "core/logic/phrases/graph_values.h"

#include "core/support/strings.h"
#include "core/text/word_list.h"

#include <QTime>

namespace subsume::logic {

IndexedGraph::IndexedGraph(const amr::Graph& indexed) : graph(indexed), m_edges(indexed.nodes.size()) {
    for (int index = 0; const amr::Edge& edge : graph.edges) {
        m_edges[edge.source].push_back(index);
        if (edge.target != edge.source)
            m_edges[edge.target].push_back(index);
        ++index;
    }
}

int IndexedGraph::target(int node, std::string_view role) const {
    for (const int index : m_edges[node])
        if (const amr::Edge& edge = graph.edges[index]; edge.source == node && edge.role == role)
            return edge.target;
    return -1;
}

int IndexedGraph::sense(int node) const {
    const std::size_t stem = amr::withoutSense(label(node)).size();
    return stem == label(node).size() ? 0 : toQString(label(node).substr(stem + 1)).toInt();
}

std::string IndexedGraph::name(int node, Origin& origin) const {
    std::vector<std::pair<int, int>> parts;
    for (const int index : m_edges[node])
        if (const amr::Edge& edge = graph.edges[index]; edge.source == node && edge.role.starts_with("op")) {
            parts.emplace_back(toQString(edge.role.substr(2)).toInt(), edge.target);
            origin.add({{edge.target}, {index}});
        }
    origin.nodes.push_back(node);
    std::ranges::sort(parts);
    QStringList words;
    for (const auto& [number, part] : parts)
        words << toQString(graph.written(graph.nodes[part])).remove(u'"');
    return words.join(u' ').toStdString();
}

Date IndexedGraph::date(int node, Origin& origin) const {
    constexpr int lastYear = 9999;
    Date date;
    for (const int index : m_edges[node]) {
        const amr::Edge& edge = graph.edges[index];
        if (edge.source != node || edge.inverted)
            continue;
        const std::string& value = label(edge.target);
        const int number = toQString(value).toInt();
        const QTime clock = QTime::fromString(toQString(value), "H:mm");
        if (edge.role == "year" && number > 0 && number <= lastYear)
            date.year = number;
        else if (edge.role == "month" && number > 0 && number <= 12)
            date.month = number;
        else if (edge.role == "day" && number > 0 && number <= 31)
            date.day = number;
        else if (edge.role == "time" && clock.isValid())
            date.minutes = 60 * clock.hour() + clock.minute();
        else if (among(edge.role, "weekday dayperiod season") && edgesAt(edge.target).size() == 1)
            date.names.push_back(value);
        else if (graph.nodes[edge.target].isConstant() && edge.role != "polarity")
            date.names.push_back(edge.role + ' ' + value);
        else
            continue;
        origin.add({{edge.target}, {index}});
    }
    return date;
}

} // namespace subsume::logic
