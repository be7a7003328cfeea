#pragma once

#include <QStatusBar>

class QLabel;
class QProgressBar;
class QPushButton;

namespace subsume {

class Workbench;

/// The progress of long work with its Cancel button, and whether the user's changes are saved.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(Workbench& bench, QWidget* parent = nullptr);

private:
    void showActivity();
    void showSaving();

    Workbench& m_bench;
    QLabel* m_activity;
    QProgressBar* m_progress;
    QPushButton* m_cancel;
    QPushButton* m_resume;
    QLabel* m_saving;
};

} // namespace subsume
