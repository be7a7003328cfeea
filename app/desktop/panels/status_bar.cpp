#include "app/desktop/panels/status_bar.h"

#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>

namespace subsume {

StatusBar::StatusBar(Scoreboard& scores, const Autosaver& saver, Jobs& jobs, const Notices& notices,
                     QWidget* parent)
    : QStatusBar(parent),
      m_scores(scores),
      m_saver(saver),
      m_jobs(jobs),
      m_activity(new QLabel),
      m_progress(new QProgressBar),
      m_cancel(new QPushButton(tr("Cancel"))),
      m_resume(new QPushButton(tr("Resume scoring"))),
      m_saving(new QLabel) {
    m_activity->setTextFormat(Qt::PlainText);
    m_activity->setMaximumWidth(500);
    m_progress->setFixedWidth(160);
    m_cancel->setObjectName("cancel");
    m_resume->setObjectName("resume");
    m_saving->setObjectName("saving");
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_activity, m_progress, m_cancel, m_resume, m_saving}) {
        widget->setFixedHeight(fontMetrics().height() + 6);
        addPermanentWidget(widget);
    }

    connect(m_cancel, &QPushButton::clicked, &jobs, &Jobs::cancelActivities);
    connect(m_resume, &QPushButton::clicked, &scores, &Scoreboard::resume);
    connect(&notices, &Notices::remarked, this, [this](const QString& text) { showMessage(text, 8000); });
    connect(&saver, &Autosaver::stateChanged, this, &StatusBar::showSaving);
    // Polling also keeps the bar from flickering for work that is over in a moment.
    auto* poll = new QTimer(this);
    poll->callOnTimeout(this, &StatusBar::showActivity);
    poll->start(200);
    showActivity();
}

void StatusBar::showActivity() {
    const std::optional<Jobs::Activity> activity = m_jobs.activity();
    for (QWidget* widget : std::initializer_list<QWidget*>{m_activity, m_progress, m_cancel})
        widget->setVisible(activity.has_value());
    m_resume->setVisible(m_scores.isPaused());
    if (!activity)
        return;
    m_activity->setText(activity->text);
    m_progress->setMaximum(activity->percent < 0 ? 0 : 100);
    m_progress->setValue(activity->percent);
}

void StatusBar::showSaving() {
    const std::array texts{QString(), tr("Saving…"),
                           m_saver.path().isEmpty() ? tr("Changes are kept; the project has no name yet")
                                                    : tr("All changes saved"),
                           tr("⚠ Changes are not saved")};
    m_saving->setText(texts.at(static_cast<std::size_t>(m_saver.state())));
}

} // namespace subsume
