#pragma once

#include "core/evaluation/alpha_sweep.h"
#include "core/metrics/hybrid.h"

#include <QList>
#include <QPointF>
#include <QString>

#include <vector>

namespace subsume {

struct Curve {
    QString name;  ///< For the legend; empty leaves the curve out of it.
    int style = 0; ///< Picks a colour and a dash together.
    std::vector<QPointF> points = {};
    bool filled = false;
};

/// The colours of curves and of aligned parts, as 0xRRGGBB. Orange comes late because it is the nearest to
/// vermilion.
inline constexpr std::array<unsigned, 6> plotHues{0x0072b2, 0x009e73, 0xcc79a7, 0x56b4e9, 0xe69f00, 0xf0e442};

unsigned hueOfStyle(int style);
/// Dashes and gaps, in widths of the line; none for a solid one.
QList<double> dashesOfStyle(int style);

struct Axes {
    QString x;
    QString y;
    Qt::Alignment legend = Qt::AlignBottom | Qt::AlignRight;
    bool unitSquare = true; ///< Both axes run from 0 to 1; otherwise they fit the curves.
    bool diagonal = false;  ///< The line of chance.

    static Axes roc();
    static Axes precisionRecall();
    static Axes histogram(const QString& column);
    static Axes alpha(const HybridChoice& hybrid);
};

/// A step of a ranking as a point of the ROC curve.
QPointF rocPoint(const Ranking& ranking, const Ranking::Step& step);
/// Named with its AUC, and thinned to what a screen or page can show.
Curve rocCurve(const QString& name, const Ranking& ranking, int style);
QPointF precisionRecallPoint(const Ranking& ranking, const Ranking::Step& step);
Curve precisionRecallCurve(const QString& name, const Ranking& ranking, int style);
/// The outlines of the entailed and the other pairs' scores.
std::vector<Curve> histogramCurves(const Ranking& ranking);
/// One for each data set of the report, named if there are several.
std::vector<Curve> alphaCurves(const Report& report, const std::vector<std::vector<AlphaPoint>>& sweeps);

/// Where a threshold lies on the two curves, if it does.
struct ThresholdMarkers {
    std::optional<QPointF> roc;
    std::optional<QPointF> precisionRecall;

    static ThresholdMarkers at(const Ranking& ranking, double threshold);
};

} // namespace subsume
