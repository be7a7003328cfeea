#pragma once

#include "core/evaluation/curves.h"
#include "widgets/plots/plot.h"

#include <optional>

class QCPCurve;
class QCPItemStraightLine;
class QCPItemTracer;

namespace subsume {

/// Curves on two axes, with a marker that the user can drag.
class CurvePlot : public Plot {
    Q_OBJECT

public:
    explicit CurvePlot(Axes axes, QWidget* parent = nullptr);

    void setCurves(const std::vector<Curve>& curves);

    void setLiveCurve(const Curve& curve);
    void setMarker(std::optional<QPointF> point);
    /// A vertical line at `x`.
    void setRule(std::optional<double> x);

signals:
    /// The pointer is down at this point of the data.
    void dragged(QPointF point);

private:
    void colourItems(const QPalette& colours) override;

    Axes m_axes;

    QCPCurve* m_live;
    QCPItemTracer* m_marker;
    QCPItemStraightLine* m_rule;
    QCPItemStraightLine* m_diagonal;
};

} // namespace subsume
