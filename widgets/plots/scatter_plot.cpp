#include "widgets/plots/scatter_plot.h"

#include "widgets/theme.h"

#include <qcustomplot.h>

#include <set>

namespace subsume {

ScatterPlot::ScatterPlot(const QString& xLabel, const QString& yLabel, QWidget* parent)
    : Plot(xLabel, yLabel, parent) {
    QCustomPlot& drawn = plot();
    for (QCPAxis* axis : {drawn.xAxis, drawn.yAxis})
        axis->setRange(-0.03, 1.03);
    // Any corner of the square may be full of points.
    drawn.plotLayout()->addElement(1, 0, drawn.legend);
    drawn.plotLayout()->setRowStretchFactor(1, 0.001);
    drawn.legend->setFillOrder(QCPLegend::foColumnsFirst);
    drawn.legend->setIconSize(14, 12);
    connect(&drawn, &QCustomPlot::mousePress, this, [this](const QMouseEvent* event) {
        if (event->button() == Qt::LeftButton)
            openNear(event->pos());
    });
}

void ScatterPlot::setGroups(std::vector<Group> groups) {
    constexpr std::array shapes{QCPScatterStyle::ssDisc, QCPScatterStyle::ssSquare,
                                QCPScatterStyle::ssTriangle, QCPScatterStyle::ssCross,
                                QCPScatterStyle::ssCircle};
    m_groups = std::move(groups);
    plot().clearPlottables();
    for (std::size_t style = 0; style < m_groups.size(); ++style) {
        // An empty legend would shrink its column, and the plot with it, so only the last group may be left
        // out.
        if (m_groups[style].points.empty() && style > 0 && style + 1 == m_groups.size())
            continue;
        constexpr double cellsAcross = 400; // Points closer than this would be drawn on one another.
        std::set<std::pair<int, int>> taken;
        auto* curve = new QCPCurve(plot().xAxis, plot().yAxis);
        for (const auto& [point, pair] : m_groups[style].points)
            if (taken.emplace(qRound(point.x() * cellsAcross), qRound(point.y() * cellsAcross)).second)
                curve->addData(point.x(), point.y());
        curve->setLineStyle(QCPCurve::lsNone);
        curve->setScatterStyle({shapes.at(style), QPen(theme::hue(static_cast<int>(style)), 1.5), Qt::NoBrush,
                                m_groups[style].points.size() > 500 ? 5.0 : 8.0});
        curve->setName(m_groups[style].name);
        curve->addToLegend();
    }
    redraw(true);
}

void ScatterPlot::setRules(const std::vector<double>& values) {
    for (QCPItemStraightLine* rule : std::exchange(m_rules, {}))
        plot().removeItem(rule);
    for (const double value : values)
        for (const QPointF along : {QPointF(1, 0), QPointF(0, 1)}) {
            QCPItemStraightLine* rule = m_rules.emplace_back(new QCPItemStraightLine(&plot()));
            rule->point1->setCoords(value, value);
            rule->point2->setCoords(QPointF(value, value) + along);
            rule->setPen(QPen(Qt::gray, 1, Qt::DashLine));
        }
    redraw(true);
}

void ScatterPlot::openNear(QPoint pixel) {
    constexpr int reach = 7;
    std::vector<std::tuple<int, int, double, double>> near;
    for (const Group& group : m_groups)
        for (const auto& [point, pair] : group.points)
            if (const int distance = (pixelOf(point) - pixel).manhattanLength(); distance <= reach)
                near.emplace_back(distance, pair, point.x(), point.y());
    if (near.empty())
        return;
    std::ranges::sort(near);
    std::vector<int> pairs;
    pairs.reserve(near.size());
    for (const auto& one : near)
        pairs.push_back(std::get<1>(one));
    emit opened(pairs, {std::get<2>(near.front()), std::get<3>(near.front())});
}

} // namespace subsume
