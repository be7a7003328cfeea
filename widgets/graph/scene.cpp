#include "widgets/graph/scene.h"

#include <QFontMetricsF>
#include <QPainter>

namespace subsume {
namespace {

void paintLine(QPainter& painter, const Scene::Line& line) {
    painter.strokePath(line.path, line.pen);
    if (!line.hasArrow)
        return;
    const QPointF tip = line.path.currentPosition();
    QLineF back(tip, line.path.elementAt(std::max(0, line.path.elementCount() - 3)));
    back.setLength(6);
    const QPointF along = back.p2() - tip;
    const QPointF across(along.y() / 2, -along.x() / 2);
    painter.setPen(Qt::NoPen);
    painter.setBrush(line.pen.color());
    painter.drawPolygon(QPolygonF({tip, back.p2() + across, back.p2() - across}));
}

QColor greyOf(const QColor& colour) {
    const int grey = qGray(colour.rgb());
    return colour.isValid() ? QColor(grey, grey, grey, colour.alpha()) : colour;
}

} // namespace

QFont Scene::font(int pixels, bool isBold) {
    QFont font;
    font.setPixelSize(pixels);
    font.setBold(isBold);
    font.setHintingPreference(QFont::PreferNoHinting); // Hinted widths do not scale evenly.
    return font;
}

Scene::Box Scene::badge(QPointF centre, const QString& text, const QColor& fill) {
    constexpr qreal height = 14;
    QRectF rect(0, 0,
                text.size() > 1 ? QFontMetricsF(font(smallText, true)).horizontalAdvance(text) + 5 : height,
                height);
    rect.moveCenter(centre);
    return {rect,       text, qGray(fill.rgb()) > 140 ? Qt::black : Qt::white, smallText, Qt::NoPen, fill,
            height / 2, true};
}

void paintBox(QPainter& painter, const Scene::Box& box) {
    painter.setPen(box.pen);
    painter.setBrush(box.fill.isValid() ? QBrush(box.fill) : QBrush());
    if (box.fill.isValid() || box.pen.style() != Qt::NoPen)
        painter.drawRoundedRect(box.rect, box.radius, box.radius);
    if (box.text.isEmpty())
        return;
    painter.setFont(Scene::font(box.textSize, box.isBold));
    painter.setPen(box.textColour);
    painter.drawText(box.rect, Qt::AlignCenter | Qt::TextDontClip, box.text);
}

void Scene::paint(QPainter& painter) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& item : items) {
        if (const auto* line = std::get_if<Line>(&item))
            paintLine(painter, *line);
        else
            paintBox(painter, std::get<Box>(item));
    }
    painter.restore();
}

Scene Scene::inGreys() const {
    Scene grey = *this;
    for (auto& item : grey.items) {
        std::visit([](auto& own) { own.pen.setColor(greyOf(own.pen.color())); }, item);
        if (auto* box = std::get_if<Box>(&item)) {
            box->fill = greyOf(box->fill);
            box->textColour = greyOf(box->textColour);
        }
    }
    return grey;
}

} // namespace subsume
