#pragma once

#include <QFont>
#include <QPainterPath>
#include <QPen>

#include <variant>
#include <vector>

class QPainter;

namespace subsume {

/// A drawing as lines and boxes, from which the screen, the image formats and TikZ are all made.
struct Scene {
    /// No text of a drawing is smaller, in pixels.
    static constexpr int smallText = 11;
    static constexpr int largeText = 13;

    struct Line {
        QPainterPath path;
        QPen pen;
        bool hasArrow = false;
    };
    /// Its text is centred.
    struct Box {
        QRectF rect;
        QString text = {};
        QColor textColour = {};
        int textSize = smallText;
        QPen pen = Qt::NoPen;
        QColor fill = {}; ///< None if invalid.
        qreal radius = 0;
        bool isBold = false;
    };

    QSizeF size = {};
    std::vector<std::variant<Line, Box>> items = {}; ///< From back to front.

    static QFont font(int pixels, bool isBold = false);
    /// A small filled disc, or for several signs a pill.
    static Box badge(QPointF centre, const QString& text, const QColor& fill);

    void paint(QPainter& painter) const;
    [[nodiscard]] Scene inGreys() const;
};

void paintBox(QPainter& painter, const Scene::Box& box);

} // namespace subsume
