#include "widgets/plots/lesson_plot.h"

#include "core/evaluation/confusion.h"

namespace subsume {

LessonPlot::LessonPlot(lessons::Display display, QWidget* parent)
    : CurvePlot(display == lessons::Display::Roc
                    ? Axes{.x = tr("Share of the other pairs accepted"), .y = tr("Recall"), .diagonal = true}
                    : Axes{.x = "α", .y = "AUC", .unitSquare = false},
                parent) {}

void LessonPlot::showStep(const lessons::WorkedStep& worked) {
    const double slider = worked.attempt.slider;
    // A lesson's text gives the AUC as a share, so its plots do too.
    if (worked.step.display == lessons::Display::Hybrid) {
        Curve sweep;
        for (const AlphaPoint& point : worked.sweep)
            sweep.points.emplace_back(point.alpha, point.auc);
        setCurves({sweep});
        setMarker(QPointF(slider, worked.ranking.auc().value_or(0)));
        return;
    }
    const Confusion counts = Confusion::at(worked.ranking, slider);
    Curve roc = rocCurve({}, worked.ranking, 0);
    roc.name = worked.step.metric().name() + worked.filled(", AUC {AUC}");
    setCurves({roc});
    setMarker(rocPoint(worked.ranking, {slider, counts.truePositives, counts.falsePositives}));
}

} // namespace subsume
