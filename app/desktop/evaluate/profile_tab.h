#pragma once

#include "app/desktop/evaluate/analysis_tab.h"

class QComboBox;

namespace subsume {

/// A heat map of models against data sets or the values of a column.
class ProfileTab : public AnalysisTab {
    Q_OBJECT

public:
    ProfileTab(const Sources& sources, const Document& document);

    /// The columns shown after the selected one.
    void setOtherColumns(const QStringList& names);
    void addChoices(Focus& focus) const override;

protected:
    [[nodiscard]] std::function<Analysis(const Work&)> task(const Focus& focus) const override;

private:
    void listRows(const Project& project);

    QComboBox* m_rows;
    QStringList m_otherColumns;
};

} // namespace subsume
