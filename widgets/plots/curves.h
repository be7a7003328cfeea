#pragma once

#include "core/evaluation/alpha_sweep.h"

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

/// A step of a ranking as a point of the ROC curve.
QPointF rocPoint(const Ranking& ranking, const Ranking::Step& step);
/// Named with its AUC, and thinned to what a screen or page can show.
Curve rocCurve(const QString& name, const Ranking& ranking, int style);
QPointF precisionRecallPoint(const Ranking& ranking, const Ranking::Step& step);
Curve precisionRecallCurve(const QString& name, const Ranking& ranking, int style);
/// The outlines of the entailed and the other pairs' scores.
std::vector<Curve> histogramCurves(const Ranking& ranking);
Curve alphaCurve(const QString& name, const std::vector<AlphaPoint>& sweep, int style);

} // namespace subsume
