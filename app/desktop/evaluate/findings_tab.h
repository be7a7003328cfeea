#pragma once

#include "app/desktop/evaluate/analysis_tab.h"

class QCheckBox;
class QComboBox;

namespace subsume {

class BaselineChooser;

/// The groups of pairs on which the selected column fails, or differs from another.
class FindingsTab : public AnalysisTab {
    Q_OBJECT

public:
    explicit FindingsTab(const Sources& sources);

    void addChoices(Focus& focus) const override;

signals:
    void wantsVariations();

protected:
    /// A finding that has been opened does not narrow the search, or it would vanish at the click.
    [[nodiscard]] std::function<Analysis(const Work&)> task(const Focus& focus) const override;

private:
    QComboBox* m_aim;
    BaselineChooser* m_other;
    QCheckBox* m_columns;
    std::shared_ptr<TraitsMemo> m_traits = std::make_shared<TraitsMemo>();
};

} // namespace subsume
