#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace subsume {

class Workbench;

/// Says that the open pair is edited or swapped, and offers what follows from that.
class EditBanner : public QWidget {
    Q_OBJECT

public:
    explicit EditBanner(Workbench& bench, QWidget* parent = nullptr);

private:
    void showState();

    Workbench& m_bench;
    QLabel* m_text;
    QPushButton* m_original;
    QPushButton* m_revert;
    QPushButton* m_remove;
    QPushButton* m_share;
};

} // namespace subsume
