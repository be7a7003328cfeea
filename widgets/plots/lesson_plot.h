#pragma once

#include "core/lessons/worked_step.h"
#include "widgets/plots/curve_plot.h"

namespace subsume {

/// The ROC curve or the AUC against α of a lesson's step, with a marker where its slider stands.
class LessonPlot : public CurvePlot {
    Q_OBJECT

public:
    explicit LessonPlot(lessons::Display display, QWidget* parent = nullptr);

    void showStep(const lessons::WorkedStep& worked);
};

} // namespace subsume
