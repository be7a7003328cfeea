#pragma once

#include "core/metrics/scorer.h"

#include <QImage>

#include <functional>
#include <set>

class QMimeData;
class QPaintDevice;

namespace subsume {

class Plot;

/// A drawing for a file or the clipboard. It is always dark on white, whatever the window's theme.
struct Figure {
    QSize size;
    std::function<void(QPaintDevice& device, qreal scale)> paint;
    qreal zoom = 1; ///< Against its size on the screen.
};

enum class FigureFormat { Svg, Pdf, Png };

Figure plotFigure(Plot& plot);

QImage figureImage(const Figure& figure);
QByteArray renderFigure(const Figure& figure, FigureFormat format);
/// The figure in all three formats, for the receiving program to choose from.
std::unique_ptr<QMimeData> figureForClipboard(const Figure& figure);

} // namespace subsume
