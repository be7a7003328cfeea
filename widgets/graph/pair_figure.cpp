#include "widgets/graph/pair_figure.h"

#include "core/support/messages.h"
#include "widgets/theme.h"

#include <QPainter>
#include <ranges>

#include <algorithm>
#include <cmath>

namespace subsume {
namespace {

constexpr qreal figureMargin = 14;
/// Between the graphs, where the connectors' captions stand.
constexpr qreal gutter = 56;
constexpr qreal captionHeight = 15;
constexpr QSizeF absenceSize(240, 120);

QPen markedPen(const Mark& mark, const QPalette& palette, const QColor& usual) {
    if (mark.unsupported)
        return {theme::unsupported, 2.4, Qt::DashLine, Qt::FlatCap};
    return {mark.unused ? palette.color(QPalette::Mid) : usual, 1.2};
}

void paintRing(QPainter& painter, const QRectF& box, const QPalette& palette) {
    painter.setPen(QPen(palette.color(QPalette::Text), 1.8));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(box.adjusted(-3, -3, 3, 3), 9, 9);
}

void paintArrowHead(QPainter& painter, const QPainterPath& path, const QColor& colour) {
    const QPointF tip = path.currentPosition();
    QLineF back(tip, path.elementAt(std::max(0, path.elementCount() - 3)));
    back.setLength(6);
    const QPointF along = back.p2() - tip;
    const QPointF across(along.y() / 2, -along.x() / 2);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({tip, back.p2() + across, back.p2() - across}));
}

} // namespace

void PairFigure::setPair(std::shared_ptr<const ExplainedPair> explained) {
    m_explained = std::move(explained);
    m_marks = m_explained ? Marks(*m_explained) : Marks();
    m_failure.clear();
    for (const Side side : bothSides) {
        const amr::Graph* graph =
            m_explained && m_explained->readings[side].graph ? &*m_explained->readings[side].graph : nullptr;
        if (graph == nullptr || graph->nodes.empty() || graph->edges.size() > GraphLayout::mostEdges) {
            m_layouts[side] = {};
            m_laidOutText[side].clear();
        } else if (graph->text != m_laidOutText[side]) {
            try {
                m_layouts[side] = layOutGraph(*graph);
                m_laidOutText[side] = graph->text;
            } catch (const InputError& error) {
                m_layouts[side] = {};
                m_laidOutText[side].clear();
                m_failure = error.problem().message;
            }
        }
    }
    spreadOver(0);
}

QSizeF PairFigure::sizeOf(Side side) const {
    return m_layouts[side].nodes.empty() ? absenceSize : m_layouts[side].size;
}

QSizeF PairFigure::size() const {
    const QSizeF left = sizeOf(Side::Premise);
    const QSizeF right = sizeOf(Side::Hypothesis);
    return {left.width() + gutter + right.width() + 2 * figureMargin,
            std::max(left.height(), right.height()) + 2 * figureMargin};
}

void PairFigure::spreadOver(qreal width) {
    width = std::max(width, size().width());
    const qreal left = sizeOf(Side::Premise).width();
    const qreal right = sizeOf(Side::Hypothesis).width();
    const qreal lastLeft = width - figureMargin - right - gutter - left;
    const qreal premiseX = std::max(figureMargin, std::min(width / 4 - left / 2, lastLeft));
    const qreal hypothesisX =
        std::max(premiseX + left + gutter, std::min(3 * width / 4 - right / 2, width - figureMargin - right));
    m_origins = {{premiseX, figureMargin}, {hypothesisX, figureMargin}};
}

bool PairFigure::isDrawn(const Part& part) const {
    return part.kind != PartKind::Word && !m_layouts[part.side].nodes.empty();
}

QRectF PairFigure::boxOf(const Part& part) const {
    if (!isDrawn(part))
        return {};
    const GraphLayout& layout = m_layouts[part.side];
    return (part.kind == PartKind::Node ? layout.nodes[part.index].box : layout.edges[part.index].labelBox)
        .translated(m_origins[part.side]);
}

std::vector<Part> PairFigure::nodes() const {
    std::vector<Part> parts;
    for (const Side side : bothSides)
        for (int node = 0; node < std::ssize(m_layouts[side].nodes); ++node)
            parts.push_back({side, PartKind::Node, node});
    return parts;
}

std::optional<Part> PairFigure::partAt(QPointF point) const {
    // Backwards, because a negation badge comes after the node that it lies on.
    const std::vector<Part> drawn = nodes();
    for (const Part& node : std::views::reverse(drawn))
        if (boxOf(node).contains(point))
            return node;
    for (const Side side : bothSides)
        for (int edge = 0; edge < std::ssize(m_layouts[side].edges); ++edge)
            if (const Part part{side, PartKind::Edge, edge}; boxOf(part).contains(point))
                return part;
    return std::nullopt;
}

