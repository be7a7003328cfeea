#include "widgets/graph/graph_layout.h"

#include "widgets/graph/dot_graph.h"

#include <QFontMetricsF>

#include <map>
#include <numeric>
#include <ranges>

namespace subsume {
namespace {

constexpr qreal textHeight = 24;
constexpr qreal noteHeight = 12;
constexpr qreal labelHeight = 14;
constexpr qreal negationSize = 16;
constexpr qreal chipWidth = 30;
/// Room beside each node for its badges, which stand out from its corners.
constexpr qreal badgeRoom = 4;
constexpr qreal rankGap = 10;
constexpr qreal boxGap = 5;
constexpr qreal pixelsPerInch = 72;

QString fitted(const QString& text, const QFontMetricsF& metrics) {
    constexpr qreal widest = 190;
    return metrics.elidedText(text.left(400).simplified(), Qt::ElideRight, widest);
}

/// With its top left corner at the origin.
GraphLayout::NodeBox measured(const ShownGraph::Node& node) {
    static const QFontMetricsF large(Scene::font(Scene::largeText));
    static const QFontMetricsF small(Scene::font(Scene::smallText));
    GraphLayout::NodeBox made{{}, fitted(node.text, large), {}};
    qreal width = std::max(16.0, large.horizontalAdvance(made.text));
    for (const QString& note : node.notes) {
        made.notes << fitted(note, small);
        width = std::max(width, small.horizontalAdvance(made.notes.back()));
    }
    constexpr qreal padding = 9;
    const qreal height = textHeight + noteHeight * static_cast<qreal>(made.notes.size());
    made.textBox = {padding, 0, width, textHeight};
    for (qreal top = textHeight - 4; std::ssize(made.noteBoxes) < made.notes.size(); top += noteHeight)
        made.noteBoxes.emplace_back(padding, top, width, noteHeight);
    qreal right = padding + width + 4;
    if (node.negationNode >= 0)
        made.negationBox = {std::exchange(right, right + negationSize + 1), (height - negationSize) / 2,
                            negationSize, negationSize};
    if (node.foldedCount > 0)
        made.chipBox = {std::exchange(right, right + chipWidth), (height - negationSize) / 2, chipWidth,
                        negationSize};
    made.box = {0, 0, right + padding - 4, height};
    return made;
}

GraphLayout::EdgeRoute measured(const ShownGraph::Edge& edge) {
    static const QFontMetricsF small(Scene::font(Scene::smallText));
    const QString text = fitted(edge.text, small);
    return {{},
            text.isEmpty() ? QRectF(0, 0, 1, 1)
                           : QRectF(0, 0, small.horizontalAdvance(text) + 6, labelHeight),
            text};
}

void moveBy(GraphLayout::NodeBox& node, QPointF shift) {
    for (QRectF* rect : {&node.box, &node.textBox, &node.negationBox, &node.chipBox})
        rect->translate(shift);
    for (QRectF& note : node.noteBoxes)
        note.translate(shift);
}

void findChannels(GraphLayout& layout) {
    std::map<int, qreal> bottoms;
    const auto extend = [&](const QRectF& box) {
        qreal& bottom = bottoms[qRound(box.center().y())];
        bottom = std::max(bottom, box.bottom());
    };
    for (const GraphLayout::NodeBox& node : layout.nodes)
        extend(node.box);
    for (const GraphLayout::EdgeRoute& edge : layout.edges)
        extend(edge.labelBox);
    for (GraphLayout::NodeBox& node : layout.nodes)
        node.channel = bottoms[qRound(node.box.center().y())] + rankGap / 2 - 1;
}

/// The size of a graph if each subtree has a column of its own.
class SizeEstimate {
public:
    explicit SizeEstimate(const ShownGraph& graph) : m_graph(graph), m_labels(graph.nodes.size()) {
        for (const ShownGraph::Node& node : graph.nodes)
            m_boxes.push_back(measured(node).box.size() + QSizeF(2 * badgeRoom + boxGap, 0));
        for (const ShownGraph::Edge& edge : graph.edges)
            m_labels[edge.lower] += measured(edge).labelBox.width() + boxGap;
    }

