#include "widgets/graph/graph_view.h"

#include "widgets/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace subsume {

GraphView::GraphView(QWidget* parent) : QWidget(parent) {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(300, 120);
    setAccessibleName(tr("The two graphs"));
}

void GraphView::setPair(std::shared_ptr<const ExplainedPair> explained) {
    const QSizeF before = m_figure.size();
    m_figure.setPair(std::move(explained));
    m_lit.clear();
    m_pointed.reset();
    m_figure.spreadOver(width() / fittingScale());
    if (m_figure.size() != before)
        zoomToFit();
    update();
}

void GraphView::setLit(std::set<Part> lit) {
    m_lit = std::move(lit);
    update();
}

void GraphView::zoomToFit() {
    m_zoom = 1;
    m_pan = {};
    update();
}

qreal GraphView::fittingScale() const {
    return std::min({m_largestScale, width() / m_figure.size().width(), height() / m_figure.size().height()});
}

QTransform GraphView::toWidget() const {
    const qreal scale = fittingScale() * m_zoom;
    return QTransform::fromTranslate(m_pan.x(), m_pan.y()).scale(scale, scale);
}

QPoint GraphView::centreOf(const Part& part) const {
    return toWidget().map(m_figure.boxOf(part).center()).toPoint();
}

void GraphView::zoomAbout(QPointF anchor, qreal factor) {
    const qreal zoom = std::clamp(m_zoom * factor, 1.0, std::max(1.0, 3 / fittingScale()));
    const QPointF shift = (anchor - m_pan) * (1 - zoom / m_zoom);
    m_zoom = zoom;
    panBy(shift);
}

void GraphView::panBy(QPointF shift) {
    m_pan = {std::clamp(m_pan.x() + shift.x(), width() * (1 - m_zoom), 0.0),
             std::clamp(m_pan.y() + shift.y(), height() * (1 - m_zoom), 0.0)};
    update();
}

void GraphView::pointAt(std::optional<Part> part) {
    if (std::exchange(m_pointed, part) != part)
        emit pointedAt(part ? std::vector{*part} : std::vector<Part>());
}

void GraphView::stepFocus(int step) {
    const std::vector<Part> nodes = m_figure.nodes();
    if (nodes.empty())
        return;
    const auto at = std::ranges::find(nodes, m_pointed.value_or(nodes.front())) - nodes.begin();
    const Part next = m_pointed ? nodes[(at + step + nodes.size()) % nodes.size()] : nodes.front();
    if (!rect().marginsRemoved({40, 20, 40, 20}).contains(centreOf(next)))
        panBy(rect().center() - centreOf(next));
    pointAt(next);
    if (m_describe)
        QToolTip::showText(mapToGlobal(centreOf(next)), theme::plainTooltip(m_describe(next)), this);
}

bool GraphView::event(QEvent* event) {
    if (event->type() == QEvent::Leave || event->type() == QEvent::FocusOut)
        pointAt(std::nullopt);
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(),
                       m_pointed && m_describe ? theme::plainTooltip(m_describe(*m_pointed)) : QString(),
                       this);
    return true;
}

void GraphView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setTransform(toWidget());
    m_figure.paint(painter, palette(), m_lit);
    painter.resetTransform();
    painter.setPen(palette().color(hasFocus() ? QPalette::Highlight : QPalette::Mid));
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
    constexpr qreal hardToRead = 0.65;
    if (m_zoom > 1 || fittingScale() < hardToRead) {
        painter.setPen(theme::faded(palette()));
        painter.drawText(rect().marginsRemoved({6, 4, 6, 4}), Qt::AlignBottom | Qt::AlignRight,
                         m_zoom > 1 ? tr("Drag to move; double-click or 0 to fit")
                                    : tr("Scroll or press + to zoom"));
    }
}

void GraphView::resizeEvent(QResizeEvent* /*event*/) {
    m_figure.spreadOver(width() / fittingScale());
    panBy({});
}

void GraphView::wheelEvent(QWheelEvent* event) {
    zoomAbout(event->position(), std::pow(1.0015, event->angleDelta().y()));
}

void GraphView::mousePressEvent(QMouseEvent* event) {
    m_dragFrom = event->position();
}

void GraphView::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() != Qt::NoButton)
        panBy(event->position() - std::exchange(m_dragFrom, event->position()));
    pointAt(m_figure.partAt(toWidget().inverted().map(event->position())));
}

void GraphView::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    zoomToFit();
}

void GraphView::keyPressEvent(QKeyEvent* event) {
    const QPointF anchor = m_pointed ? centreOf(*m_pointed) : rect().center();
    switch (event->key()) {
    case Qt::Key_Right:
    case Qt::Key_Down:
        return stepFocus(1);
    case Qt::Key_Left:
    case Qt::Key_Up:
        return stepFocus(-1);
    case Qt::Key_Plus:
    case Qt::Key_Equal:
        return zoomAbout(anchor, 1.25);
    case Qt::Key_Minus:
        return zoomAbout(anchor, 0.8);
    case Qt::Key_0:
        return zoomToFit();
    default:
        QWidget::keyPressEvent(event);
    }
}

} // namespace subsume
