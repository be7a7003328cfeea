#pragma once

#include "app/desktop/state/autosaver.h"
#include "app/desktop/state/jobs.h"
#include "app/desktop/state/notices.h"
#include "app/desktop/state/scoreboard.h"

#include <QStatusBar>

class QLabel;
class QProgressBar;
class QPushButton;

namespace subsume {

/// The progress of long work with its Cancel button, and whether the user's changes are saved.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(Scoreboard& scores, const Autosaver& saver, Jobs& jobs, const Notices& notices,
                       QWidget* parent = nullptr);

private:
    void showActivity();
    void showSaving();

    Scoreboard& m_scores;
    const Autosaver& m_saver;
    Jobs& m_jobs;
    QLabel* m_activity;
    QProgressBar* m_progress;
    QPushButton* m_cancel;
    QPushButton* m_resume;
    QLabel* m_saving;
};

} // namespace subsume
