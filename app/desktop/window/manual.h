#pragma once

#include <QTextBrowser>

namespace subsume {

/// The README and docs/, read from the installation, in a window of their own.
class Manual : public QWidget {
    Q_OBJECT

public:
    explicit Manual(QWidget* parent);

    /// Such as "docs/tour.md".
    void showPage(const QString& page);

private:
    void follow(const QUrl& link);

    QTextBrowser* m_text;
};

} // namespace subsume
