#include "app/desktop/teach/handouts.h"

#include "core/lessons/questions.h"
#include "core/lessons/reveal.h"
#include "core/lessons/step_html.h"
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

using lessons::Display;
using lessons::htmlElement;
using lessons::Stage;
using lessons::WorkedStep;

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
    const Display display = shownDisplay(worked);
    if (display == Display::Readings)
        return {};
    if (display != Display::Graphs && display != Display::Partial)
        return rendered(
            pairFigure(stage.explained, {.showsVerdict = false,
                                         .showsSentences = false,
                                         .showsGraphs = false,
                                         .showsBoxes = display == Display::Boxes,
                                         .showsCounterExample = display == Display::CounterExample}));
    return rendered(
        graphsFigure(stage.explained, {stage.parts.begin(), stage.parts.end()}, {.isPlain = false}));
}

QString stepOpening(const WorkedStep& worked, int number, bool withPortions) {
    QString html = htmlElement("h2", QString::number(number) + ". " + worked.step.title) +
                   proseAsHtml(worked, worked.step.text);
    if (!withPortions || worked.step.display != Display::Partial || worked.teacherDisagrees())
        return html + pairAsHtml(worked.step);
    for (const Side side : bothSides)
        html += "<p><b>" + (side == Side::Premise ? Tr::tr("Premise") : Tr::tr("Hypothesis")) + ":</b> " +
                portionsAsHtml(worked.step.sentences[side], worked.portions[side], theme::palette(false)) +
                "</p>\n";
    return html;
}

QString taskText(const WorkedStep& worked) {
    return worked.step.goal ? proseAsHtml(worked, fill(Tr::tr("**Task:** %1"), worked.step.task)) : QString();
}

QString solutionText(const WorkedStep& worked) {
    return worked.step.solution.isEmpty()
               ? QString()
               : htmlElement("p", fill(Tr::tr("One solution: %1"), worked.step.solution));
}

/// The readings that a stage has revealed.
QString readingsText(const WorkedStep& worked, const Stage& stage) {
    QString html;
    if (shownDisplay(worked) == Display::Readings && stage.explained)
        for (int left = stage.shown; const Ambiguity& ambiguity : stage.explained->explanation.ambiguities)
            for (const Ambiguity::Reading& reading : ambiguity.readings)
                if (left-- > 0)
                    html += htmlElement("p", reading.text + " → " + labelName(reading.verdict));
    return html;
}

QString handoutText(const WorkedStep& worked, const std::vector<Stage>& stages, bool withAnswers) {
    if (worked.step.isText())
        return {};
    const lessons::Step& step = worked.step;
    if (!withAnswers && step.goal)
        return taskText(worked) + "<p><br>" + QString(70, u'_') + "</p>";
    if (!withAnswers && step.hasSlider())
        return htmlElement("h3", stages.front().headline) + stages.back().detail;
    if (!withAnswers) {
        QString choices;
        for (const auto& [key, name] : choicesOf(step))
            choices += "○ " + name + QString(6, QChar::Nbsp);
        return htmlElement("h3", step.question()) + htmlElement("p", choices) +
               (step.words.isEmpty() ? QString()
                                     : htmlElement("p", Tr::tr("Mark the words that are responsible.")));
    }
    const QString words = step.words.isEmpty()
                              ? QString()
                              : htmlElement("p", fill(Tr::tr("The words: %1"), step.words.join(", ")));
    QString links;
    for (const Stage& stage : stages)
        if (stage.kind == Stage::Kind::Link && stage.shown == Stage().shown)
            links += stage.headline.toHtmlEscaped() + "<br>";
    return "<p><small>" + links.chopped(links.isEmpty() ? 0 : 4) + "</small></p>" +
           readingsText(worked, stages.back()) + htmlElement("h3", stages.back().headline) + words +
           stages.back().detail + taskText(worked) + solutionText(worked);
}

QString handoutHead(const QString& title, bool withAnswers) {
    return withAnswers ? htmlElement("h1", fill(Tr::tr("%1: answers"), title))
                       : htmlElement("p", Tr::tr("Name:") + u' ' + QString(45, u'_') + "   " +
                                              Tr::tr("Date:") + u' ' + QString(18, u'_')) +
                             htmlElement("h1", title);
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
    constexpr int footer = 30;
    const qreal pageHeight = pdf.height() - footer;
    int pages = 0;
    const auto numberPage = [&] {
        painter.resetTransform();
        painter.setFont(QFont(QFont().family(), 9));
        painter.setPen(Qt::black);
        painter.drawText(QRectF(0, pageHeight, pdf.width(), footer), Qt::AlignHCenter | Qt::AlignBottom,
                         fill(Tr::tr("Page %1"), ++pages));
    };
    numberPage();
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
        // A counter-example would give the answer away.
        if (!withAnswers && worked.explained)
            pictured.explained = shownDisplay(worked) == Display::CounterExample
                                     ? nullptr
                                     : lessons::bareGraphs(*worked.explained);
        const auto [png, size] = stagePicture(worked, pictured, FigureFormat::Png);
        text.addResource(QTextDocument::ImageResource, QUrl("picture"), QImage::fromData(png));
        const QSize shown = size.scaled(size.boundedTo({pdf.width() - 10, 250}), Qt::KeepAspectRatio);
        text.setHtml((number == 1 ? handoutHead(title, withAnswers) : QString()) +
                     stepOpening(worked, number, withAnswers) +
                     (png.isEmpty() ? QString()
                                    : fill(QStringLiteral("<p><img src='picture' width=%1 height=%2></p>"),
                                           shown.width(), shown.height())) +
                     handoutText(worked, stages, withAnswers));
        text.setPageSize(QSizeF(pdf.width(), pageHeight));
        const qreal height = text.documentLayout()->blockBoundingRect(text.lastBlock()).bottom();
        for (int page = 0; page < text.pageCount(); ++page) {
            if (top > 0 && top + height > pageHeight) {
                pdf.newPage();
                numberPage();
                top = 0;
            }
            QAbstractTextDocumentLayout::PaintContext context;
            context.palette = theme::palette(false);
            context.clip = {0, page * pageHeight, qreal(pdf.width()), pageHeight};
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
                htmlElement("h3", stage.headline) + readingsText(worked, stage) + stage.detail +
                htmlElement("p", stage.aside) + taskText(worked);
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
