// Turns a PairFigure into a Scene.

#include "core/support/messages.h"
#include "widgets/graph/pair_figure.h"
#include "widgets/theme.h"

#include <QFontMetricsF>
#include <QTextLayout>

#include <algorithm>
#include <ranges>

namespace subsume {

class PairPainter {
public:
    PairPainter(const PairFigure& figure, const QPalette& palette, const std::set<Part>& lit)
        : m_figure(figure),
          m_explanation(figure.pair()->explanation),
          m_palette(palette),
          m_text(palette.color(QPalette::Text)),
          m_base(palette.color(QPalette::Base)),
          m_faded(theme::faded(palette)),
          m_lit(lit),
          m_negated(m_explanation.negated.begin(), m_explanation.negated.end()),
          m_scene{figure.size()} {}

    Scene paint() && {
        for (const Side side : bothSides)
            addNegationScope(side);
        addConnectors();
        for (const Side side : bothSides) {
            const PairFigure::Half& half = m_figure.half(side);
            if (half.shown.nodes.empty())
                addAbsence(side);
            for (std::size_t index = 0; index < half.shown.edges.size(); ++index)
                addEdge(side, half.shown.edges[index], half.layout.edges[index]);
            for (std::size_t index = 0; index < half.shown.nodes.size(); ++index)
                addNode(side, half.shown.nodes[index], half.layout.nodes[index]);
        }
        std::vector<QRectF> rings;
        for (const Part& part : m_lit)
            if (const QRectF box = m_figure.boxOf(part);
                !box.isEmpty() && std::ranges::count(rings, box) == 0) {
                rings.push_back(box);
                add(Scene::Box{.rect = box.adjusted(-2, -2, 2, 2), .pen = QPen(m_text, 1.8), .radius = 9});
            }
        m_scene.items.insert(m_scene.items.end(), m_badges.begin(), m_badges.end());
        return std::move(m_scene);
    }

private:
    struct Connector {
        const Link* link;
        bool isLit;
        BySide<QPointF> starts;
        BySide<qreal> channels;
        qreal height;
    };

    template <typename Item>
    void add(Item item) {
        m_scene.items.emplace_back(std::move(item));
    }

    [[nodiscard]] QPen markedPen(const Mark& mark, const QColor& usual) const {
        if (mark.unsupported)
            return {theme::unsupported, 2.2, Qt::DashLine, Qt::FlatCap};
        return {mark.unused ? theme::blend(m_base, m_text, theme::isDark(m_palette) ? 0.5 : 0.38) : usual,
                1.2};
    }

    void addNegationScope(Side side) {
        const PairFigure::Half& half = m_figure.half(side);
        const QColor shade = theme::blend(m_base, m_text, 0.13);
        const auto isNegated = [&](int place) {
            return !half.isStale && m_negated.contains({side, PartKind::Node, half.shown.nodes[place].node});
        };
        for (int place = 0; place < std::ssize(half.shown.nodes); ++place)
            if (isNegated(place))
                add(Scene::Box{
                    .rect = half.layout.nodes[place].box.translated(half.origin).adjusted(-5, -5, 5, 5),
                    .fill = shade,
                    .radius = 12});
        for (std::size_t index = 0; const ShownGraph::Edge& edge : half.shown.edges)
            if (const QPainterPath& path = half.layout.edges[index++].path;
                isNegated(edge.upper) && isNegated(edge.lower))
                add(Scene::Line{path.translated(half.origin), QPen(shade, 20, Qt::SolidLine, Qt::RoundCap)});
    }

    [[nodiscard]] std::vector<Connector> connectors() const {
        std::vector<Connector> all;
        for (const Link& link : m_explanation.links) {
            const bool isLit = m_lit.contains(link.hypothesis) && m_lit.contains(link.premise);
            // An unsupported node's cheapest partner would only crowd the view, unless the ledger says why.
            const bool isMatch = link.row >= 0 || (!m_figure.m_marks.of(link.hypothesis).unsupported &&
                                                   !m_figure.m_marks.of(link.premise).unsupported);
            if (link.hypothesis.kind != PartKind::Node || (!isLit && (link.exact || !isMatch)))
                continue;
            Connector connector{&link, isLit, {}, {}, 0};
            int ends = 0;
            for (const Part& end : {link.premise, link.hypothesis})
                if (const ShownGraph::Node* node = m_figure.shownNode(end);
                    node != nullptr && (isLit || std::ranges::count(node->foldedNodes, end.index) == 0)) {
                    const PairFigure::Half& half = m_figure.half(end.side);
                    const GraphLayout::NodeBox& own = half.layout.nodes[node - half.shown.nodes.data()];
                    constexpr qreal inset = 9;
                    connector.starts[end.side] =
                        half.origin + (end.side == Side::Premise ? own.box.bottomRight() - QPointF(inset, 0)
                                                                 : own.box.bottomLeft() + QPointF(inset, 0));
                    connector.channels[end.side] = half.origin.y() + own.channel;
                    ++ends;
                }
            connector.height = (connector.channels.premise + connector.channels.hypothesis) / 2;
            if (ends == 2 && std::ranges::count(all, connector.starts, &Connector::starts) == 0)
                all.push_back(connector);
        }
        return all;
    }

