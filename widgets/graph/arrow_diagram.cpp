#include "widgets/graph/arrow_diagram.h"

#include "widgets/graph/dot_graph.h"
#include "widgets/graph/scene.h"
#include "widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace subsume {
namespace {

constexpr int wrappedInBox = Qt::AlignCenter | Qt::TextWordWrap;

} // namespace

ArrowDiagram::ArrowDiagram(QWidget* parent) : QWidget(parent) {
    setMouseTracking(true);
    setMinimumSize(300, 160);
    setAccessibleName(tr("Which entail which"));
}

void ArrowDiagram::setDiagram(const QStringList& sentences, const std::vector<std::pair<int, int>>& arrows) {
    const QFontMetricsF metrics(Scene::font(Scene::largeText));
    DotGraph dot(0.45, 0.25);
    std::vector<Agnode_t*> nodes;
    m_texts.clear();
    m_boxes.clear();
    m_arrows.clear();
    m_pointed = nullptr;
    for (const QString& sentence : sentences) {
        m_texts << QString::number(m_texts.size() + 1) + "  " +
                       metrics.elidedText(sentence, Qt::ElideRight, 600);
        m_boxes.push_back(
            metrics.boundingRect({0, 0, 170, 1000}, wrappedInBox, m_texts.back()).adjusted(-9, -6, 9, 6));
        nodes.push_back(dot.addBox(m_boxes.back().size()));
    }
    std::vector<Agedge_t*> lines;
    lines.reserve(arrows.size());
    for (const auto& [from, to] : arrows)
        lines.push_back(dot.addLine(nodes[from], nodes[to], false));
    m_size = {};
    if (!sentences.isEmpty())
        m_size = dot.layOut();
    for (std::size_t index = 0; index < nodes.size(); ++index)
        m_boxes[index].moveCenter(dot.centreOf(nodes[index]));
    for (std::size_t index = 0; index < lines.size(); ++index)
        dot.trace(lines[index],
                  m_arrows.emplace_back(Arrow{arrows[index].first, arrows[index].second, {}}).path);
    update();
}

QTransform ArrowDiagram::toWidget() const {
    const qreal scale = std::min({2.2, (width() - 20) / m_size.width(), (height() - 20) / m_size.height()});
    return QTransform::fromTranslate((width() - scale * m_size.width()) / 2,
                                     (height() - scale * m_size.height()) / 2)
        .scale(scale, scale);
}

QPoint ArrowDiagram::centreOfArrow(std::size_t index) const {
    return toWidget().map(m_arrows.at(index).path.pointAtPercent(0.5)).toPoint();
}

const ArrowDiagram::Arrow* ArrowDiagram::arrowAt(QPointF position) const {
    const QPainterPathStroker reach(QPen(Qt::black, 14));
    for (const Arrow& arrow : m_arrows)
        if (reach.createStroke(arrow.path).contains(toWidget().inverted().map(position)))
            return &arrow;
    return nullptr;
}

void ArrowDiagram::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (m_size.isEmpty())
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(toWidget(), true);
    painter.setFont(Scene::font(Scene::largeText));
    for (const Arrow& arrow : m_arrows) {
        const QColor colour = palette().color(&arrow == m_pointed ? QPalette::Link : QPalette::Text);
        painter.strokePath(arrow.path, QPen(colour, &arrow == m_pointed ? 3 : 1.5));
        const QPointF tip = arrow.path.pointAtPercent(1);
        const auto barb = [&](qreal turn) {
            return tip + QLineF::fromPolar(11, arrow.path.angleAtPercent(0.97) + 180 + turn).p2();
        };
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawPolygon(QPolygonF({tip, barb(22), barb(-22)}));
    }
    painter.setPen(palette().color(QPalette::Text));
    painter.setBrush(theme::tint(1, palette()));
    for (std::size_t index = 0; index < m_boxes.size(); ++index) {
        painter.drawRoundedRect(m_boxes[index], 6, 6);
        painter.drawText(m_boxes[index].adjusted(7, 0, -7, 0), wrappedInBox,
                         m_texts[static_cast<qsizetype>(index)]);
    }
}

void ArrowDiagram::mouseMoveEvent(QMouseEvent* event) {
    m_pointed = arrowAt(event->position());
    setCursor(m_pointed != nullptr ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
}

void ArrowDiagram::mousePressEvent(QMouseEvent* event) {
    if (const Arrow* arrow = arrowAt(event->position()))
        emit opened(arrow->from, arrow->to);
}

} // namespace subsume
