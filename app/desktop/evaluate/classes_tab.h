#pragma once

#include "app/desktop/evaluate/analysis_tab.h"

namespace subsume {

/// The confusion matrix and per-class F1 of a column that predicts labels.
class ClassesTab : public AnalysisTab {
    Q_OBJECT

public:
    explicit ClassesTab(Workbench& bench, QWidget* parent = nullptr)
        : AnalysisTab(bench, "classes", parent) {}

    [[nodiscard]] Task task() override;
};

} // namespace subsume