    /// Each runs below its node's rank to the gutter, where the captions stack.
    void addConnectors() {
        constexpr qreal captionHeight = 16;
        std::vector<Connector> all = connectors();
        std::ranges::stable_sort(all, {}, &Connector::height);
        const bool isCrowded = static_cast<qreal>(all.size()) * captionHeight > m_scene.size.height();
        const auto hasCaption = [&](const Connector& it) {
            return !it.link->exact && (!isCrowded || it.isLit);
        };
        qreal limit = -captionHeight / 2;
        for (Connector& connector : all | std::views::filter(hasCaption))
            limit = connector.height = std::max(connector.height, limit + captionHeight);
        limit = m_scene.size.height() + captionHeight / 2;
        for (Connector& connector : all | std::views::reverse | std::views::filter(hasCaption))
            limit = connector.height = std::min(connector.height, limit - captionHeight);

        const qreal left = m_figure.half(Side::Premise).origin.x() + m_figure.sizeOf(Side::Premise).width();
        const qreal right = m_figure.half(Side::Hypothesis).origin.x();
        const qreal middle = (left + right) / 2;
        const Side judged = judgedSide(m_figure.pair()->metric.direction);
        for (const auto& [link, isLit, starts, channels, height] : all) {
            const Mark mark = m_figure.m_marks.of(judged == Side::Premise ? link->premise : link->hypothesis);
            const QColor hue =
                mark.unsupported ? theme::unsupported : theme::hue(std::max(0, mark.badge - 1));
            QPainterPath path(starts.premise);
            path.lineTo(starts.premise.x(), channels.premise);
            path.lineTo(left, channels.premise);
            path.cubicTo({(left + middle) / 2, channels.premise}, {(left + middle) / 2, height},
                         {middle, height});
            path.cubicTo({(middle + right) / 2, height}, {(middle + right) / 2, channels.hypothesis},
                         {right, channels.hypothesis});
            path.lineTo(starts.hypothesis.x(), channels.hypothesis);
            path.lineTo(starts.hypothesis);
            add(Scene::Line{path, QPen(theme::blend(m_base, hue,
                                                    isLit           ? 1
                                                    : m_lit.empty() ? 0.8
                                                                    : 0.3),
                                       0.5 + 1.3 * link->mass, isLit ? Qt::SolidLine : Qt::DotLine)});
        }
        for (const Connector& connector : all | std::views::filter(hasCaption)) {
            const QString& caption = connector.link->caption;
            QRectF box(0, 0, QFontMetricsF(Scene::font(Scene::smallText)).horizontalAdvance(caption) + 8,
                       captionHeight - 1);
            box.moveCenter({middle, connector.height});
            add(Scene::Box{box, caption, m_text, Scene::smallText, QPen(connector.isLit ? m_text : m_faded),
                           m_base, 4});
        }
    }

    void addEdge(Side side, const ShownGraph::Edge& edge, const GraphLayout::EdgeRoute& route) {
        const PairFigure::Half& half = m_figure.half(side);
        const Mark mark =
            half.isStale ? Mark{0, false, true} : m_figure.m_marks.of({side, PartKind::Edge, edge.edge});
        QPen pen = markedPen(mark, theme::blend(m_base, m_text, 0.75));
        if (mark.unsupported)
            pen.setDashPattern({1.6, 1});
        add(Scene::Line{route.path.translated(half.origin), pen, true});
        add(Scene::Box{route.labelBox.translated(half.origin), route.text, mark.unused ? m_faded : m_text,
                       Scene::smallText, mark.unsupported ? QPen(pen.color(), 1.2, Qt::DashLine) : Qt::NoPen,
                       m_base, 3});
    }

