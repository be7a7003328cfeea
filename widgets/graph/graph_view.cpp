#include "widgets/graph/graph_view.h"

#include "widgets/theme.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

#include <cmath>

namespace subsume {

GraphView::GraphView(QWidget* parent) : QAbstractScrollArea(parent) {
    viewport()->setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(300, 110);
    setAccessibleName(tr("The two graphs"));
    for (QScrollBar* bar : {horizontalScrollBar(), verticalScrollBar()})
        bar->setSingleStep(20);
}

void GraphView::setGraphStyle(GraphStyle style) {
    m_figure.setStyle(std::move(style));
    refit();
}

void GraphView::setPair(std::shared_ptr<const ExplainedPair> explained, bool isSamePair) {
    m_figure.setPair(std::move(explained), isSamePair);
    m_lit.clear();
    m_pointed.reset();
    m_pressed.reset();
    m_isDragging = false;
    if (!isSamePair) {
        m_lastStop.reset();
        m_zoom = 1;
        horizontalScrollBar()->setValue(0);
        verticalScrollBar()->setValue(0);
    }
    refit();
}

void GraphView::setLit(std::set<Part> lit) {
    m_lit = std::move(lit);
    viewport()->update();
}

void GraphView::openChip(const Part& node) {
    m_figure.open(node);
    refit();
}

void GraphView::foldToFit() {
    m_zoom = 1;
    m_figure.foldAgain();
    refit();
}

qreal GraphView::scale() const {
    const QSizeF size = m_figure.size();
    return m_zoom * std::max(m_smallestScale, std::min({m_largestScale, m_room.width() / size.width(),
                                                        m_room.height() / size.height()}));
}

void GraphView::refit() {
    m_room = maximumViewportSize();
    m_figure.fitInto(m_room);
    m_figure.spreadOver(m_room.width() / scale());
    fitScrollBars();
}

void GraphView::fitScrollBars() {
    const QSize drawn = (m_figure.size() * scale()).toSize();
    const bool fits = drawn.boundedTo(m_room) == drawn;
    horizontalScrollBar()->setRange(0, fits ? 0 : drawn.width() - viewport()->width());
    verticalScrollBar()->setRange(0, fits ? 0 : drawn.height() - viewport()->height());
    horizontalScrollBar()->setPageStep(viewport()->width());
    verticalScrollBar()->setPageStep(viewport()->height());
    viewport()->update();
}

QTransform GraphView::toViewport() const {
    return QTransform::fromTranslate(-horizontalScrollBar()->value(), -verticalScrollBar()->value())
        .scale(scale(), scale());
}

QPoint GraphView::centreOf(const Part& part) const {
    const QRectF box = m_figure.boxOf(part);
    // The right end of a node may be its negation or its chip.
    constexpr qreal intoText = 16;
    return toViewport()
        .map(QPointF(std::min(box.center().x(), box.left() + intoText), box.center().y()))
        .toPoint();
}

std::optional<Part> GraphView::partAt(QPointF position) const {
    return m_figure.partAt(toViewport().inverted().map(position));
}

std::optional<Part> GraphView::dropTarget() const {
    const std::optional<Part> under = partAt(m_pointer);
    const ShownGraph::Node* node =
        under && under->kind == PartKind::Node ? m_figure.shownNode(*under) : nullptr;
    if (node == nullptr || !m_pressed || under->side != m_pressed->side || under == m_pressed)
        return std::nullopt;
    return Part{under->side, PartKind::Node, node->node};
}

void GraphView::zoomBy(qreal factor) {
    constexpr qreal largestZoom = 3;
    m_zoom = std::clamp(m_zoom * factor, 1.0, largestZoom);
    refit();
}

void GraphView::pointAt(std::optional<Part> part) {
    if (std::exchange(m_pointed, part) != part)
        emit pointedAt(part ? std::vector{*part} : std::vector<Part>());
}

void GraphView::stepFocus(int step) {
    const std::vector<Part> stops = m_figure.stops();
    if (stops.empty())
        return;
    const auto last = m_lastStop ? std::ranges::find(stops, *m_lastStop) : stops.end();
    const Part next = last == stops.end()
                          ? stops.front()
                          : stops[(last - stops.begin() + step + stops.size()) % stops.size()];
    if (!viewport()->rect().marginsRemoved({40, 20, 40, 20}).contains(centreOf(next))) {
        const QPoint shift = centreOf(next) - viewport()->rect().center();
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() + shift.x());
        verticalScrollBar()->setValue(verticalScrollBar()->value() + shift.y());
    }
    pointAt(m_lastStop = next);
    if (m_describe)
        QToolTip::showText(viewport()->mapToGlobal(centreOf(next)), theme::plainTooltip(m_describe(next)),
                           this);
}

bool GraphView::askForMenu(const std::optional<Part>& part) {
    if (!part || !m_isEditable)
        return false;
    m_lastStop = part;
    emit menuAskedFor(*m_lastStop, viewport()->mapToGlobal(centreOf(*part)));
    return true;
}

