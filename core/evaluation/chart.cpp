#include "core/evaluation/chart.h"

#include <QRectF>
#include <QXmlStreamWriter>

#include <cmath>

namespace subsume {
namespace {

constexpr int chartWidth = 480;
constexpr QRectF chartFrame(64, 12, 400, 300);
constexpr double legendTop = chartFrame.bottom() + 58;
constexpr double legendRowHeight = 17;
constexpr double curveWidth = 1.8;

/// What the axes show, with y upwards.
QRectF rangeOf(const Chart& chart) {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    QPointF low(infinity, infinity);
    QPointF high = -low;
    for (const Curve& curve : chart.curves)
        for (const QPointF& point : curve.points) {
            low = {std::min(low.x(), point.x()), std::min(low.y(), point.y())};
            high = {std::max(high.x(), point.x()), std::max(high.y(), point.y())};
        }
    if (chart.axes.unitSquare || !std::isfinite((high - low).manhattanLength()) || high.x() <= low.x())
        return {-0.01, -0.01, 1.02, 1.02};
    const QPointF margin(0.015 * (high.x() - low.x()), high.y() > low.y() ? 0.075 * (high.y() - low.y()) : 1);
    return {low - margin, high + margin};
}

/// Multiples of 1, 2 or 5 times a power of ten.
std::vector<double> ticksBetween(double low, double high) {
    const double least = (high - low) / 7;
    const double power = std::pow(10, std::floor(std::log10(least)));
    const double step = power * (least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
    std::vector<double> ticks;
    for (int index = 0; index < 8; ++index)
        if (const double tick = (std::ceil(low / step) + index) * step; tick <= high)
            ticks.push_back(tick + 0.0); // Never -0.
    return ticks;
}

class ChartWriter {
public:
    ChartWriter(const Chart& chart, QByteArray& svg) : m_chart(chart), m_range(rangeOf(chart)), m_xml(&svg) {}

    void write() {
        const auto named =
            std::ranges::count_if(m_chart.curves, [](const Curve& it) { return !it.name.isEmpty(); });
        const QString height = number(legendTop + legendRowHeight * static_cast<double>(named));
        m_xml.writeStartElement("svg");
        attributes({{"xmlns", "http://www.w3.org/2000/svg"},
                    {"width", number(chartWidth)},
                    {"height", height},
                    {"viewBox", "0 0 " + number(chartWidth) + u' ' + height},
                    {"font-family", "sans-serif"},
                    {"font-size", "12"}});
        shape("rect", {{"width", "100%"}, {"height", "100%"}, {"fill", "white"}});
        writeAxes();
        if (m_chart.axes.diagonal)
            line(place({0, 0}), place({1, 1}), "#aaa");
        for (int row = 0; const Curve& curve : m_chart.curves)
            writeCurve(curve, curve.name.isEmpty() ? -1 : row++);
        if (const auto x = m_chart.rule; x && *x >= m_range.left() && *x <= m_range.right())
            line(place({*x, m_range.top()}), place({*x, m_range.bottom()}), "black");
        if (m_chart.marker)
            shape("circle", {{"cx", number(place(*m_chart.marker).x())},
                             {"cy", number(place(*m_chart.marker).y())},
                             {"r", "5"},
                             {"fill", "white"},
                             {"stroke", "black"},
                             {"stroke-width", "2"}});
        m_xml.writeEndDocument();
    }

private:
    using Attributes = std::initializer_list<std::pair<const char*, QString>>;

    static QString number(double value) { return QString::number(value, 'g', 6); }

    [[nodiscard]] QPointF place(QPointF point) const {
        return {chartFrame.left() + (point.x() - m_range.left()) / m_range.width() * chartFrame.width(),
                chartFrame.bottom() - (point.y() - m_range.top()) / m_range.height() * chartFrame.height()};
    }

    void attributes(Attributes all) {
        for (const auto& [name, value] : all)
            m_xml.writeAttribute(name, value);
    }

    void shape(const char* name, Attributes all) {
        m_xml.writeEmptyElement(name);
        attributes(all);
    }

    void polyline(const std::vector<QPointF>& points, Attributes style) {
        QStringList coordinates;
        for (const QPointF& point : points)
            coordinates << number(point.x()) + u',' + number(point.y());
        shape("polyline", {{"points", coordinates.join(u' ')}});
        attributes(style);
    }

    void line(QPointF from, QPointF to, const char* colour) { polyline({from, to}, {{"stroke", colour}}); }

    void text(QString words, QPointF at, const char* anchor, int angle = 0) {
        m_xml.writeStartElement("text");
        attributes({{"transform", QStringLiteral("translate(%1 %2) rotate(%3)")
                                      .arg(number(at.x()), number(at.y()), number(angle))},
                    {"text-anchor", anchor}});
        // XML forbids control characters, which a column's name may hold.
        m_xml.writeCharacters(
            words.removeIf([](QChar letter) { return letter < u' ' || letter.isNonCharacter(); }));
        m_xml.writeEndElement();
    }

    void writeAxes() {
        for (const double tick : ticksBetween(m_range.left(), m_range.right())) {
            const double x = place({tick, 0}).x();
            line({x, chartFrame.top()}, {x, chartFrame.bottom()}, "#e6e6e6");
            text(number(tick), {x, chartFrame.bottom() + 16}, "middle");
        }
        for (const double tick : ticksBetween(m_range.top(), m_range.bottom())) {
            const double y = place({0, tick}).y();
            line({chartFrame.left(), y}, {chartFrame.right(), y}, "#e6e6e6");
            text(number(tick), {chartFrame.left() - 6, y + 4}, "end");
        }
        line(chartFrame.topLeft(), chartFrame.bottomLeft(), "#666");
        line(chartFrame.bottomLeft(), chartFrame.bottomRight(), "#666");
        text(m_chart.axes.x, {chartFrame.center().x(), chartFrame.bottom() + 36}, "middle");
        text(m_chart.axes.y, {16, chartFrame.center().y()}, "middle", -90);
    }

    void writeCurve(const Curve& curve, int legendRow) {
        const QString colour = QString::asprintf("#%06x", hueOfStyle(curve.style));
        QStringList dashes;
        for (const double length : dashesOfStyle(curve.style))
            dashes << number(length * curveWidth);
        const Attributes style{{"stroke", colour},
                               {"stroke-width", number(curveWidth)},
                               {"stroke-dasharray", dashes.isEmpty() ? "none" : dashes.join(u' ')},
                               {"fill", curve.filled ? colour : "none"},
                               {"fill-opacity", "0.22"}};
        std::vector<QPointF> points = curve.points;
        for (QPointF& point : points)
            point = place(point);
        polyline(points, style);
        if (legendRow < 0)
            return;
        const QPointF start(chartFrame.left(), legendTop + legendRowHeight * legendRow);
        polyline({start, start + QPointF(30, 0)}, style);
        text(curve.name, start + QPointF(36, 4), "start");
    }

    const Chart& m_chart;
    QRectF m_range;
    QXmlStreamWriter m_xml;
};

} // namespace

QByteArray chartAsSvg(const Chart& chart) {
    QByteArray svg;
    ChartWriter(chart, svg).write();
    return svg;
}

} // namespace subsume
