#include "app/desktop/evaluate/baseline_chooser.h"

namespace subsume {

BaselineChooser::BaselineChooser(const QString& name, const Scoreboard& scores, const Selection& selection)
    : ColumnChooser(name, tr("Baseline")) {
    const auto list = [this, &scores, &selection] {
        QString baseline = m_wanted;
        if (baseline == selection.columnName())
            baseline = baseline == "TokP" ? "SmatchP" : "TokP";
        setColumns(scores.columnNames(selection.dataset().key), baseline);
        emit changed();
    };
    connect(&selection, &Selection::columnChanged, this, list);
    connect(this, &ColumnChooser::chosen, this, [this](const QString& column) {
        m_wanted = column;
        emit changed();
    });
    list();
}

} // namespace subsume
