#pragma once

#include "app/desktop/evaluate/analysis_tab.h"

namespace subsume {

/// The confusion matrix and per-class F1 of a column that predicts labels.
class ClassesTab : public AnalysisTab {
    Q_OBJECT

public:
    explicit ClassesTab(const Sources& sources) : AnalysisTab(sources, "classes", analyseClasses) {}

protected:
    [[nodiscard]] QString adviceIfEmpty() const override;
};

} // namespace subsume
