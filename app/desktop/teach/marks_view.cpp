#include "app/desktop/teach/marks_view.h"

#include "app/desktop/dialogs/file_dialogs.h"
#include "core/lessons/markdown.h"
#include "core/lessons/step_html.h"
#include "core/support/messages.h"
#include "core/support/output_file.h"
#include "widgets/layouts.h"
#include "widgets/tables/grid_view.h"
#include "widgets/theme.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>
#include <QTabWidget>
#include <QTextBrowser>

namespace subsume {
namespace {

using lessons::Grade;
using lessons::MarkBook;

std::pair<int, MarkBook> markByBestLesson(const QString& path, const std::vector<LessonList::Entry>& listed,
                                          int preferred, const lessons::Tools& tools, const Work& work) {
    const auto folder = lessons::AnswerFolder::read(path, work);
    std::tuple<int, int, bool, int>
        best; // Sheets, those with its title too, whether it is preferred, its place.
    for (int index = 0; index < std::ssize(listed); ++index) {
        const lessons::Lesson& lesson = listed[index].lesson;
        const auto titled =
            static_cast<int>(std::ranges::count(folder.sheets, lesson.title, &lessons::AnswerSheet::lesson));
        best = std::max(best, {MarkBook::sheetsFor(lesson, folder), titled, index == preferred, index});
    }
    const auto [sheets, titled, isPreferred, index] = best;
    if (sheets > 0)
        return {index, MarkBook::of(lessons::Lesson::read(listed[index].path), folder, tools, work)};
    MarkBook none{.problems = folder.problems};
    none.problems.push_back(
        {Severity::Error,
         folder.sheets.empty()
             ? MarksView::tr("this folder has no answer files")
             : fill(MarksView::tr("these answers are for the lesson %1. Open it, and mark them again"),
                    inQuotes(folder.sheets.front().lesson.toStdString())),
         path});
    return {-1, none};
}

} // namespace

MarksView::MarksView(LessonPlayer& player, Jobs& jobs, Notices& notices)
    : m_player(player),
      m_jobs(jobs),
      m_notices(notices),
      m_summary(theme::plainLabel()),
      m_table(new GridView),
      m_wrong(new GridView),
      m_files(new GridView),
      m_lists(new QTabWidget),
      m_answer(new QTextBrowser),
      m_forAll(new QCheckBox(tr("For all who gave this answer"))),
      m_next(new QPushButton(tr("Next to decide"))) {
    m_summary->setObjectName("marksSummary");
    m_summary->setFont(theme::bold(font()));
    m_table->setObjectName("marks");
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_wrong->setObjectName("wrongAnswers");
    m_wrong->setProseColumns({-1});
    m_next->setObjectName("nextToDecide");
    auto* csv = new QPushButton(tr("Export as CSV…"));
    csv->setObjectName("exportMarks");
    QLabel* legend =
        theme::plainLabel(tr("✓ right   ✗ wrong   – no answer   ? yours to decide   * your own mark"));
    m_files->setObjectName("oddFiles");
    m_files->setProseColumns({0, 1});
    m_lists->addTab(m_wrong, tr("The commonest wrong answers"));
    m_lists->addTab(m_files, QString());
    fillWith(this, {rowOf({{m_summary, 1}, m_next, csv}),
                    {m_table, 1},
                    legend,
                    {rowOf({{makeAnswerPanel(), 1}, {m_lists, 1}}), 1}});
    connect(m_table, &QTableWidget::currentCellChanged, this, &MarksView::showAnswer);
    connect(m_wrong, &GridView::opened, this, [this](int row) {
        const MarkBook::WrongAnswer wrong = m_book.commonestWrong().at(row);
        m_table->setCurrentCell(wrong.student, wrong.question + 1);
    });
    connect(m_next, &QPushButton::clicked, this, &MarksView::chooseNextUndecided);
    connect(csv, &QPushButton::clicked, this, &MarksView::exportMarks);
}

QWidget* MarksView::makeAnswerPanel() {
    m_answer->setObjectName("markedAnswer");
    m_answer->setAccessibleName(tr("The chosen answer"));
    m_forAll->setObjectName("forAll");
    m_forAll->setChecked(true);
    const auto button = [this](const QString& text, const char* name, std::optional<bool> isRight) {
        auto* made = new QPushButton(text);
        made->setObjectName(name);
        connect(made, &QPushButton::clicked, this, [this, isRight] { decide(isRight); });
        return made;
    };
    m_decisions =
        columnOf({rowOf({button(tr("✓ Right"), "markRight", true), button(tr("✗ Wrong"), "markWrong", false),
                         button(tr("Take my mark back"), "unmark", std::nullopt)}),
                  m_forAll});
    return columnOf({{m_answer, 1}, m_decisions});
}

void MarksView::mark(const QString& folder, const std::vector<LessonList::Entry>& listed, int preferred) {
    try {
        m_jobs.start("mark", tr("Marking"),
                     std::bind_front(markByBestLesson, folder, listed, preferred, m_player.tools()),
                     [this, folder](std::pair<int, MarkBook> made) {
                         if (made.first < 0) {
                             m_notices.report(made.second.problems);
                             return;
                         }
                         m_book = std::move(made.second);
                         m_player.record().setMarkedFolder(m_book.lesson,
                                                           QFileInfo(folder).absoluteFilePath());
                         m_table->setCurrentCell(-1, -1);
                         showFiles();
                         showBook();
                         chooseNextUndecided();
                         emit marked(made.first);
                     });
    } catch (const InputError& error) {
        m_notices.report({error.problem()});
    }
}

void MarksView::showFiles() {
    Grid grid{tr("Files to look at"), {tr("File"), tr("Why")}};
    for (const Problem& problem : m_book.problems)
        grid.rows.push_back({{problem.file}, {problem.message}});
    m_lists->setTabText(1, fill(tr("⚠ Files to look at: %1"), grid.rows.size()));
    m_lists->setTabVisible(1, !grid.rows.empty());
    m_lists->setCurrentIndex(grid.rows.empty() ? 0 : 1);
    m_files->setGrid(std::move(grid));
}

void MarksView::showBook() {
    int undecided = 0;
    for (int student = 0; student < std::ssize(m_book.students); ++student)
        undecided += m_book.count(student, Grade::ForTeacher);
    m_summary->setText(fill(tr("Students: %1. Questions: %2. Answers for you to decide: %3."),
                            m_book.students.size(), m_book.questions.size(), undecided));
    m_next->setEnabled(undecided > 0);
    m_table->setGrid(m_book.table(false));
    m_wrong->setGrid(m_book.wrongAnswers());
    showAnswer();
}

std::optional<std::pair<int, int>> MarksView::chosen() const {
    const int student = m_table->currentRow();
    const int question = m_table->currentColumn() - 1;
    const bool isMark = student >= 0 && student < std::ssize(m_book.students) && question >= 0 &&
                        question < std::ssize(m_book.questions);
    return isMark ? std::optional(std::pair(student, question)) : std::nullopt;
}

void MarksView::showAnswer() {
    using lessons::htmlElement;
    m_decisions->setEnabled(chosen().has_value());
    if (!chosen()) {
        m_answer->setPlainText(tr("Click a mark to read the answer, or to change the mark."));
        return;
    }
    const auto [student, question] = *chosen();
    const lessons::Question& asked = m_book.questions[question];
    const lessons::Step& step = m_book.lesson.steps[asked.step];
    const QString answer = m_book.shownAnswer(student, question);
    m_answer->setHtml(
        "<style>p { margin: 3px 0 }</style>" +
        htmlElement("h4", fill(tr("%1, question %2"), m_book.students[student].shownName(), asked.name()) +
                              (answer.isEmpty() ? QString() : ": " + answer)) +
        lessons::pairAsHtml(step) + lessons::markdownAsHtml(step.task) + "<p>" +
        htmlElement("i", m_book.students[student].answers[question].reason) + "</p>");
}

void MarksView::chooseNextUndecided() {
    const auto questions = static_cast<int>(m_book.questions.size());
    const int cells = questions * static_cast<int>(m_book.students.size());
    const int from = chosen() ? chosen()->first * questions + chosen()->second + 1 : 0;
    for (int cell = from; cell < from + cells; ++cell)
        if (m_book.gradeOf(cell % cells / questions, cell % questions) == Grade::ForTeacher) {
            m_table->setCurrentCell(cell % cells / questions, cell % questions + 1);
            return;
        }
}

void MarksView::decide(std::optional<bool> isRight) {
    if (!chosen())
        return;
    const auto [student, question] = *chosen();
    const QString& answer = m_book.students[student].answers[question].answer;
    try {
        // Read again, as another window may have marked another class since.
        lessons::Overrides overrides = lessons::Overrides::load();
        for (const MarkBook::Student& other : m_book.students)
            if (&other == &m_book.students[student] ||
                (m_forAll->isChecked() && !answer.isEmpty() && other.answers[question].answer == answer))
                overrides.set(m_book.questions[question].id, other.name, answer, isRight);
        overrides.save();
        m_book.overrides = overrides;
    } catch (const InputError& error) {
        m_notices.report({error.problem()});
    }
    showBook();
}

void MarksView::exportMarks() {
    const QString path = askForOutputFile(this, tr("Export"), m_book.lesson.title, {"CSV (*.csv)"});
    if (path.isEmpty())
        return;
    try {
        writeFile(path, [this](QIODevice& out) {
            out.write("\ufeff"); // Without it, Excel does not read the names as UTF-8.
            out.write(writeGrid(m_book.table(true), GridFormat::Csv).toUtf8());
        });
        emit m_notices.remarked(tr("Saved %1").arg(path));
    } catch (const InputError& error) {
        m_notices.report({error.problem()});
    }
}

} // namespace subsume
