#pragma once

#include "widgets/plots/curves.h"

#include <QWidget>

#include <optional>

class QCustomPlot;
class QCPCurve;
class QCPItemStraightLine;
class QCPItemTracer;

namespace subsume {

/// Curves on two axes, with a marker that the user can drag. The live curve and the marker have a
/// layer of their own, so that following a slider redraws nothing else.
class CurvePlot : public QWidget {
    Q_OBJECT

public:
    struct Axes {
        QString x;
        QString y;
        Qt::Alignment legend = Qt::AlignBottom | Qt::AlignRight;
        bool unitSquare = true; ///< Both axes run from 0 to 1; otherwise they fit the curves.
        bool diagonal = false;  ///< The line of chance.
    };

    explicit CurvePlot(Axes axes, QWidget* parent = nullptr);

    void setCurves(const std::vector<Curve>& curves);
    void setXLabel(const QString& label);
    void setLiveCurve(const Curve& curve);
    void setMarker(std::optional<QPointF> point);
    /// A vertical line at `x`.
    void setRule(std::optional<double> x);

    [[nodiscard]] QStringList legend() const;
    /// Where a point of the data is, in the coordinates of canvas().
    [[nodiscard]] QPoint pixelOf(QPointF point) const;
    [[nodiscard]] QWidget* canvas() const;
    /// Draws the plot in a palette of its own, for a file.
    void paintInto(QPaintDevice& device, QSize size, qreal scale, const QPalette& colours);

signals:
    /// The pointer is down at this point of the data.
    void dragged(QPointF point);

protected:
    void changeEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void applyPalette(const QPalette& colours);
    void redraw(bool everything);

    Axes m_axes;
    QCustomPlot* m_plot;
    QCPCurve* m_live;
    QCPItemTracer* m_marker;
    QCPItemStraightLine* m_rule;
    QCPItemStraightLine* m_diagonal;
    bool m_redrawQueued = false;
    bool m_redrawEverything = false;
};

} // namespace subsume
