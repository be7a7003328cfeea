#pragma once

#include "core/metrics/scorer.h"

#include <QSize>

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
};

enum class FigureFormat { Svg, Pdf, Png };

// These two throw InputError if Graphviz fails.
/// The score and the two sentences above the aligned graphs.
Figure pairFigure(const std::shared_ptr<const ExplainedPair>& explained);
/// The graphs alone, with a ring around the `lit` parts.
Figure graphsFigure(const std::shared_ptr<const ExplainedPair>& explained, const std::set<Part>& lit);
Figure plotFigure(Plot& plot);

QByteArray renderFigure(const Figure& figure, FigureFormat format);
/// The figure in all three formats, for the receiving program to choose from.
std::unique_ptr<QMimeData> figureForClipboard(const Figure& figure);

} // namespace subsume
