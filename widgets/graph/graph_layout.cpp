#include "widgets/graph/graph_layout.h"

#include "core/support/strings.h"

#include <QFontMetricsF>

#include <gvc.h>

#include <memory>

namespace subsume {
namespace {

constexpr double pointsPerInch = 72;
constexpr double nodeHeight = 26;
constexpr double negationSize = 18;
/// Room beside each node for its badges, which stand out from its corners.
constexpr double badgeRoom = 5;

/// A Graphviz graph of empty boxes. Qt measures and paints all text, so the two cannot disagree.
class DotGraph {
public:
    DotGraph() : m_graph(agopen(QByteArray("amr").data(), Agdirected, nullptr), agclose) {
        set(m_graph.get(), "ranksep", "0.13");
        set(m_graph.get(), "nodesep", "0.08");
        set(m_graph.get(), "nslimit", "10");
    }
    ~DotGraph() { gvFreeLayout(context(), m_graph.get()); }
    Q_DISABLE_COPY_MOVE(DotGraph)

    Agnode_t* addBox(QSizeF size) {
        Agnode_t* node = agnode(m_graph.get(), QByteArray::number(agnnodes(m_graph.get())).data(), 1);
        agbindrec(node, QByteArray("Agnodeinfo_t").data(), sizeof(Agnodeinfo_t), 1);
        set(node, "shape", "box");
        set(node, "label", "");
        set(node, "fixedsize", "true");
        set(node, "width", QByteArray::number(size.width() / pointsPerInch));
        set(node, "height", QByteArray::number(size.height() / pointsPerInch));
        return node;
    }

    Agedge_t* addLine(Agnode_t* from, Agnode_t* to, bool isTreeEdge) {
        Agedge_t* edge = agedge(m_graph.get(), from, to, nullptr, 1);
        set(edge, "dir", "none");
        set(edge, "weight", isTreeEdge ? "4" : "1");
        return edge;
    }

    /// Returns the size of the drawing.
    QSizeF layOut() {
        if (gvLayout(context(), m_graph.get(), "dot") != 0)
            return {};
        m_bounds = GD_bb(m_graph.get());
        return {m_bounds.UR.x - m_bounds.LL.x, m_bounds.UR.y - m_bounds.LL.y};
    }

    [[nodiscard]] QPointF centreOf(Agnode_t* node) const { return flipped(ND_coord(node)); }

    void trace(Agedge_t* edge, QPainterPath& path) const {
        if (ED_spl(edge) == nullptr) {
            path.moveTo(centreOf(agtail(edge)));
            path.lineTo(centreOf(aghead(edge)));
            return;
        }
        const bezier& curve = *ED_spl(edge)->list;
        path.moveTo(flipped(curve.list[0]));
        for (std::size_t i = 1; i + 2 < static_cast<std::size_t>(curve.size); i += 3)
            path.cubicTo(flipped(curve.list[i]), flipped(curve.list[i + 1]), flipped(curve.list[i + 2]));
    }

private:
    static GVC_t* context() {
        static GVC_t* const shared = gvContext();
        return shared;
    }

    static void set(void* object, QByteArray name, QByteArray value) {
        agsafeset(object, name.data(), value.data(), QByteArray("").data());
    }

    [[nodiscard]] QPointF flipped(pointf point) const {
        return {point.x - m_bounds.LL.x, m_bounds.UR.y - point.y};
    }

    std::unique_ptr<Agraph_t, int (*)(Agraph_t*)> m_graph;
    boxf m_bounds{};
};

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

    DotGraph dot;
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
    if (layout.size.isEmpty())
        return {};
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
