#include "widgets/plots/plot.h"

#include "widgets/theme.h"

#include <qcustomplot.h>

namespace subsume {
namespace {

constexpr auto legendLayer = "legend"; // QCustomPlot's own, on which it puts every legend entry.

} // namespace

Plot::Plot(const QString& xLabel, const QString& yLabel, QWidget* parent)
    : QWidget(parent), m_plot(new QCustomPlot) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_plot);
    setMinimumSize(200, 160);
    setAccessibleName(yLabel + " / " + xLabel);

    m_plot->setLocale(QLocale::c()); // Plots go into files, whose numbers never depend on the locale.
    m_plot->setAutoAddPlottableToLegend(false);
    m_plot->addLayer(liveLayer, m_plot->layer(legendLayer), QCustomPlot::limBelow);
    for (const char* layer : {liveLayer, legendLayer})
        m_plot->layer(layer)->setMode(QCPLayer::lmBuffered);
    m_plot->legend->setIconSize(26, 8);
    m_plot->legend->setRowSpacing(0);
    m_plot->legend->setMargins({5, 2, 5, 2});
    m_plot->xAxis->setLabel(xLabel);
    m_plot->yAxis->setLabel(yLabel);
}

void Plot::applyPalette(const QPalette& colours) {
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
    colourItems(colours);
    veil.setAlphaF(0.85F);
    m_plot->legend->setBrush(veil);
    m_plot->legend->setBorderPen(colours.color(QPalette::Mid));
    m_plot->legend->setTextColor(text);
}

void Plot::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        applyPalette(palette());
        redraw(true);
    }
}

void Plot::showEvent(QShowEvent* /*event*/) {
    applyPalette(palette());
    redraw(true);
}

void Plot::redraw(bool everything) {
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

void Plot::setXLabel(const QString& label) {
    m_plot->xAxis->setLabel(label);
}

void Plot::setTextFont(const QFont& font) {
    m_plot->legend->setFont(font);
    for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis}) {
        axis->setLabelFont(font);
        axis->setTickLabelFont(font);
    }
}

QStringList Plot::legend() const {
    QStringList names;
    for (int index = 0; index < m_plot->legend->itemCount(); ++index)
        if (auto* item = qobject_cast<QCPPlottableLegendItem*>(m_plot->legend->item(index)))
            names << item->plottable()->name();
    return names;
}

QPoint Plot::pixelOf(QPointF point) const {
    return QPointF(m_plot->xAxis->coordToPixel(point.x()), m_plot->yAxis->coordToPixel(point.y())).toPoint();
}

QWidget* Plot::canvas() const {
    return m_plot;
}

void Plot::paintInto(QPaintDevice& device, QSize size, qreal scale, const QPalette& colours) {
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
