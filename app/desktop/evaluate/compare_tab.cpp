#include "app/desktop/evaluate/compare_tab.h"

#include "widgets/column_chooser.h"
#include "widgets/layouts.h"

#include <QLabel>

namespace subsume {

CompareTab::CompareTab(const Sources& sources)
    : AnalysisTab(sources, "compare", analyseDifference),
      m_baseline(new ColumnChooser("baseline", tr("Baseline"))) {
    addControls(rowOf({new QLabel(tr("Compare the selected metric with")), m_baseline, {nullptr, 1}}));
    const auto listColumns = [this, &scores = sources.scores] {
        QString baseline = m_chosenBaseline;
        if (baseline == selection().columnName())
            baseline = baseline == "TokP" ? "SmatchP" : "TokP";
        m_baseline->setColumns(scores.columnNames(selection().dataset().key), baseline);
    };
    connect(&selection(), &Selection::columnChanged, this, [=, this] {
        listColumns();
        refresh();
    });
    connect(m_baseline, &ColumnChooser::chosen, this, [this](const QString& name) {
        m_chosenBaseline = name;
        refresh();
    });
    listColumns();
}

void CompareTab::addChoices(Focus& focus) const {
    focus.baseline = m_baseline->column();
}

} // namespace subsume
