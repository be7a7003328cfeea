#pragma once

#include "core/support/messages.h"
#include "core/support/problem.h"

#include <QPainterPath>

#include <gvc.h>

#include <memory>

namespace subsume {

/// A Graphviz graph of empty boxes. Qt measures and paints all text, so the two cannot disagree.
class DotGraph {
public:
    /// The gaps between ranks and between neighbours are in inches.
    DotGraph(double rankGap, double boxGap)
        : m_graph(agopen(QByteArray("amr").data(), Agdirected, nullptr), agclose) {
        set(m_graph.get(), "ranksep", QByteArray::number(rankGap));
        set(m_graph.get(), "nodesep", QByteArray::number(boxGap));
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

    /// Returns the size of the drawing. Throws InputError.
    QSizeF layOut() {
        if (gvLayout(context(), m_graph.get(), "dot") != 0)
            throw InputError(Tr::tr("Graphviz cannot run its layout “dot”, so no graph is drawn. Install the "
                                    "package graphviz, or run “dot -c” as root"));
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
    static constexpr double pointsPerInch = 72;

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

} // namespace subsume
