#include "widgets/figures.h"

#include "widgets/plots/plot.h"
#include "widgets/theme.h"

#include <QBuffer>
#include <QMimeData>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace subsume {
namespace {

/// Fonts given in points come out at their size on the screen.
constexpr int screenDpi = 96;

} // namespace

QImage figureImage(const Figure& figure) {
    constexpr qreal longestSide = 8000;
    const qreal scale = std::min<qreal>(3, longestSide / std::max(figure.size.width(), figure.size.height()));
    QImage image(figure.size * scale, QImage::Format_RGB32);
    image.fill(Qt::white);
    figure.paint(image, scale);
    return image;
}

Figure plotFigure(Plot& plot) {
    constexpr QSize size(480, 400);
    return {size, [&plot, size](QPaintDevice& device, qreal scale) {
                plot.paintInto(device, size, scale, theme::palette(false));
            }};
}

QByteArray renderFigure(const Figure& figure, FigureFormat format) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (format == FigureFormat::Png) {
        figureImage(figure).save(&buffer, "PNG");
    } else if (format == FigureFormat::Pdf) {
        QPdfWriter pdf(&buffer);
        pdf.setResolution(screenDpi);
        pdf.setPageSize(
            QPageSize(QSizeF(figure.size) / screenDpi, QPageSize::Inch, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        figure.paint(pdf, 1);
    } else {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setResolution(screenDpi);
        svg.setSize(figure.size);
        svg.setViewBox(QRect({}, figure.size));
        svg.setTitle("Subsume");
        figure.paint(svg, 1);
        // Qt escapes markup in text but passes on control characters, which XML forbids.
        buffer.buffer().removeIf([](char c) { return c >= 0 && c < ' ' && c != '\n' && c != '\t'; });
    }
    return buffer.data();
}

std::unique_ptr<QMimeData> figureForClipboard(const Figure& figure) {
    auto data = std::make_unique<QMimeData>();
    data->setImageData(figureImage(figure));
    data->setData("image/svg+xml", renderFigure(figure, FigureFormat::Svg));
    data->setData("application/pdf", renderFigure(figure, FigureFormat::Pdf));
    return data;
}

} // namespace subsume