void PairFigure::paint(QPainter& painter, const QPalette& palette, const std::set<Part>& lit) const {
    if (!m_explained)
        return;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintNegationScopes(painter, palette);
    paintConnectors(painter, palette, lit);
    for (const Side side : bothSides) {
        if (m_layouts[side].nodes.empty())
            paintAbsence(painter, palette, side);
        for (int edge = 0; edge < std::ssize(m_layouts[side].edges); ++edge)
            paintEdge(painter, palette, {side, PartKind::Edge, edge},
                      lit.contains({side, PartKind::Edge, edge}));
    }
    for (const Part& node : nodes())
        paintNode(painter, palette, node, lit.contains(node));
    painter.restore();
}

void PairFigure::paintNegationScopes(QPainter& painter, const QPalette& palette) const {
    const std::set<Part> negated(m_explained->explanation.negated.begin(),
                                 m_explained->explanation.negated.end());
    const QColor shade = theme::blend(palette.color(QPalette::Base), palette.color(QPalette::Text), 0.13);
    painter.setPen(Qt::NoPen);
    painter.setBrush(shade);
    for (const Part& node : negated)
        if (isDrawn(node))
            painter.drawRoundedRect(boxOf(node).adjusted(-7, -7, 7, 7), 13, 13);
    for (const Side side : bothSides)
        for (std::size_t index = 0; index < m_layouts[side].edges.size(); ++index)
            if (const amr::Edge& edge = m_explained->readings[side].graph->edges[index];
                negated.contains({side, PartKind::Node, edge.source}) &&
                negated.contains({side, PartKind::Node, edge.target}))
                painter.strokePath(m_layouts[side].edges[index].path.translated(m_origins[side]),
                                   QPen(shade, 22, Qt::SolidLine, Qt::RoundCap));
}

void PairFigure::paintConnectors(QPainter& painter, const QPalette& palette,
                                 const std::set<Part>& lit) const {
    struct Connector {
        const Link* link;
        bool lit;
        qreal height;
    };
    std::vector<Connector> connectors;
    for (const Link& link : m_explained->explanation.links) {
        const bool isLit = lit.contains(link.hypothesis) && lit.contains(link.premise);
        // An unsupported node's cheapest partner would only crowd the view, unless the ledger says why.
        const bool isMatch = link.row >= 0 || (!m_marks.of(link.hypothesis).unsupported &&
                                               !m_marks.of(link.premise).unsupported);
        // Connectors run just above a row of nodes, so that they never seem to join its other nodes.
        if (isDrawn(link.hypothesis) && isDrawn(link.premise) &&
            (isLit || (!link.exact && isMatch && link.hypothesis.kind == PartKind::Node)))
            connectors.push_back(
                {&link, isLit, (boxOf(link.hypothesis).top() + boxOf(link.premise).top()) / 2 - 7});
    }

    // Captions stack in the gutter. Where there are more than fit, only the lit ones are written.
    std::ranges::stable_sort(connectors, {}, &Connector::height);
    const bool crowded = static_cast<qreal>(connectors.size()) * captionHeight > size().height();
    const auto hasCaption = [&](const Connector& connector) {
        return !connector.link->exact && (!crowded || connector.lit);
    };
    qreal limit = -captionHeight / 2;
    for (Connector& connector : connectors)
        if (hasCaption(connector))
            limit = connector.height = std::max(connector.height, limit + captionHeight);
    limit = size().height() + captionHeight / 2;
    for (Connector& connector : std::views::reverse(connectors))
        if (hasCaption(connector))
            limit = connector.height = std::min(connector.height, limit - captionHeight);

    const qreal middle =
        (m_origins.premise.x() + sizeOf(Side::Premise).width() + m_origins.hypothesis.x()) / 2;
    const Side judged = judgedSide(m_explained->metric.direction);
    painter.setBrush(Qt::NoBrush);
    for (const auto& [link, isLit, height] : connectors) {
        const Mark mark = m_marks.of(judged == Side::Premise ? link->premise : link->hypothesis);
        QColor colour = mark.unsupported ? theme::unsupported : theme::hue(std::max(0, mark.badge - 1));
        colour.setAlphaF(isLit ? 1.0F : (lit.empty() ? 0.55F : 0.2F));
        const QPointF from = boxOf(link->premise).topRight() + QPointF(-2, 3);
        const QPointF to = boxOf(link->hypothesis).topLeft() + QPointF(2, 3);
        constexpr qreal lift = 14;
        QPainterPath path(from);
        path.cubicTo(from + QPointF(lift, -lift), {(from.x() + middle) / 2, height}, {middle, height});
        path.cubicTo({(middle + to.x()) / 2, height}, to - QPointF(lift, lift), to);
        painter.setPen(QPen(colour, 0.5 + 1.5 * link->mass, isLit ? Qt::SolidLine : Qt::DotLine));
        painter.drawPath(path);
    }
    painter.setFont(GraphLayout::roleFont());
    for (const Connector& connector : connectors) {
        if (!hasCaption(connector))
            continue;
        QRectF box(0, 0, QFontMetricsF(painter.font()).horizontalAdvance(connector.link->caption) + 8,
                   captionHeight - 1);
        box.moveCenter({middle, connector.height});
        painter.setPen(palette.color(connector.lit ? QPalette::Text : QPalette::Mid));
        painter.setBrush(palette.color(QPalette::Base));
        painter.drawRoundedRect(box, 4, 4);
        painter.setPen(palette.color(QPalette::Text));
        painter.drawText(box, Qt::AlignCenter, connector.link->caption);
    }
}

