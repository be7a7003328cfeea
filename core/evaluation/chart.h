#pragma once

#include "core/evaluation/curves.h"

#include <QByteArray>

namespace subsume {

/// A plot as a value.
struct Chart {
    Axes axes;
    std::vector<Curve> curves = {};
    std::optional<QPointF> marker = {};
    std::optional<double> rule = {}; ///< A vertical line at this x.
};

/// Needs no display and no font, as the legend stands below the axes, where no text has to be measured.
QByteArray chartAsSvg(const Chart& chart);

} // namespace subsume
