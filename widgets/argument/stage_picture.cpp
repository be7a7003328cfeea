#include "widgets/argument/stage_picture.h"

#include "core/support/messages.h"
#include "widgets/argument/logic_html.h"
#include "widgets/argument/situation_picture.h"
#include "widgets/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QTextDocument>

namespace subsume {
namespace {

void paintDocument(QPainter& painter, const QTextDocument& document, QPointF corner, qreal scale,
                   const QPalette& palette) {
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette = palette;
    painter.save();
    painter.translate(corner);
    painter.scale(scale, scale);
    document.documentLayout()->draw(&painter, context);
    painter.restore();
}

QString revealedText(const QString& html, bool isShown) {
    return isShown ? html : "<span style='color:transparent'>" + html + "</span>";
}

QString readingsAsHtml(const Explanation& explanation, int shown, QStringList& spoken) {
    QString rows;
    for (const Ambiguity& ambiguity : explanation.ambiguities)
        for (int index = 0; const Ambiguity::Reading& reading : ambiguity.readings) {
            const QString text =
                reading.text +
                (index++ == ambiguity.current ? u' ' + StagePicture::tr("(by default)") : QString());
            const bool isShown = shown-- > 0;
            rows += "<tr><td>" + revealedText(text.toHtmlEscaped(), isShown) +
                    "</td><td style='white-space:pre'><b>" +
                    revealedText("→ " + labelName(reading.verdict).toHtmlEscaped(), isShown) +
                    "</b></td></tr>";
            if (isShown)
                spoken << text + ": " + labelName(reading.verdict);
        }
    return "<table cellpadding=8>" + rows + "</table>";
}

} // namespace

void StagePicture::showStage(lessons::Display display, const lessons::Stage& stage) {
    const Explanation& explanation = stage.explained->explanation;
    m_boxes.clear();
    m_prose.clear();
    m_situation = {};
    QStringList spoken;
    if (display == lessons::Display::Readings) {
        m_prose = readingsAsHtml(explanation, stage.shown, spoken);
    } else if (display == lessons::Display::CounterExample) {
        constexpr qreal rowWidth = 300;
        try {
            m_situation = SituationPicture::sceneOf(*explanation.counterExample, palette(), rowWidth);
        } catch (const InputError& error) {
            m_prose = "<p>" + error.problem().message.toHtmlEscaped() + "</p>";
        }
        for (int index = 0; const Reason& statement : explanation.counterExample->statements) {
            m_prose += "<p>" + revealedText(statement.text.toHtmlEscaped(), index < stage.shown) + "</p>";
            if (index++ < stage.shown)
                spoken << statement.text;
        }
    } else {
        m_boxes.resize(3);
        for (const Side side : bothSides) {
            const SignsMarkup light = [&](const QString& html, const logic::Origin& origin) {
                const std::vector<Part> parts = partsOf(side, origin);
                return std::ranges::find_first_of(parts, stage.parts) == parts.end()
                           ? html
                           : "<span style='background:" + theme::heat(0.55, palette()).name() + "'>" + html +
                                 "</span>";
            };
            const ShownForm& form = (*explanation.forms)[side];
            constexpr std::size_t mostSigns = 600; // Qt takes seconds over tables by the hundred.
            for (int perLine = 0; BySide<QString> & boxes : m_boxes)
                boxes[side] = "<p style='margin-bottom:3px'><small><b>" +
                              (side == Side::Premise ? tr("Premise") : tr("Hypothesis")) +
                              "</b></small></p>" +
                              (form.formula.size() > mostSigns
                                   ? tr("This form is too large for boxes.")
                                   : boxesAsHtml(form.boxes.withoutAsides(), theme::faded(palette()), light,
                                                 ++perLine));
        }
    }
    setAccessibleDescription(spoken.join(u'\n'));
    update();
}

void StagePicture::paintBoxes(QPainter& painter) const {
    constexpr int pixels = 16;
    constexpr qreal gap = 2 * pixels;
    BySide<QTextDocument> documents;
    QSizeF whole;
    const auto scaleOf = [&](const BySide<QString>& boxes) {
        whole = {gap, 0};
        for (const Side side : bothSides) {
            documents[side].setDefaultFont(Scene::font(pixels));
            documents[side].setTextWidth(-1);
            documents[side].setHtml(boxes[side]);
            documents[side].setTextWidth(documents[side].idealWidth());
            whole = {whole.width() + documents[side].size().width(),
                     std::max(whole.height(), documents[side].size().height())};
        }
        return std::min(
            {width() / whole.width(), height() / whole.height(), 1.0 * fontInfo().pixelSize() / pixels});
    };
    std::vector<qreal> scales;
    std::ranges::transform(m_boxes, std::back_inserter(scales), scaleOf);
    const qreal scale = scaleOf(m_boxes[std::ranges::max_element(scales) - scales.begin()]);
    QPointF corner((width() - scale * whole.width()) / 2, (height() - scale * whole.height()) / 2);
    for (const Side side : bothSides) {
        paintDocument(painter, documents[side], corner, scale, palette());
        corner.rx() += scale * (documents[side].size().width() + gap);
    }
}

void StagePicture::paintProse(QPainter& painter, const QRectF& room) const {
    QTextDocument document;
    document.setHtml(m_prose);
    document.setTextWidth(room.width());
    int pixels = fontInfo().pixelSize();
    do
        document.setDefaultFont(Scene::font(pixels));
    while (document.size().height() > room.height() && --pixels >= Scene::smallText);
    paintDocument(painter, document,
                  {room.left(), std::max(0.0, (room.height() - document.size().height()) / 2)}, 1, palette());
}

void StagePicture::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (!m_boxes.empty()) {
        paintBoxes(painter);
        return;
    }
    const qreal left = m_situation.size.isEmpty() ? 0 : width() * 0.52;
    paintProse(painter, {left, 0, width() - left, qreal(height())});
    if (m_situation.size.isEmpty())
        return;
    const qreal scale = std::min({left / m_situation.size.width(), height() / m_situation.size.height(),
                                  1.2 * fontInfo().pixelSize() / Scene::largeText});
    painter.translate((left - scale * m_situation.size.width()) / 2,
                      (height() - scale * m_situation.size.height()) / 2);
    painter.scale(scale, scale);
    m_situation.paint(painter);
}

} // namespace subsume
