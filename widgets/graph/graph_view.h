#pragma once

#include "widgets/graph/pair_figure.h"

#include <QAbstractScrollArea>

#include <functional>

namespace subsume {

/// Shows a PairFigure folded to fit the space, and never smaller than its own size. Arrow keys walk over the
/// nodes and roles.
class GraphView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit GraphView(QWidget* parent = nullptr);

    void setGraphStyle(GraphStyle style);
    /// If it `isSamePair`, folds and the keyboard's place are kept, as is a graph that can no longer be read.
    void setPair(std::shared_ptr<const ExplainedPair> explained, bool isSamePair = false);
    void setLit(std::set<Part> lit);
    /// Supplies the plain text of a part's tooltip.
    void setDescriber(std::function<QString(const Part&)> describe) { m_describe = std::move(describe); }
    /// Whether parts can be clicked and dragged.
    void setEditable(bool isEditable) { m_isEditable = isEditable; }
    /// How far small graphs are enlarged to fill the space.
    void setLargestScale(qreal scale) { m_largestScale = scale; }
    /// Below 1, it shrinks rather than scrolls, as a slide must.
    void setSmallestScale(qreal scale) { m_smallestScale = scale; }
    void openChip(const Part& node);
    void foldToFit();

    [[nodiscard]] const PairFigure& figure() const { return m_figure; }
    [[nodiscard]] qreal scale() const;
    /// In the viewport.
    [[nodiscard]] QPoint centreOf(const Part& part) const;
    [[nodiscard]] QSize sizeHint() const override { return {700, 380}; }

signals:
    /// The part under the pointer or the keyboard focus; none when it leaves.
    void pointedAt(const std::vector<subsume::Part>& parts);
    /// By a click, Enter or the menu key. `where` is on the screen.
    void menuAskedFor(const subsume::Part& part, QPoint where);
    void deletionAskedFor(const subsume::Part& part);
    /// A node or a role was dragged onto a node of its own graph.
    void dropped(const subsume::Part& dragged, const subsume::Part& onto, Qt::KeyboardModifiers modifiers);

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QTransform toViewport() const;
    [[nodiscard]] std::optional<Part> partAt(QPointF position) const;
    [[nodiscard]] std::optional<Part> dropTarget() const;
    void refit();
    void fitScrollBars();
    void zoomBy(qreal factor);
    void pointAt(std::optional<Part> part);
    void stepFocus(int step);
    bool askForMenu(const std::optional<Part>& part);

    PairFigure m_figure;
    std::set<Part> m_lit;
    std::optional<Part> m_pointed;
    std::optional<Part> m_lastStop; ///< Where the keyboard was.
    std::optional<Part> m_pressed;
    std::function<QString(const Part&)> m_describe;
    bool m_isEditable = false;
    bool m_isDragging = false;
    qreal m_largestScale = 1.25;
    qreal m_smallestScale = 1;
    qreal m_zoom = 1; ///< Relative to the fitting scale.
    QSize m_room;     ///< The one that the figure was folded for.
    QPointF m_pointer;
};

} // namespace subsume
