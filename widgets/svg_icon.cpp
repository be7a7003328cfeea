#include "widgets/svg_icon.h"

#include <QPainter>
#include <QSvgRenderer>

namespace subsume {

QIcon svgIcon(const QString& file) {
    QSvgRenderer drawing(file);
    QIcon icon;
    for (const int side : {16, 32, 64, 128}) {
        QPixmap pixmap(side, side);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        drawing.render(&painter);
        painter.end();
        icon.addPixmap(pixmap);
    }
    return icon;
}

} // namespace subsume
