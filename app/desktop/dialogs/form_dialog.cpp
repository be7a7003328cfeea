#include "app/desktop/dialogs/form_dialog.h"

#include "app/desktop/dialogs/file_dialogs.h"
#include "widgets/layouts.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>

namespace subsume {

FormDialog::FormDialog(const QString& title, QWidget* parent)
    : QDialog(parent), m_form(new QFormLayout), m_complaint(theme::plainLabel()) {
    setWindowTitle(title);
    setMinimumWidth(460);
    m_complaint->setObjectName("complaint");
    m_complaint->hide();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(m_form, 1);
    layout->addWidget(m_complaint);
    layout->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &FormDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QDoubleSpinBox* FormDialog::addNumber(const QString& label, const QString& name, double value, Interval range,
                                      int decimals) {
    auto* field = addField(label, new QDoubleSpinBox);
    field->setObjectName(name);
    field->setDecimals(decimals);
    field->setSingleStep(decimals == 0 ? 1 : 0.05);
    field->setRange(range.low, range.high);
    field->setValue(value);
    return field;
}

void selectValue(QComboBox* combo, const QString& value) {
    if (combo->findData(value) < 0)
        combo->addItem(QFileInfo(value).fileName(), value);
    combo->setCurrentIndex(combo->findData(value));
}

void FormDialog::addFileChoice(const QString& label, QComboBox* combo, const QString& current,
                               const QString& fileTip) {
    selectValue(combo, current);
    auto* file = new QPushButton(tr("File…"));
    file->setToolTip(fileTip);
    file->setAutoDefault(false);
    connect(file, &QPushButton::clicked, combo, [this, label, combo] {
        if (const QString path = askForInputFile(this, label); !path.isEmpty())
            selectValue(combo, path);
    });
    addField(label, rowOf({{combo, 1}, file}));
}

QLabel* FormDialog::addNote(const QString& text) {
    QLabel* note = theme::plainLabel(text);
    m_form->addRow(note);
    return note;
}

void FormDialog::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    // The buttons were made first, and so would get the first keys.
    for (int row = 0; row < m_form->rowCount(); ++row)
        if (const QLayoutItem* field = m_form->itemAt(row, QFormLayout::FieldRole);
            field != nullptr && (field->widget()->focusPolicy() & Qt::TabFocus) != 0) {
            field->widget()->setFocus();
            return;
        }
}

void FormDialog::accept() {
    const QString complaint = m_check ? m_check() : QString();
    if (complaint.isEmpty()) {
        QDialog::accept();
        return;
    }
    m_complaint->setText("⚠ " + complaint);
    m_complaint->show();
}

} // namespace subsume
