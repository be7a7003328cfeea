#pragma once

#include "widgets/graph/scene.h"
#include "widgets/graph/shown_graph.h"

#include <span>

namespace subsume {

/// Where the nodes and edges of a shown graph go.
struct GraphLayout {
    struct NodeBox {
        QRectF box;
        QString text;
        QStringList notes;
        QRectF textBox = {};
        std::vector<QRectF> noteBoxes = {};
        QRectF negationBox = {};
        QRectF chipBox = {};
        /// The height of a level line below its rank, which meets no node or label.
        qreal channel = 0;
    };
    struct EdgeRoute {
        QPainterPath path; ///< It ends at its arrowhead.
        QRectF labelBox;
        QString text;
    };

    QSizeF size;
    std::vector<NodeBox> nodes;
    std::vector<EdgeRoute> edges;

    /// Larger graphs would take Graphviz seconds, and could not be read anyway.
    static constexpr std::size_t mostEdges = 400;
};

/// Lays a graph out top down, as it is written. Call it from one thread only, as Graphviz requires.
/// Throws InputError if Graphviz is not fully installed.
GraphLayout layOutGraph(const ShownGraph& graph);

/// Which nodes to fold away so that the graph is likely to fit `room`. Those with the least `worth` go first,
/// and those whose worth is negative never.
std::vector<bool> nodesToFold(const ShownGraph& graph, std::span<const int> worth, QSizeF room,
                              std::vector<bool> hidden);
/// What that choice goes by. It needs no layout.
QSizeF estimatedSize(const ShownGraph& graph, const std::vector<bool>& hidden);

} // namespace subsume
