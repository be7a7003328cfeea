#pragma once

#include "app/desktop/state/jobs.h"
#include "app/desktop/state/notices.h"
#include "app/desktop/state/selection.h"
#include "app/desktop/teach/editor/lesson_document.h"
#include "app/desktop/teach/lesson_player.h"

class QMenu;

namespace subsume {

/// Opens, writes, checks and exports lessons. Failures go to the list of problems.
class LessonFiles : public QObject {
    Q_OBJECT

public:
    enum class Handout { Questions, Answers, WebPage, Homework, Practice, Moodle };

    LessonFiles(const Selection& selection, Jobs& jobs, Notices& notices, LessonPlayer& player,
                LessonDocument& edited, QWidget* page);

    void fillMenu(QMenu& menu);

    void open(const QString& path);
    /// Writes the lesson, and opens that file.
    void save(const lessons::LessonDraft& lesson, const QString& path);
    void makeFromPairs(const PairList& pairs, QString path = {});
    /// Says which file holds the lesson that is playing; it is empty for one of no file.
    void setCurrentPath(const QString& path) { m_currentPath = path; }
    void check();
    void exportHandout(Handout handout, const QString& path);

signals:
    void lessonRead(const subsume::lessons::Lesson& lesson, const QString& path);
    void opened(const QString& path);
    void openedUnfinished();
    void stepChosen(int step);

private:
    /// Runs `action`, and reports an InputError that it throws.
    void attempt(const std::function<void()>& action) const;
    /// Takes in what the teacher has changed in an editor since. False if the file no longer reads.
    bool catchUp();
    [[nodiscard]] QString askWhereToSave(const QString& name) const;
    void saveCopy();
    void writeHandout(Handout handout, const lessons::Lesson& lesson,
                      std::span<const lessons::WorkedStep> steps, const QString& path);
    void showFindings(const Grid& findings);

    const Selection& m_selection;
    Jobs& m_jobs;
    Notices& m_notices;
    LessonPlayer& m_player;
    LessonDocument& m_edited;
    QWidget* m_page;
    QString m_currentPath;
};

} // namespace subsume
