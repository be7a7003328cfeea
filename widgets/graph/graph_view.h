#pragma once

#include "widgets/graph/pair_figure.h"

#include <QWidget>

#include <functional>

namespace subsume {

/// Shows a PairFigure fitted to the space, with zoom and pan. Arrow keys walk over the nodes.
class GraphView : public QWidget {
    Q_OBJECT

public:
    explicit GraphView(QWidget* parent = nullptr);

    void setPair(std::shared_ptr<const ExplainedPair> explained);
    void setLit(std::set<Part> lit);
    /// Supplies the plain text of a part's tooltip.
    void setDescriber(std::function<QString(const Part&)> describe) { m_describe = std::move(describe); }
    void zoomToFit();
    /// How far small graphs are enlarged to fill the space.
    void setLargestScale(qreal scale) { m_largestScale = scale; }

    [[nodiscard]] const PairFigure& figure() const { return m_figure; }
    [[nodiscard]] QPoint centreOf(const Part& part) const;
    [[nodiscard]] QSize sizeHint() const override { return {700, 380}; }

signals:
    /// The part under the pointer or the keyboard focus; none when it leaves.
    void pointedAt(const std::vector<subsume::Part>& parts);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] qreal fittingScale() const;
    [[nodiscard]] QTransform toWidget() const;
    void zoomAbout(QPointF anchor, qreal factor);
    void panBy(QPointF shift);
    void pointAt(std::optional<Part> part);
    void stepFocus(int step);

    PairFigure m_figure;
    std::set<Part> m_lit;
    std::optional<Part> m_pointed;
    std::function<QString(const Part&)> m_describe;
    qreal m_largestScale = 1.25;
    qreal m_zoom = 1; ///< Relative to the fitting scale.
    QPointF m_pan;
    QPointF m_dragFrom;
};

} // namespace subsume