    [[nodiscard]] QSizeF with(const std::vector<bool>& hidden) const {
        std::vector<QSizeF> below(m_boxes.size(), {0, 0});
        std::vector<bool> hasChip(m_boxes.size());
        QSizeF whole(0, 0);
        for (std::size_t index = m_boxes.size(); index-- > 0;) {
            const int parent = m_graph.nodes[index].parent;
            if (hidden[index]) {
                hasChip[parent] = true;
                continue;
            }
            const qreal width = std::max({m_boxes[index].width() + (hasChip[index] ? chipWidth : 0),
                                          below[index].width(), m_labels[index]});
            const qreal height = m_boxes[index].height() + below[index].height();
            QSizeF& above = parent < 0 ? whole : below[parent];
            above = {above.width() + width,
                     std::max(above.height(), height + (parent < 0 ? 0 : labelHeight + 2 * rankGap))};
        }
        return whole;
    }

private:
    const ShownGraph& m_graph;
    std::vector<QSizeF> m_boxes;
    std::vector<qreal> m_labels; ///< The width of those above each node.
};

} // namespace

GraphLayout layOutGraph(const ShownGraph& graph) {
    GraphLayout layout;
    if (graph.nodes.empty())
        return layout;
    DotGraph dot(rankGap / pixelsPerInch, boxGap / pixelsPerInch);
    std::vector<Agnode_t*> boxes;
    boxes.reserve(graph.nodes.size());
    for (const ShownGraph::Node& node : graph.nodes)
        boxes.push_back(
            dot.addBox(layout.nodes.emplace_back(measured(node)).box.size() + QSizeF(2 * badgeRoom, 0)));

    // A role's label is a box of its own half way along its edge, so nothing can overlap it.
    struct Halves {
        Agnode_t* label;
        std::array<Agedge_t*, 2> lines;
    };
    std::vector<Halves> halves;
    for (const ShownGraph::Edge& edge : graph.edges) {
        Agnode_t* label = dot.addBox(layout.edges.emplace_back(measured(edge)).labelBox.size());
        halves.push_back(
            {label,
             {dot.addLine(boxes[edge.upper], label, true),
              dot.addLine(label, boxes[edge.lower], graph.nodes[edge.lower].parent == edge.upper)}});
    }

    layout.size = dot.layOut();
    for (std::size_t index = 0; GraphLayout::NodeBox & node : layout.nodes)
        moveBy(node, dot.centreOf(boxes[index++]) - node.box.center());
    for (std::size_t index = 0; index < halves.size(); ++index) {
        GraphLayout::EdgeRoute& route = layout.edges[index];
        route.labelBox.moveCenter(dot.centreOf(halves[index].label));
        for (Agedge_t* line : halves[index].lines)
            dot.trace(line, route.path);
        if (graph.edges[index].pointsUp)
            route.path = route.path.toReversed();
    }
    findChannels(layout);
    return layout;
}

QSizeF estimatedSize(const ShownGraph& graph, const std::vector<bool>& hidden) {
    return SizeEstimate(graph).with(hidden);
}

std::vector<bool> nodesToFold(const ShownGraph& graph, std::span<const int> worth, QSizeF room,
                              std::vector<bool> hidden) {
    const SizeEstimate estimate(graph);
    const auto fits = [&] { return estimate.with(hidden).boundedTo(room) == estimate.with(hidden); };
    // A node is worth as much as the best below it, so that it goes only after all of those.
    std::vector<int> rank(worth.begin(), worth.end());
    std::vector<int> depths(graph.nodes.size());
    std::vector<int> order;
    for (std::size_t index = 0; index < depths.size(); ++index)
        depths[index] = graph.nodes[index].parent < 0 ? 0 : depths[graph.nodes[index].parent] + 1;
    for (int index = static_cast<int>(rank.size()) - 1; index >= 0; --index) {
        const int parent = graph.nodes[index].parent;
        if (parent >= 0)
            rank[parent] = std::min(rank[parent], rank[index]) < 0 ? -1 : std::max(rank[parent], rank[index]);
        if (parent >= 0 && rank[index] >= 0 && !hidden[index])
            order.push_back(index);
    }
    std::ranges::stable_sort(order, {}, [&](int it) { return std::pair(rank[it], -depths[it]); });
    std::size_t count = 0;
    while (count < order.size() && !fits())
        hidden[order[count++]] = true;
    // Some went to no avail, as a shallow one does when the graph is too tall.
    const QSizeF reached = estimate.with(hidden).expandedTo(room);
    for (const int index : std::span(order).first(count) | std::views::reverse) {
        hidden[index] = hidden[graph.nodes[index].parent];
        hidden[index] = hidden[index] || estimate.with(hidden).boundedTo(reached) != estimate.with(hidden);
    }
    return hidden;
}

} // namespace subsume
