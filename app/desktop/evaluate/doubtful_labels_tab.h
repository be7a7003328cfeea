#pragma once

#include "app/desktop/evaluate/analysis_tab.h"

namespace subsume {

/// The pairs whose gold label a proof contradicts.
class DoubtfulLabelsTab : public AnalysisTab {
    Q_OBJECT

public:
    explicit DoubtfulLabelsTab(const Sources& sources);

protected:
    [[nodiscard]] bool followsSliders() const override { return false; }
};

} // namespace subsume
