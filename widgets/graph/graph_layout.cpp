#include "widgets/graph/graph_layout.h"

#include "core/support/strings.h"
#include "widgets/graph/dot_graph.h"

#include <QFontMetricsF>

namespace subsume {
namespace {

constexpr double nodeHeight = 26;
constexpr double negationSize = 18;
/// Room beside each node for its badges, which stand out from its corners.
constexpr double badgeRoom = 5;

QString fitted(std::string_view text, const QFontMetricsF& metrics) {
    constexpr double widest = 220;
    return metrics.elidedText(toQString(text.substr(0, 400)), Qt::ElideRight, widest);
}

} // namespace

QFont GraphLayout::nodeFont() {
    QFont font;
    font.setPixelSize(13);
    font.setHintingPreference(QFont::PreferNoHinting); // Hinted widths do not scale evenly.
    return font;
}

QFont GraphLayout::roleFont() {
    QFont font = nodeFont();
    font.setPixelSize(11);
    return font;
}

GraphLayout layOutGraph(const amr::Graph& graph) {
    const QFontMetricsF nodeMetrics(GraphLayout::nodeFont());
    const QFontMetricsF roleMetrics(GraphLayout::roleFont());
    GraphLayout layout{{},
                       std::vector<GraphLayout::NodeBox>(graph.nodes.size()),
                       std::vector<GraphLayout::EdgeRoute>(graph.edges.size())};
    std::vector<bool> negated(graph.nodes.size());
    for (const amr::Edge& edge : graph.edges)
        if (graph.isNegation(edge))
            negated[edge.source] = layout.nodes[edge.target].isNegation = true;

    DotGraph dot(0.13, 0.08);
    std::vector<Agnode_t*> boxes(graph.nodes.size());
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        GraphLayout::NodeBox& node = layout.nodes[index];
        if (node.isNegation)
            continue;
        node.text = fitted(graph.written(graph.nodes[index]), nodeMetrics);
        const double width = std::max(34.0, nodeMetrics.horizontalAdvance(node.text) + 18);
        node.box.setSize({width + (negated[index] ? negationSize + 2 : 0), nodeHeight});
        boxes[index] = dot.addBox(node.box.size() + QSizeF(2 * badgeRoom, 0));
    }

    // A role's label is a box of its own half way along its edge, so nothing can overlap it.
    struct Halves {
        Agnode_t* label = nullptr;
        std::array<Agedge_t*, 2> lines{};
    };
    std::vector<Halves> halves(graph.edges.size());
    std::vector<bool> reached(graph.nodes.size());
    for (std::size_t index = 0; index < halves.size(); ++index) {
        const amr::Edge& edge = graph.edges[index];
        if (graph.isNegation(edge))
            continue;
        GraphLayout::EdgeRoute& route = layout.edges[index];
        route.text = fitted(graph.written(edge).substr(graph.written(edge).size() > 1 ? 1 : 0), roleMetrics);
        route.labelBox.setSize({roleMetrics.horizontalAdvance(route.text) + 8, roleMetrics.height() + 1});
        Agnode_t* label = dot.addBox(route.labelBox.size());
        const bool isTreeEdge = !reached[edge.child()];
        reached[edge.child()] = reached[edge.parent()] = true;
        halves[index] = {label,
                         {dot.addLine(boxes[edge.parent()], label, true),
                          dot.addLine(label, boxes[edge.child()], isTreeEdge)}};
    }

    layout.size = dot.layOut();
    for (std::size_t index = 0; index < boxes.size(); ++index)
        if (boxes[index] != nullptr)
            layout.nodes[index].box.moveCenter(dot.centreOf(boxes[index]));
    for (std::size_t index = 0; index < halves.size(); ++index) {
        const amr::Edge& edge = graph.edges[index];
        if (graph.isNegation(edge)) {
            const QRectF& owner = layout.nodes[edge.source].box;
            layout.edges[index].labelBox = layout.nodes[edge.target].box = {
                owner.right() - negationSize - 4, owner.center().y() - negationSize / 2, negationSize,
                negationSize};
            continue;
        }
        layout.edges[index].labelBox.moveCenter(dot.centreOf(halves[index].label));
        for (Agedge_t* line : halves[index].lines)
            dot.trace(line, layout.edges[index].path);
    }
    return layout;
}

} // namespace subsume
