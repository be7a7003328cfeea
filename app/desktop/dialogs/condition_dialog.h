#pragma once

#include "app/desktop/dialogs/form_dialog.h"
#include "app/desktop/state/document.h"
#include "app/desktop/state/scoreboard.h"
#include "app/desktop/state/selection.h"

class QCheckBox;
class QComboBox;

namespace subsume {

/// Asks for one condition of the filter.
class ConditionDialog : public FormDialog {
    Q_OBJECT

public:
    ConditionDialog(const Document& document, const Scoreboard& scores, const Selection& selection,
                    QWidget* parent);

    [[nodiscard]] Condition condition() const;

private:
    [[nodiscard]] Condition::Kind kind() const;
    [[nodiscard]] QString complaint() const;
    void showKind();
    void suggestValues();

    const Document& m_document;
    const Scoreboard& m_scores;
    const Selection& m_selection;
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