    void addNode(Side side, const ShownGraph::Node& node, const GraphLayout::NodeBox& laidOut) {
        const PairFigure::Half& half = m_figure.half(side);
        const Mark mark = m_figure.markOf(side, node);
        const auto isUnsupported = [&](int index) {
            return !half.isStale && m_figure.m_marks.of({side, PartKind::Node, index}).unsupported;
        };
        const QRectF box = laidOut.box.translated(half.origin);
        const bool isTinted = mark.badge > 0 && !mark.unsupported;
        add(Scene::Box{.rect = box,
                       .pen = markedPen(mark, isTinted ? theme::hue(mark.badge - 1) : m_faded),
                       .fill = isTinted ? theme::tint(mark.badge, m_palette) : m_base,
                       .radius = node.isConstant ? 1.0 : 8.0});
        add(Scene::Box{laidOut.textBox.translated(half.origin), laidOut.text, mark.unused ? m_faded : m_text,
                       Scene::largeText});
        for (qsizetype line = 0; line < laidOut.notes.size(); ++line)
            add(Scene::Box{laidOut.noteBoxes[line].translated(half.origin), laidOut.notes[line],
                           mark.unused ? m_faded : theme::blend(m_base, m_text, 0.8)});
        // Never faded: an unused "not" is just what the reader should notice.
        if (node.negationNode >= 0)
            add(Scene::badge(laidOut.negationBox.center() + half.origin, QStringLiteral("¬"),
                             isUnsupported(node.negationNode) ? theme::unsupported : m_text));
        if (node.foldedCount > 0)
            add(Scene::Box{laidOut.chipBox.translated(half.origin), fill("+%1", node.foldedCount), m_text,
                           Scene::smallText,
                           std::ranges::any_of(node.foldedNodes, isUnsupported)
                               ? QPen(theme::unsupported, 1.6, Qt::DashLine)
                               : QPen(m_faded),
                           m_palette.color(QPalette::Button), 8});
        if (!half.isStale &&
            std::ranges::count(m_explanation.downward, Part{side, PartKind::Node, node.node}) > 0)
            m_badges.push_back(Scene::badge(box.topRight() + QPointF(-2, 1), QStringLiteral("↓"), m_faded));
        if (mark.unsupported || mark.badge > 0)
            m_badges.push_back(
                Scene::badge(box.topLeft() + QPointF(2, 1),
                             !mark.unsupported ? QString::number(mark.badge)
                             : mark.opposed    ? opposedSign.toString()
                                               : QStringLiteral("✗"),
                             mark.unsupported ? theme::unsupported : theme::hue(mark.badge - 1)));
    }

    void addAbsence(Side side) {
        const amr::Reading& reading = m_figure.pair()->readings[side];
        QString text = Tr::tr("No graph yet. In Explore, type a sentence or click Parse.");
        if (reading.graph && reading.graph->nodes.empty())
            text = Tr::tr("The graph is empty.");
        else if (reading.graph && reading.graph->edges.size() <= GraphLayout::mostEdges)
            text = m_figure.failure();
        else if (reading.graph)
            text = fill(Tr::tr("The graph is scored but not drawn: Graphviz lays out up to %1 roles."),
                        GraphLayout::mostEdges);
        else if (!reading.diagnostics.empty())
            text = Tr::tr("The graph cannot be read. Explore marks the fault in its PENMAN.");
        QTextLayout lines(text, Scene::font(Scene::largeText));
        QRectF box(m_figure.half(side).origin, QSizeF(m_figure.sizeOf(side).width(), 17));
        lines.beginLayout();
        for (QTextLine line = lines.createLine(); line.isValid(); line = lines.createLine()) {
            line.setLineWidth(box.width());
            box.translate(0, box.height());
            add(Scene::Box{box, text.mid(line.textStart(), line.textLength()), m_faded, Scene::largeText});
        }
        lines.endLayout();
    }

    const PairFigure& m_figure;
    const Explanation& m_explanation;
    const QPalette& m_palette;
    QColor m_text;
    QColor m_base;
    QColor m_faded;
    const std::set<Part>& m_lit;
    std::set<Part> m_negated;
    Scene m_scene;
    std::vector<Scene::Box> m_badges; ///< They lie on top of all else.
};

Scene PairFigure::scene(const QPalette& palette, const std::set<Part>& lit) const {
    return m_explained ? PairPainter(*this, palette, lit).paint() : Scene();
}

} // namespace subsume
