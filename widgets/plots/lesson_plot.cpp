#include "widgets/plots/lesson_plot.h"

#include "core/evaluation/confusion.h"

namespace subsume {

LessonPlot::LessonPlot(lessons::Display display, QWidget* parent)
    : CurvePlot(display == lessons::Display::Roc
                    ? Axes{.x = tr("Share of the other pairs accepted"), .y = tr("Recall"), .diagonal = true}
                    : Axes{.x = "α", .y = "AUC × 100", .unitSquare = false},
                parent) {}

void LessonPlot::showStep(const lessons::WorkedStep& worked) {
    const double slider = worked.attempt.slider;
    if (worked.step.display == lessons::Display::Hybrid) {
        setCurves({alphaCurve({}, worked.sweep, 0)});
        setMarker(QPointF(slider, 100 * worked.ranking.auc().value_or(0)));
        return;
    }
    const Confusion counts = Confusion::at(worked.ranking, slider);
    setCurves({rocCurve(worked.step.metric().name(), worked.ranking, 0)});
    setMarker(rocPoint(worked.ranking, {slider, counts.truePositives, counts.falsePositives}));
}

} // namespace subsume
