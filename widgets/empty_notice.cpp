#include "widgets/empty_notice.h"

#include "widgets/theme.h"

#include <QEvent>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace subsume {

EmptyNotice::EmptyNotice(QWidget* covered)
    : QWidget(covered), m_label(theme::plainLabel()), m_button(new QPushButton) {
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    m_label->setAlignment(Qt::AlignCenter);
    auto* layout = new QVBoxLayout(this);
    layout->addStretch();
    layout->addWidget(m_label);
    layout->addWidget(m_button, 0, Qt::AlignHCenter);
    layout->addStretch();
    connect(m_button, &QPushButton::clicked, this, &EmptyNotice::activated);
    covered->installEventFilter(this);
    hide();
}

void EmptyNotice::setNotice(const QString& text, const QString& buttonText) {
    m_label->setText(text);
    m_button->setText(buttonText);
    m_button->setVisible(!buttonText.isEmpty());
    setGeometry(parentWidget()->rect());
    setVisible(!text.isEmpty());
    raise();
}

QString EmptyNotice::text() const {
    return m_label->text();
}

bool EmptyNotice::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        setGeometry(parentWidget()->rect());
    return false;
}

} // namespace subsume
