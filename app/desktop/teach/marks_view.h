#pragma once

#include "app/desktop/teach/lesson_list.h"
#include "app/desktop/teach/lesson_player.h"
#include "core/lessons/mark_book.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QPushButton;
class QTabWidget;
class QTextBrowser;

namespace subsume {

class GridView;

/// Students against questions, one answer with its reasons, and the commonest wrong answers.
class MarksView : public QWidget {
    Q_OBJECT

public:
    MarksView(LessonPlayer& player, Jobs& jobs, Notices& notices);

    /// By the lesson that most of the files are for. Of several, `preferred` counts.
    void mark(const QString& folder, const std::vector<LessonList::Entry>& listed, int preferred);

signals:
    /// With the place of the lesson among those given.
    void marked(int lesson);

private:
    QWidget* makeAnswerPanel();
    /// Here and not among the window's problems, which a class would see under the slides.
    void showFiles();
    void showBook();
    void showAnswer();
    void chooseNextUndecided();
    void decide(std::optional<bool> isRight);
    void exportMarks();
    /// The student and the question; nothing outside the marks.
    [[nodiscard]] std::optional<std::pair<int, int>> chosen() const;

    LessonPlayer& m_player;
    Jobs& m_jobs;
    Notices& m_notices;
    lessons::MarkBook m_book;
    QLabel* m_summary;
    GridView* m_table;
    GridView* m_wrong;
    GridView* m_files;
    QTabWidget* m_lists;
    QTextBrowser* m_answer;
    QWidget* m_decisions = nullptr;
    QCheckBox* m_forAll;
    QPushButton* m_next;
};

} // namespace subsume
