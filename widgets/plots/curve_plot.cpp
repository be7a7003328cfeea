#include "widgets/plots/curve_plot.h"

#include "widgets/theme.h"

#include <qcustomplot.h>

namespace subsume {
namespace {

constexpr auto liveLayer = "live";
constexpr auto legendLayer = "legend"; // QCustomPlot's own, on which it puts every legend entry.

void fillCurve(QCPCurve& drawn, const Curve& curve) {
    static const std::array<QList<qreal>, 6> dashes{
        {{}, {4, 2}, {1, 1.5}, {6, 1.5, 1, 1.5}, {9, 3}, {2.5, 2.5}}};
    constexpr int colours = 5; // The sixth hue, yellow, is too pale for a line.
    QVector<QCPCurveData> data;
    for (const QPointF& point : curve.points)
        data.push_back({static_cast<double>(data.size()), point.x(), point.y()});
    drawn.data()->set(data, true);

    QColor colour = theme::hue(curve.style % colours);
    QPen pen(colour, 1.8, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin);
    if (const QList<qreal>& dash = dashes.at(curve.style % dashes.size()); !dash.isEmpty())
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

CurvePlot::CurvePlot(Axes axes, QWidget* parent)
    : QWidget(parent), m_axes(std::move(axes)), m_plot(new QCustomPlot) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_plot);
    setMinimumSize(200, 160);
    setAccessibleName(m_axes.y + " / " + m_axes.x);

    m_plot->setAutoAddPlottableToLegend(false);
    m_plot->addLayer(liveLayer, m_plot->layer(legendLayer), QCustomPlot::limBelow);
    for (const char* layer : {liveLayer, legendLayer})
        m_plot->layer(layer)->setMode(QCPLayer::lmBuffered);
    m_plot->legend->setIconSize(26, 8);
    m_plot->legend->setRowSpacing(0);
    m_plot->legend->setMargins({5, 2, 5, 2});
    m_plot->axisRect()->insetLayout()->setInsetAlignment(0, m_axes.legend);
    m_plot->axisRect()->insetLayout()->setMargins({6, 6, 6, 6});
    m_plot->xAxis->setLabel(m_axes.x);
    m_plot->yAxis->setLabel(m_axes.y);
    for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis})
        axis->setRange(-0.01, 1.01);

    m_diagonal = new QCPItemStraightLine(m_plot);
    m_diagonal->setVisible(m_axes.diagonal);
    m_live = new QCPCurve(m_plot->xAxis, m_plot->yAxis);
    m_live->setLayer(liveLayer);
    m_rule = new QCPItemStraightLine(m_plot);
    m_marker = new QCPItemTracer(m_plot);
    m_marker->setStyle(QCPItemTracer::tsCircle);
    m_marker->setSize(11);
    for (QCPAbstractItem* item : std::array<QCPAbstractItem*, 2>{m_rule, m_marker}) {
        item->setLayer(liveLayer);
        item->setVisible(false);
    }
    m_marker->setClipToAxisRect(false);
    applyPalette(palette());

    const auto drag = [this](QMouseEvent* event) {
        if (event->buttons().testFlag(Qt::LeftButton))
            emit dragged({m_plot->xAxis->pixelToCoord(event->position().x()),
                          m_plot->yAxis->pixelToCoord(event->position().y())});
    };
    connect(m_plot, &QCustomPlot::mousePress, this, drag);
    connect(m_plot, &QCustomPlot::mouseMove, this, drag);
}

void CurvePlot::applyPalette(const QPalette& colours) {
    const QColor text = colours.color(QPalette::Text);
    QColor veil = colours.color(QPalette::Base);
    m_plot->setBackground(veil);
    for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis}) {
        axis->setBasePen(theme::faded(colours));
        axis->setTickPen(theme::faded(colours));
        axis->setSubTicks(false);
        axis->setTickLabelColor(text);
        axis->setLabelColor(text);
        axis->grid()->setPen(QPen(theme::blend(veil, text, 0.1), 0));
        axis->grid()->setZeroLinePen(Qt::NoPen);
    }
    m_marker->setPen(QPen(text, 2));
    m_marker->setBrush(veil);
    m_rule->setPen(QPen(text, 1.5));
    m_diagonal->setPen(QPen(colours.color(QPalette::Mid), 0));
    veil.setAlphaF(0.85F);
    m_plot->legend->setBrush(veil);
    m_plot->legend->setBorderPen(colours.color(QPalette::Mid));
    m_plot->legend->setTextColor(text);
}

void CurvePlot::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        applyPalette(palette());
        redraw(true);
    }
}

void CurvePlot::showEvent(QShowEvent* /*event*/) {
    redraw(true);
}

void CurvePlot::redraw(bool everything) {
    m_redrawEverything |= everything;
    m_plot->legend->setVisible(m_plot->legend->itemCount() > 0);
    if (std::exchange(m_redrawQueued, true))
        return;
    QMetaObject::invokeMethod(
        this,
        [this] {
            m_redrawQueued = false;
            if (!isVisible())
                return; // showEvent() catches up.
            if (std::exchange(m_redrawEverything, false))
                m_plot->replot();
            else
                for (const char* layer : {liveLayer, legendLayer})
                    m_plot->layer(layer)->replot();
        },
        Qt::QueuedConnection);
}

void CurvePlot::setCurves(const std::vector<Curve>& curves) {
    for (int index = m_plot->plottableCount() - 1; index >= 0; --index)
        if (m_plot->plottable(index) != m_live)
            m_plot->removePlottable(index);
    m_live->removeFromLegend();
    for (const Curve& curve : curves)
        fillCurve(*new QCPCurve(m_plot->xAxis, m_plot->yAxis), curve);
    if (!m_live->name().isEmpty())
        m_live->addToLegend();
    if (!m_axes.unitSquare) {
        m_plot->rescaleAxes();
        m_plot->xAxis->scaleRange(1.03);
        m_plot->yAxis->scaleRange(1.15);
    }
    redraw(true);
}

void CurvePlot::setXLabel(const QString& label) {
    m_plot->xAxis->setLabel(label);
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

QStringList CurvePlot::legend() const {
    QStringList names;
    for (int index = 0; index < m_plot->plottableCount(); ++index)
        if (!m_plot->plottable(index)->name().isEmpty())
            names << m_plot->plottable(index)->name();
    return names;
}

QPoint CurvePlot::pixelOf(QPointF point) const {
    return QPointF(m_plot->xAxis->coordToPixel(point.x()), m_plot->yAxis->coordToPixel(point.y())).toPoint();
}

QWidget* CurvePlot::canvas() const {
    return m_plot;
}

void CurvePlot::paintInto(QPaintDevice& device, QSize size, qreal scale, const QPalette& colours) {
    applyPalette(colours);
    {
        QCPPainter painter(&device);
        painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNoCaching | QCPPainter::pmNonCosmetic);
        painter.scale(scale, scale);
        m_plot->toPainter(&painter, size.width(), size.height());
    }
    applyPalette(palette());
    redraw(true);
}

} // namespace subsume
