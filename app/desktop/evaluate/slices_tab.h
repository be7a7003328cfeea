#pragma once

#include "app/desktop/evaluate/analysis_tab.h"

class QComboBox;

namespace subsume {

/// Size, AUC and error rate for each construction, tag or value of a column.
class SlicesTab : public AnalysisTab {
    Q_OBJECT

public:
    explicit SlicesTab(Workbench& bench, QWidget* parent = nullptr);

    /// The columns shown after the selected one.
    void setOtherColumns(const QStringList& names);
    [[nodiscard]] Task task() override;

private:
    struct Cache;

    void listSlicings();

    QComboBox* m_slicing;
    QStringList m_otherColumns;
    std::shared_ptr<Cache> m_constructions;
};

} // namespace subsume
