#pragma once

#include "app/desktop/dialogs/form_dialog.h"
#include "app/desktop/state/workbench.h"

class QCheckBox;
class QComboBox;

namespace subsume {

/// Asks for one condition of the filter.
class ConditionDialog : public FormDialog {
    Q_OBJECT

public:
    ConditionDialog(Workbench& bench, QWidget* parent);

    [[nodiscard]] Condition condition() const;

private:
    [[nodiscard]] Condition::Kind kind() const;
    [[nodiscard]] QString complaint() const;
    void showKind();
    void suggestValues();

    Workbench& m_bench;
    QComboBox* m_kind;
    QComboBox* m_column;
    QComboBox* m_value;
    QDoubleSpinBox* m_low;
    QDoubleSpinBox* m_high;
    QComboBox* m_side;
    QCheckBox* m_negated;
    QLabel* m_help;
};

} // namespace subsume
