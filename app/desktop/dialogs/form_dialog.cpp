#include "app/desktop/dialogs/form_dialog.h"

#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QLabel>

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

QLabel* FormDialog::addNote(const QString& text) {
    QLabel* note = theme::plainLabel(text);
    m_form->addRow(note);
    return note;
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
