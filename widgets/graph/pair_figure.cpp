#include "widgets/graph/pair_figure.h"

#include "core/support/problem.h"

#include <algorithm>

namespace subsume {
namespace {

constexpr qreal figureMargin = 11;
/// Between the graphs, where the connectors' captions stand.
constexpr qreal gutter = 44;
constexpr QSizeF absenceSize(240, 90);

enum Worth : int { Kept = -1, Idle, Matched, Unsupported };

bool has(const std::vector<int>& indexes, int index) {
    return std::ranges::count(indexes, index) > 0;
}

} // namespace

void PairFigure::setStyle(GraphStyle style) {
    m_style = std::move(style);
    setPair(m_explained, true);
}

void PairFigure::setPair(std::shared_ptr<const ExplainedPair> explained, bool isSamePair) {
    const std::shared_ptr<const ExplainedPair> before = std::exchange(m_explained, std::move(explained));
    m_marks = m_explained ? Marks(*m_explained) : Marks();
    for (const Side side : bothSides) {
        Half& half = m_halves[side];
        const amr::Reading* reading = m_explained ? &m_explained->readings[side] : nullptr;
        half.isStale = isSamePair && reading != nullptr && !reading->graph && !reading->diagnostics.empty() &&
                       !half.whole.nodes.empty();
        if (half.isStale)
            continue;
        const amr::Graph* graph = reading != nullptr && reading->graph ? &*reading->graph : nullptr;
        const std::optional<amr::Graph>* earlier = before ? &before->readings[side].graph : nullptr;
        if (!isSamePair || graph == nullptr || earlier == nullptr || !*earlier ||
            (*earlier)->nodes.size() != graph->nodes.size())
            half.opened.clear();
        half.whole =
            graph == nullptr || graph->nodes.empty() || graph->edges.size() > GraphLayout::mostEdges
                ? ShownGraph()
                : ShownGraph::of(*graph, m_explained->sentences[side], m_explained->comments[side], m_style);
    }
}

void PairFigure::foldAgain() {
    for (const Side side : bothSides)
        m_halves[side].opened.clear();
}

Mark PairFigure::markOf(Side side, const ShownGraph::Node& node) const {
    if (m_halves[side].isStale)
        return {0, false, true};
    Mark mark = m_marks.of({side, PartKind::Node, node.node});
    for (const auto& [kind, inner] :
         {std::pair(PartKind::Node, &node.innerNodes), std::pair(PartKind::Edge, &node.innerEdges)})
        for (const int index : *inner) {
            const Mark own = m_marks.of({side, kind, index});
            mark = {mark.badge > 0 ? mark.badge : own.badge, mark.unsupported || own.unsupported,
                    mark.unused && (own.unused || kind == PartKind::Edge), mark.opposed || own.opposed};
        }
    return mark;
}

std::vector<int> PairFigure::worthOfNodes(Side side, const ShownGraph& whole) const {
    const Half& half = m_halves[side];
    std::vector<int> worth;
    for (const ShownGraph::Node& node : whole.nodes) {
        const Mark mark = markOf(side, node);
        const bool isOpened = node.parent >= 0 && half.opened.contains(whole.nodes[node.parent].node);
        // An unused "not" is just what the reader should notice.
        worth.push_back(isOpened                                     ? Kept
                        : mark.unsupported || node.negationNode >= 0 ? Unsupported
                        : mark.unused                                ? Idle
                                                                     : Matched);
    }
    return worth;
}

std::vector<bool> PairFigure::idleSubgraphs(Side side, const ShownGraph& whole) const {
    constexpr int smallestFolded = 4;
    const std::vector<ShownGraph::Node>& nodes = whole.nodes;
    const std::vector<int> worth = worthOfNodes(side, whole);
    std::vector<int> sizes(nodes.size(), 1);
    std::vector<bool> isIdle(nodes.size(), !m_halves[side].isStale);
    for (std::size_t index = nodes.size(); index-- > 0;) {
        isIdle[index] = isIdle[index] && worth[index] == Idle;
        if (const int parent = nodes[index].parent; parent >= 0) {
            sizes[parent] += sizes[index];
            isIdle[parent] = isIdle[parent] && isIdle[index];
        }
    }
    std::vector<bool> hidden(nodes.size());
    for (std::size_t index = 0; index < nodes.size(); ++index)
        if (const int parent = nodes[index].parent; parent >= 0)
            hidden[index] = isIdle[parent] && nodes[parent].parent >= 0 &&
                            (hidden[parent] || sizes[parent] >= smallestFolded);
    return hidden;
}

void PairFigure::show(Side side, ShownGraph shown) {
    Half& half = m_halves[side];
    if (shown == half.shown)
        return;
    try {
        half.layout = layOutGraph(shown);
        half.shown = std::move(shown);
        m_failure.clear();
    } catch (const InputError& error) {
        half.layout = {};
        half.shown = {};
        m_failure = error.problem().message;
    }
}

void PairFigure::fitSide(Side side, QSizeF room) {
    const ShownGraph& whole = m_halves[side].whole;
    if (!foldInto(side, whole, room) && std::ranges::count(whole.nodes, -1, &ShownGraph::Node::parent) > 1 &&
        !m_halves[side].opened.contains(0))
        foldInto(side, whole.underOneTop(), room);
}

bool PairFigure::foldInto(Side side, const ShownGraph& whole, QSizeF room) {
    const std::vector<int> worth = worthOfNodes(side, whole);
    std::vector<bool> hidden = idleSubgraphs(side, whole);
    // Graphviz packs more tightly than the estimate, but shared nodes take more room than it allows for.
    constexpr qreal packing = 1.15;
    constexpr int mostTries = 5;
    QSizeF allowed(room.width() * packing, room.height());
    for (int tries = 0; tries < mostTries; ++tries) {
        hidden = nodesToFold(whole, worth, allowed, std::move(hidden));
        show(side, whole.folded(hidden));
        const QSizeF excess = m_halves[side].layout.size - room;
        if (excess.width() <= 0 && excess.height() <= 0)
            return true;
        const QSizeF estimate = estimatedSize(whole, hidden);
        allowed = {excess.width() > 0 ? estimate.width() - excess.width() : allowed.width(),
                   excess.height() > 0 ? estimate.height() - std::min(excess.height(), estimate.height() / 4)
                                       : allowed.height()};
    }
    return false;
}

void PairFigure::fitInto(QSizeF room) {
    if (room.isValid()) {
        const QSizeF inner = room - QSizeF(gutter + 2 * figureMargin, 2 * figureMargin);
        const auto wanted = [&](Side side) {
            return m_halves[side].whole.nodes.empty()
                       ? absenceSize.width()
                       : estimatedSize(m_halves[side].whole, idleSubgraphs(side, m_halves[side].whole))
                             .width();
        };
        const Side narrow =
            wanted(Side::Premise) < wanted(Side::Hypothesis) ? Side::Premise : Side::Hypothesis;
        fitSide(narrow,
                {std::max(inner.width() / 2, inner.width() - wanted(opposite(narrow))), inner.height()});
        fitSide(opposite(narrow), {inner.width() - sizeOf(narrow).width(), inner.height()});
    } else {
        for (const Side side : bothSides)
            show(side, m_halves[side].whole);
    }
    spreadOver(0);
}

void PairFigure::spreadOver(qreal width) {
    width = std::max(width, size().width());
    const qreal left = sizeOf(Side::Premise).width();
    const qreal right = sizeOf(Side::Hypothesis).width();
    const qreal lastLeft = width - figureMargin - right - gutter - left;
    const qreal premiseX = std::max(figureMargin, std::min(width / 4 - left / 2, lastLeft));
    m_halves.premise.origin = {premiseX, figureMargin};
    m_halves.hypothesis.origin = {
        std::max(premiseX + left + gutter, std::min(3 * width / 4 - right / 2, width - figureMargin - right)),
        figureMargin};
}

QSizeF PairFigure::sizeOf(Side side) const {
    return m_halves[side].layout.nodes.empty() ? absenceSize : m_halves[side].layout.size;
}

QSizeF PairFigure::size() const {
    const QSizeF left = sizeOf(Side::Premise);
    const QSizeF right = sizeOf(Side::Hypothesis);
    return {left.width() + gutter + right.width() + 2 * figureMargin,
            std::max(left.height(), right.height()) + 2 * figureMargin};
}

const ShownGraph::Node* PairFigure::shownNode(const Part& part) const {
    const std::vector<ShownGraph::Node>& nodes = m_halves[part.side].shown.nodes;
    const auto found = std::ranges::find_if(nodes, [&](const ShownGraph::Node& it) {
        if (part.kind == PartKind::Edge)
            return it.negationEdge == part.index || has(it.innerEdges, part.index);
        return part.kind == PartKind::Node &&
               (it.node == part.index || it.negationNode == part.index || has(it.innerNodes, part.index) ||
                has(it.foldedNodes, part.index));
    });
    return found == nodes.end() || m_halves[part.side].isStale ? nullptr : &*found;
}

QRectF PairFigure::boxOf(const Part& part) const {
    const Half& half = m_halves[part.side];
    if (const ShownGraph::Node* node = shownNode(part)) {
        const GraphLayout::NodeBox& own = half.layout.nodes[node - half.shown.nodes.data()];
        const bool isNode = part.kind == PartKind::Node;
        return (part.index == (isNode ? node->negationNode : node->negationEdge) ? own.negationBox
                : isNode && has(node->foldedNodes, part.index)                   ? own.chipBox
                                                                                 : own.box)
            .translated(half.origin);
    }
    const auto edge = std::ranges::find(half.shown.edges, part.index, &ShownGraph::Edge::edge);
    return part.kind != PartKind::Edge || edge == half.shown.edges.end() || half.isStale
               ? QRectF()
               : half.layout.edges[edge - half.shown.edges.begin()].labelBox.translated(half.origin);
}

std::vector<Part> PairFigure::stops() const {
    std::vector<Part> parts;
    for (const Side side : bothSides)
        for (int place = 0; place < std::ssize(m_halves[side].shown.nodes) && !m_halves[side].isStale;
             ++place) {
            for (const ShownGraph::Edge& edge : m_halves[side].shown.edges)
                if (edge.lower == place && edge.edge >= 0)
                    parts.push_back({side, PartKind::Edge, edge.edge});
            parts.push_back({side, PartKind::Node, m_halves[side].shown.nodes[place].node});
        }
    return parts;
}

std::optional<Part> PairFigure::partAt(QPointF point) const {
    for (const Side side : bothSides) {
        const Half& half = m_halves[side];
        const QPointF own = point - half.origin;
        for (std::size_t index = 0; index < half.shown.nodes.size() && !half.isStale; ++index)
            if (const GraphLayout::NodeBox& node = half.layout.nodes[index]; node.box.contains(own))
                return Part{side, PartKind::Node,
                            node.negationBox.contains(own) ? half.shown.nodes[index].negationNode
                                                           : half.shown.nodes[index].node};
        for (std::size_t index = 0; index < half.shown.edges.size() && !half.isStale; ++index)
            if (half.shown.edges[index].edge >= 0 &&
                half.layout.edges[index].labelBox.adjusted(-2, -4, 2, 4).contains(own))
                return Part{side, PartKind::Edge, half.shown.edges[index].edge};
    }
    return std::nullopt;
}

std::optional<Part> PairFigure::chipAt(QPointF point) const {
    const std::optional<Part> part = partAt(point);
    const ShownGraph::Node* node = part ? shownNode(*part) : nullptr;
    return node != nullptr && node->foldedCount > 0 &&
                   boxOf({part->side, PartKind::Node, node->foldedNodes.front()}).contains(point)
               ? part
               : std::nullopt;
}

} // namespace subsume
