#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace subsume {

/// Covers a panel that has nothing to show, says what would fill it, and has the button that does.
class EmptyNotice : public QWidget {
    Q_OBJECT

public:
    explicit EmptyNotice(QWidget* covered);

    /// An empty `text` uncovers the panel; an empty `buttonText` leaves the button out.
    void setNotice(const QString& text, const QString& buttonText = {});
    [[nodiscard]] QString text() const;

signals:
    void activated();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLabel* m_label;
    QPushButton* m_button;
};

} // namespace subsume
