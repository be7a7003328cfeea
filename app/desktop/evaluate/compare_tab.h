#pragma once

#include "app/desktop/evaluate/analysis_tab.h"

namespace subsume {

class BaselineChooser;

/// The selected column against another: is the AUC really different, and which pairs changed?
class CompareTab : public AnalysisTab {
    Q_OBJECT

public:
    explicit CompareTab(const Sources& sources);

    void addChoices(Focus& focus) const override;

private:
    BaselineChooser* m_baseline;
};

} // namespace subsume
