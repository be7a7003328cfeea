#include "widgets/plots/curve_plot.h"

#include <qcustomplot.h>

namespace subsume {
namespace {

void fillCurve(QCPCurve& drawn, const Curve& curve) {
    QVector<QCPCurveData> data;
    for (const QPointF& point : curve.points)
        data.push_back({static_cast<double>(data.size()), point.x(), point.y()});
    drawn.data()->set(data, true);

    QColor colour = hueOfStyle(curve.style);
    QPen pen(colour, 1.8, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin);
    if (const QList<qreal> dash = dashesOfStyle(curve.style); !dash.isEmpty())
        pen.setDashPattern(dash);
    drawn.setPen(pen);
    colour.setAlphaF(0.22F);
    drawn.setBrush(curve.filled ? QBrush(colour) : QBrush());
    drawn.setName(curve.name);
    if (curve.name.isEmpty())
        drawn.removeFromLegend();
    else
        drawn.addToLegend();
}

} // namespace

CurvePlot::CurvePlot(Axes axes, QWidget* parent) : Plot(axes.x, axes.y, parent), m_axes(std::move(axes)) {
    plot().axisRect()->insetLayout()->setInsetAlignment(0, m_axes.legend);
    plot().axisRect()->insetLayout()->setMargins({6, 6, 6, 6});
    for (QCPAxis* axis : {plot().xAxis, plot().yAxis})
        axis->setRange(-0.01, 1.01);

    m_diagonal = new QCPItemStraightLine(&plot());
    m_diagonal->setVisible(m_axes.diagonal);
    m_live = new QCPCurve(plot().xAxis, plot().yAxis);
    m_live->setLayer(liveLayer);
    m_rule = new QCPItemStraightLine(&plot());
    m_marker = new QCPItemTracer(&plot());
    m_marker->setStyle(QCPItemTracer::tsCircle);
    m_marker->setSize(11);
    for (QCPAbstractItem* item : std::array<QCPAbstractItem*, 2>{m_rule, m_marker}) {
        item->setLayer(liveLayer);
        item->setVisible(false);
    }
    m_marker->setClipToAxisRect(false);
    CurvePlot::colourItems(palette());

    const auto drag = [this](QMouseEvent* event) {
        if (event->buttons().testFlag(Qt::LeftButton))
            emit dragged({plot().xAxis->pixelToCoord(event->position().x()),
                          plot().yAxis->pixelToCoord(event->position().y())});
    };
    connect(&plot(), &QCustomPlot::mousePress, this, drag);
    connect(&plot(), &QCustomPlot::mouseMove, this, drag);
}

void CurvePlot::colourItems(const QPalette& colours) {
    const QColor text = colours.color(QPalette::Text);
    m_marker->setPen(QPen(text, 2));
    m_marker->setBrush(colours.color(QPalette::Base));
    m_rule->setPen(QPen(text, 1.5));
    m_diagonal->setPen(QPen(colours.color(QPalette::Mid), 0));
}

void CurvePlot::setCurves(const std::vector<Curve>& curves) {
    for (int index = plot().plottableCount() - 1; index >= 0; --index)
        if (plot().plottable(index) != m_live)
            plot().removePlottable(index);
    m_live->removeFromLegend();
    for (const Curve& curve : curves)
        fillCurve(*new QCPCurve(plot().xAxis, plot().yAxis), curve);
    if (!m_live->name().isEmpty())
        m_live->addToLegend();
    if (!m_axes.unitSquare) {
        plot().rescaleAxes();
        plot().xAxis->scaleRange(1.03);
        plot().yAxis->scaleRange(1.15);
    }
    redraw(true);
}

void CurvePlot::setLiveCurve(const Curve& curve) {
    // A name of another length changes the legend's size.
    const bool legendChanges = curve.name.size() != m_live->name().size();
    fillCurve(*m_live, curve);
    redraw(legendChanges);
}

void CurvePlot::setMarker(std::optional<QPointF> point) {
    m_marker->setVisible(point.has_value());
    m_marker->position->setCoords(point.value_or(QPointF()));
    redraw(false);
}

void CurvePlot::setRule(std::optional<double> x) {
    m_rule->setVisible(x.has_value());
    m_rule->point1->setCoords(x.value_or(0), 0);
    m_rule->point2->setCoords(x.value_or(0), 1);
    redraw(false);
}

} // namespace subsume
