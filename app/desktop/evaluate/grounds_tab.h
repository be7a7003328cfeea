#pragma once

#include "app/desktop/evaluate/analysis_tab.h"

class QComboBox;

namespace subsume {

/// Cover's wrong verdicts, grouped by the rule or the pair of words responsible.
class GroundsTab : public AnalysisTab {
    Q_OBJECT

public:
    explicit GroundsTab(const Sources& sources);

    void addChoices(Focus& focus) const override;

protected:
    [[nodiscard]] bool followsSliders() const override { return false; }

private:
    QComboBox* m_grouping;
};

} // namespace subsume
