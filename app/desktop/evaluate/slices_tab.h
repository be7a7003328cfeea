#pragma once

#include "app/desktop/evaluate/analysis_tab.h"

class QComboBox;

namespace subsume {

/// Size, AUC and error rate for each construction, tag or value of a column.
class SlicesTab : public AnalysisTab {
    Q_OBJECT

public:
    explicit SlicesTab(const Sources& sources);

    /// The columns shown after the selected one.
    void setOtherColumns(const QStringList& names);
    void addChoices(Focus& focus) const override;

protected:
    [[nodiscard]] QString adviceIfEmpty() const override;

private:
    [[nodiscard]] bool isByTag() const;
    void listSlicings();

    QComboBox* m_slicing;
    QStringList m_otherColumns;
    std::shared_ptr<ConstructionsMemo> m_constructions = std::make_shared<ConstructionsMemo>();
};

} // namespace subsume