void PairFigure::paintEdge(QPainter& painter, const QPalette& palette, const Part& part, bool lit) const {
    const GraphLayout::EdgeRoute& route = m_layouts[part.side].edges[part.index];
    if (route.text.isEmpty())
        return;
    const Mark mark = m_marks.of(part);
    const QPainterPath path = route.path.translated(m_origins[part.side]);
    QPen pen = markedPen(mark, palette, theme::faded(palette));
    if (mark.unsupported)
        pen.setDashPattern({1.6, 1});
    painter.strokePath(path, pen);
    paintArrowHead(painter, path, pen.color());

    const QRectF box = boxOf(part);
    painter.setPen(mark.unsupported ? QPen(pen.color(), 1.2, Qt::DashLine) : Qt::NoPen);
    painter.setBrush(palette.color(QPalette::Base));
    painter.drawRoundedRect(box, 3, 3);
    painter.setFont(GraphLayout::roleFont());
    painter.setPen(mark.unused ? theme::faded(palette) : palette.color(QPalette::Text));
    painter.drawText(box, Qt::AlignCenter, route.text);
    if (lit)
        paintRing(painter, box.adjusted(1, 2, -1, -2), palette);
}

void PairFigure::paintNode(QPainter& painter, const QPalette& palette, const Part& part, bool lit) const {
    const GraphLayout::NodeBox& node = m_layouts[part.side].nodes[part.index];
    const Mark mark = m_marks.of(part);
    const QRectF box = boxOf(part);
    if (node.isNegation) {
        // Never faded: an unused "not" is just what the reader should notice.
        theme::paintBadge(painter, box.center(), QStringLiteral("¬"),
                          mark.unsupported ? theme::unsupported : palette.color(QPalette::Text),
                          box.width() / 2);
    } else {
        const bool isConstant = m_explained->readings[part.side].graph->nodes[part.index].isConstant();
        painter.setPen(
            markedPen(mark, palette, mark.badge > 0 ? theme::hue(mark.badge - 1) : theme::faded(palette)));
        painter.setBrush(mark.badge > 0 ? theme::tint(mark.badge, palette) : palette.color(QPalette::Base));
        painter.drawRoundedRect(box, isConstant ? 1 : 8, isConstant ? 1 : 8);
        painter.setFont(GraphLayout::nodeFont());
        painter.setPen(mark.unused ? theme::faded(palette) : palette.color(QPalette::Text));
        const qreal slack = box.width() - QFontMetricsF(painter.font()).horizontalAdvance(node.text);
        painter.drawText(box.adjusted(std::min(slack / 2, node.text.size() > 1 ? 9.0 : 13.0), 0, 0, 0),
                         Qt::AlignVCenter | Qt::TextDontClip, node.text);
    }
    if (lit)
        paintRing(painter, box, palette);
    if (!node.isNegation && std::ranges::count(m_explained->explanation.downward, part) > 0)
        theme::paintBadge(painter, box.bottomRight() - QPointF(2, 1), QStringLiteral("↓"),
                          theme::faded(palette), 6);
    if (!node.isNegation && (mark.unsupported || mark.badge > 0))
        theme::paintBadge(painter, box.topLeft() + QPointF(2, 1),
                          mark.unsupported ? QString(mark.opposed ? u'¬' : u'✗')
                                           : QString::number(mark.badge),
                          mark.unsupported ? theme::unsupported : theme::hue(mark.badge - 1));
}

void PairFigure::paintAbsence(QPainter& painter, const QPalette& palette, Side side) const {
    const amr::Reading& reading = m_explained->readings[side];
    QString text = Tr::tr("No graph yet. In Explore, type a sentence or paste PENMAN.");
    if (reading.graph && reading.graph->nodes.empty())
        text = Tr::tr("The graph is empty.");
    else if (reading.graph && reading.graph->edges.size() <= GraphLayout::mostEdges)
        text = m_failure;
    else if (reading.graph)
        text = fill(Tr::tr("The graph is scored but not drawn: Graphviz lays out up to %1 roles."),
                    GraphLayout::mostEdges);
    else if (!reading.diagnostics.empty())
        text = Tr::tr("The graph cannot be read. Explore marks the fault in its PENMAN.");
    painter.setFont(GraphLayout::nodeFont());
    painter.setPen(theme::faded(palette));
    painter.drawText(QRectF(m_origins[side], absenceSize), Qt::AlignCenter | Qt::TextWordWrap, text);
}

} // namespace subsume
