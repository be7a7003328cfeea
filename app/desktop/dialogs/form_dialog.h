#pragma once

#include "core/evaluation/ranking.h"
#include "widgets/theme.h"

#include <QDialog>
#include <QFormLayout>

#include <functional>

class QComboBox;
class QDoubleSpinBox;

namespace subsume {

/// A few labelled fields above OK and Cancel.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(const QString& title, QWidget* parent);

    template <typename Field>
    Field* addField(const QString& label, Field* field) {
        m_form->addRow(label, field);
        return field;
    }
    QDoubleSpinBox* addNumber(const QString& label, const QString& name, double value, Interval range,
                              int decimals);
    /// A choice among the data of `combo`'s items, or any file.
    void addFileChoice(const QString& label, QComboBox* combo, const QString& current,
                       const QString& fileTip = {});
    QLabel* addNote(const QString& text);
    /// `check` returns what is wrong, which keeps the dialog open, or an empty string.
    void setCheck(std::function<QString()> check) { m_check = std::move(check); }
    [[nodiscard]] QFormLayout& form() const { return *m_form; }

    void accept() override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    QFormLayout* m_form;
    QLabel* m_complaint;
    std::function<QString()> m_check;
};

/// Selects the item with this data, or adds one for it as for a file.
void selectValue(QComboBox* combo, const QString& value);

} // namespace subsume
