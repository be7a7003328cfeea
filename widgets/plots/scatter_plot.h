#pragma once

#include "widgets/plots/plot.h"

class QCPItemStraightLine;

namespace subsume {

/// Points on the unit square in up to five groups, which differ in colour and shape.
class ScatterPlot : public Plot {
    Q_OBJECT

public:
    struct Group {
        QString name;
        std::vector<std::pair<QPointF, int>> points = {}; ///< Each with its pair.
    };

    ScatterPlot(const QString& xLabel, const QString& yLabel, QWidget* parent = nullptr);

    void setGroups(std::vector<Group> groups);
    /// A line across each axis at each value.
    void setRules(const std::vector<double>& values);

signals:
    /// The pairs at a point that was clicked; many may lie on one another.
    void opened(const std::vector<int>& pairs, QPointF point);

private:
    void openNear(QPoint pixel);

    std::vector<Group> m_groups;
    std::vector<QCPItemStraightLine*> m_rules;
};

} // namespace subsume
