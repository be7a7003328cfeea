#pragma once

#include "core/amr/graph.h"

#include <QFont>
#include <QPainterPath>
#include <QRectF>

#include <vector>

namespace subsume {

/// Where a graph's nodes and edges go. It depends on the graph alone, never on a metric.
struct GraphLayout {
    struct NodeBox {
        QRectF box;
        QString text;
        bool isNegation = false; ///< The `-` of `:polarity -`, drawn as a badge on its node.
    };
    struct EdgeRoute {
        QPainterPath path;
        QRectF labelBox;
        QString text; ///< Empty for `:polarity -`, which has no line.
    };

    QSizeF size;
    std::vector<NodeBox> nodes; ///< In the graph's order.
    std::vector<EdgeRoute> edges;

    /// Larger graphs would take Graphviz seconds, and could not be read anyway.
    static constexpr std::size_t mostEdges = 400;

    static QFont nodeFont();
    static QFont roleFont();
};

/// Lays a graph out top down, as it is written. Call it from one thread only, as Graphviz requires.
/// Throws InputError if Graphviz is not fully installed.
GraphLayout layOutGraph(const amr::Graph& graph);

} // namespace subsume