bool GraphView::event(QEvent* event) {
    if (event->type() == QEvent::FocusOut)
        pointAt(std::nullopt);
    if (event->type() == QEvent::ContextMenu && askForMenu(m_pointed))
        return true;
    return QAbstractScrollArea::event(event);
}

bool GraphView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave)
        pointAt(std::nullopt);
    if (event->type() == QEvent::ContextMenu &&
        askForMenu(partAt(static_cast<QContextMenuEvent*>(event)->pos())))
        return true;
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(),
                       m_pointed && m_describe ? theme::plainTooltip(m_describe(*m_pointed)) : QString(),
                       this);
    return true;
}

void GraphView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), palette().base());
    if (const QRect line = viewport()->rect().marginsRemoved({6, 4, 6, 4});
        m_isEditable && !m_figure.stops().empty() &&
        m_figure.size().height() * scale() + fontMetrics().height() < line.bottom()) {
        painter.setPen(theme::faded(palette()));
        painter.drawText(
            line, Qt::AlignBottom | Qt::AlignHCenter,
            fontMetrics().elidedText(tr("Click a node or role to change it, or drag it to where it belongs."),
                                     Qt::ElideRight, line.width()));
    }
    painter.setTransform(toViewport());
    if (!m_isDragging || !m_pressed) {
        m_figure.scene(palette(), m_lit).paint(painter);
        return;
    }
    const std::optional<Part> target = dropTarget();
    Scene scene = m_figure.scene(palette(), {*m_pressed, target.value_or(*m_pressed)});
    QPainterPath band(toViewport().inverted().map(m_pointer));
    band.lineTo(m_figure.boxOf(*m_pressed).center());
    scene.items.emplace_back(Scene::Line{band, QPen(palette().color(QPalette::Link), 2, Qt::DashLine), true});
    scene.paint(painter);
}

void GraphView::resizeEvent(QResizeEvent* /*event*/) {
    // Scroll bars come and go with the folds, and must not change them in turn.
    if (m_room != maximumViewportSize())
        refit();
    else
        fitScrollBars();
}

void GraphView::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoomBy(std::pow(1.0015, event->angleDelta().y()));
    else
        QAbstractScrollArea::wheelEvent(event);
}

void GraphView::mousePressEvent(QMouseEvent* event) {
    m_pointer = event->position();
    m_pressed = event->button() == Qt::LeftButton ? partAt(m_pointer) : std::nullopt;
}

void GraphView::mouseMoveEvent(QMouseEvent* event) {
    const QPoint shift = (event->position() - m_pointer).toPoint();
    if (event->buttons() == Qt::NoButton) {
        pointAt(partAt(event->position()));
        const bool isChip = m_figure.chipAt(toViewport().inverted().map(event->position())).has_value();
        viewport()->setCursor(isChip || (m_pointed && m_isEditable) ? Qt::PointingHandCursor
                                                                    : Qt::ArrowCursor);
    } else if (!m_pressed || !m_isEditable) {
        m_pointer = event->position();
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() - shift.x());
        verticalScrollBar()->setValue(verticalScrollBar()->value() - shift.y());
    } else if (m_isDragging || shift.manhattanLength() >= QApplication::startDragDistance()) {
        m_isDragging = true;
        m_pointer = event->position();
        viewport()->update();
    }
}

void GraphView::mouseReleaseEvent(QMouseEvent* event) {
    m_pointer = event->position();
    const std::optional<Part> target = dropTarget();
    const std::optional<Part> pressed = std::exchange(m_pressed, {});
    const std::optional<Part> chip = m_figure.chipAt(toViewport().inverted().map(m_pointer));
    viewport()->update();
    if (std::exchange(m_isDragging, false)) {
        if (target && pressed)
            emit dropped(*pressed, *target, event->modifiers());
    } else if (pressed && chip) {
        openChip(*chip);
    } else {
        askForMenu(pressed);
    }
}

void GraphView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!partAt(event->position()))
        foldToFit();
}

void GraphView::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Right:
    case Qt::Key_Down:
        return stepFocus(1);
    case Qt::Key_Left:
    case Qt::Key_Up:
        return stepFocus(-1);
    case Qt::Key_Plus:
    case Qt::Key_Equal:
        return zoomBy(1.25);
    case Qt::Key_Minus:
        return zoomBy(0.8);
    case Qt::Key_0:
        return foldToFit();
    case Qt::Key_Space:
        if (m_pointed && m_pointed->kind == PartKind::Node)
            openChip(*m_pointed);
        return;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        askForMenu(m_pointed);
        return;
    case Qt::Key_Delete:
        if (const std::optional<Part> part = m_pointed; part && m_isEditable)
            emit deletionAskedFor(*part);
        return;
    case Qt::Key_Escape:
        m_pressed.reset();
        return viewport()->update();
    default:
        QAbstractScrollArea::keyPressEvent(event);
    }
}

} // namespace subsume
