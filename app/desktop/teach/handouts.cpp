#include "app/desktop/teach/handouts.h"

#include "core/lessons/reveal.h"
#include "core/support/messages.h"
#include "widgets/pair_export.h"
#include "widgets/plots/lesson_plot.h"
#include "widgets/portion_text.h"
#include "widgets/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QImage>
#include <QPainter>
#include <QPdfWriter>
#include <QResource>
#include <QTextBlock>
#include <QTextDocument>

namespace subsume {
namespace {

using lessons::Stage;
using lessons::WorkedStep;

QString paragraph(const QString& text, const QString& tag = "p") {
    return text.isEmpty() ? text : u'<' + tag + u'>' + text.toHtmlEscaped() + "</" + tag + ">\n";
}

/// Empty if the stage has no picture.
std::pair<QByteArray, QSize> stagePicture(const WorkedStep& worked, const Stage& stage, FigureFormat format) {
    const auto rendered = [format](const Figure& figure) {
        return std::pair(renderFigure(figure, format), figure.size);
    };
    if (worked.step.hasSlider()) {
        LessonPlot plot(worked.step.display);
        plot.showStep(worked);
        return rendered(plotFigure(plot));
    }
    if (!stage.explained || !stage.explained->readings.premise.graph ||
        !stage.explained->readings.hypothesis.graph)
        return {};
    return rendered(
        graphsFigure(stage.explained, {stage.parts.begin(), stage.parts.end()}, {.isPlain = false}));
}

QString stepOpening(const WorkedStep& worked, int number, bool withPortions) {
    QString html = paragraph(QString::number(number) + ". " + worked.step.title, "h2") +
                   paragraph(worked.filled(worked.step.text));
    for (const Side side : bothSides)
        html += "<p><b>" + (side == Side::Premise ? Tr::tr("Premise") : Tr::tr("Hypothesis")) + ":</b> " +
                portionsAsHtml(worked.step.sentences[side],
                               withPortions ? worked.portions[side] : partial::Portions(),
                               theme::palette(false)) +
                "</p>\n";
    return html;
}

QString taskText(const WorkedStep& worked) {
    return worked.step.goal ? paragraph(fill(Tr::tr("Task: %1"), worked.filled(worked.step.task)), "h3")
                            : QString();
}

QString solutionText(const WorkedStep& worked) {
    return worked.step.solution.isEmpty() ? QString()
                                          : paragraph(fill(Tr::tr("One solution: %1"), worked.step.solution));
}

QString handoutText(const WorkedStep& worked, const std::vector<Stage>& stages, bool withAnswers) {
    if (!withAnswers)
        return (worked.step.goal ? taskText(worked) : paragraph(stages.front().headline, "h3")) +
               (worked.step.hasSlider() && !worked.step.goal ? paragraph(stages.back().detail)
                                                             : "<p><br>" + QString(70, u'_') + "</p>");
    QString links;
    for (const Stage& stage : stages)
        if (stage.kind == Stage::Kind::Link)
            links += stage.headline.toHtmlEscaped() + "<br>";
    return "<p><small>" + links.chopped(links.isEmpty() ? 0 : 4) + "</small></p>" +
           paragraph(stages.back().headline, "h3") + paragraph(stages.back().detail) + taskText(worked) +
           solutionText(worked);
}

} // namespace

QByteArray lessonAsPdf(const QString& title, std::span<const WorkedStep> steps, bool withAnswers,
                       const Work& work) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setTitle(title);
    pdf.setResolution(96);
    pdf.setPageSize(QPageSize(QPageSize::A4));
    pdf.setPageMargins({18, 15, 18, 15}, QPageLayout::Millimeter);
    QPainter painter(&pdf);
    qreal top = 0;
    for (int number = 1; const WorkedStep& worked : steps) {
        work.report(number - 1, steps.size());
        work.throwIfStopped();
        // A document for each step, so that none is split between pages unless it fills one.
        QTextDocument text;
        text.documentLayout()->setPaintDevice(&pdf);
        text.setDefaultFont(QFont(QFont().family(), 10));
        const std::vector<Stage> stages = lessons::stagesOf(worked);
        Stage pictured = stages.back();
        if (!withAnswers)
            pictured.explained = lessons::bareGraphs(*worked.explained);
        const auto [png, size] = stagePicture(worked, pictured, FigureFormat::Png);
        text.addResource(QTextDocument::ImageResource, QUrl("picture"), QImage::fromData(png));
        const QSize shown = size.scaled(size.boundedTo({pdf.width() - 10, 250}), Qt::KeepAspectRatio);
        text.setHtml((number == 1 ? paragraph(title, "h1") : QString()) +
                     stepOpening(worked, number, withAnswers) +
                     (png.isEmpty() ? QString()
                                    : fill(QStringLiteral("<p><img src='picture' width=%1 height=%2></p>"),
                                           shown.width(), shown.height())) +
                     handoutText(worked, stages, withAnswers));
        text.setPageSize(QSizeF(pdf.width(), pdf.height()));
        const qreal height = text.documentLayout()->blockBoundingRect(text.lastBlock()).bottom();
        for (int page = 0; page < text.pageCount(); ++page) {
            if (top > 0 && top + height > pdf.height()) {
                pdf.newPage();
                top = 0;
            }
            QAbstractTextDocumentLayout::PaintContext context;
            context.palette = theme::palette(false);
            context.clip = {0, qreal(page) * pdf.height(), qreal(pdf.width()), qreal(pdf.height())};
            painter.setTransform(QTransform::fromTranslate(0, top - context.clip.top()));
            text.documentLayout()->draw(&painter, context);
            top += height + 20;
        }
        ++number;
    }
    painter.end();
    return buffer.data();
}

QByteArray lessonAsHtml(const QString& title, std::span<const WorkedStep> steps, const Work& work) {
    QString sections;
    for (int number = 1; const WorkedStep& worked : steps) {
        work.report(number - 1, steps.size());
        work.throwIfStopped();
        for (const Stage& stage : lessons::stagesOf(worked)) {
            const QByteArray svg = stagePicture(worked, stage, FigureFormat::Svg).first;
            const QString body =
                stepOpening(worked, number, stage.kind == Stage::Kind::Answer) +
                (svg.isEmpty() ? QString()
                               : "<img alt='' src='data:image/svg+xml;base64," + svg.toBase64() + "'>\n") +
                paragraph(stage.headline, "h3") + paragraph(stage.detail) + taskText(worked);
            sections += "<section>\n" + body + "</section>\n";
            if (!worked.step.solution.isEmpty())
                sections += "<section>\n" + body + solutionText(worked) + "</section>\n";
        }
        ++number;
    }
    return fill(QString::fromUtf8(QResource(":/lesson-page.html").uncompressedData()), title.toHtmlEscaped(),
                Tr::tr("Back").toHtmlEscaped(), Tr::tr("Next").toHtmlEscaped(), sections)
        .toUtf8();
}

} // namespace subsume
