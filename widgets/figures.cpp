#include "widgets/figures.h"

#include "core/support/messages.h"
#include "widgets/graph/pair_figure.h"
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

QImage figureImage(const Figure& figure) {
    constexpr qreal longestSide = 8000;
    const qreal scale = std::min<qreal>(3, longestSide / std::max(figure.size.width(), figure.size.height()));
    QImage image(figure.size * scale, QImage::Format_RGB32);
    image.fill(Qt::white);
    figure.paint(image, scale);
    return image;
}

std::pair<std::shared_ptr<const PairFigure>, int>
spreadGraphs(const std::shared_ptr<const ExplainedPair>& explained) {
    auto graphs = std::make_shared<PairFigure>();
    graphs->setPair(explained);
    if (!graphs->failure().isEmpty())
        throw InputError(graphs->failure());
    const int width = std::max(560, qCeil(graphs->size().width()));
    graphs->spreadOver(width);
    return {graphs, width};
}

} // namespace

Figure graphsFigure(const std::shared_ptr<const ExplainedPair>& explained, const std::set<Part>& lit) {
    const auto spread = spreadGraphs(explained);
    return {{spread.second, qCeil(spread.first->size().height())},
            [graphs = spread.first, lit](QPaintDevice& device, qreal scale) {
                QPainter painter(&device);
                painter.scale(scale, scale);
                graphs->paint(painter, theme::palette(false), lit);
            }};
}

Figure pairFigure(const std::shared_ptr<const ExplainedPair>& explained) {
    constexpr int margin = 14;
    constexpr int lineHeight = 20;
    constexpr int wrapped = Qt::AlignHCenter | Qt::TextWordWrap;
    std::shared_ptr<const PairFigure> graphs;
    int width = 0;
    std::tie(graphs, width) = spreadGraphs(explained);

    const int half = width / 2 - 2 * margin;
    BySide<QString> sentences;
    int sentenceHeight = 0;
    for (const Side side : bothSides) {
        sentences[side] = toQString(explained->sentences[side]).left(2000);
        sentenceHeight =
            std::max(sentenceHeight, QFontMetrics(GraphLayout::nodeFont())
                                         .boundingRect({0, 0, half, 10'000}, wrapped, sentences[side])
                                         .height());
    }
    const std::optional<Label>& label = explained->explanation.verdict;
    const QString verdict = label ? ": " + labelName(label) : QString();
    const int graphsTop = 2 * lineHeight + margin + sentenceHeight;
    return {{width, graphsTop + qCeil(graphs->size().height())}, [=](QPaintDevice& device, qreal scale) {
                QPainter painter(&device);
                painter.scale(scale, scale);
                painter.setFont(theme::bold(GraphLayout::nodeFont()));
                painter.drawText(
                    QRect(0, 6, width, lineHeight), Qt::AlignHCenter,
                    explained->metric.name() +
                        (hasValue(explained->status)
                             ? " = " + QString::number(explained->explanation.score, 'f', 3) + verdict
                             : ": " + describeStatus(explained->status)));
                for (const Side side : bothSides) {
                    const QRect box(margin + (side == Side::Premise ? 0 : width / 2), lineHeight + 8, half,
                                    lineHeight + sentenceHeight + 4);
                    painter.setFont(theme::bold(GraphLayout::roleFont()));
                    painter.drawText(box, wrapped,
                                     side == Side::Premise ? Tr::tr("Premise") : Tr::tr("Hypothesis"));
                    painter.setFont(GraphLayout::nodeFont());
                    painter.drawText(box.adjusted(0, lineHeight - 2, 0, 0), wrapped, sentences[side]);
                }
                painter.translate(0, graphsTop);
                graphs->paint(painter, theme::palette(false));
            }};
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
