#include "app/desktop/teach/lesson_files.h"

#include "app/desktop/dialogs/file_dialogs.h"
#include "app/desktop/state/language.h"
#include "app/desktop/teach/handouts.h"
#include "core/lessons/homework_page.h"
#include "core/lessons/lesson_check.h"
#include "core/lessons/moodle.h"
#include "core/support/output_file.h"
#include "widgets/layouts.h"
#include "widgets/tables/grid_view.h"
#include "widgets/theme.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLabel>
#include <QMenu>
#include <QProgressDialog>

namespace subsume {

LessonFiles::LessonFiles(const Selection& selection, Jobs& jobs, Notices& notices, LessonPlayer& player,
                         LessonDocument& edited, QWidget* page)
    : QObject(page),
      m_selection(selection),
      m_jobs(jobs),
      m_notices(notices),
      m_player(player),
      m_edited(edited),
      m_page(page) {}

void LessonFiles::attempt(const std::function<void()>& action) const {
    try {
        action();
    } catch (const InputError& error) {
        m_notices.report({error.problem()});
    }
}

QString LessonFiles::askWhereToSave(const QString& name) const {
    return askForOutputFile(m_page, tr("Save lesson as"), name, {tr("Lessons (*.lesson)")});
}

void LessonFiles::fillMenu(QMenu& menu) {
    menu.addAction(tr("Open a lesson…"), this, [this] {
        if (const QString path = askForInputFile(m_page, tr("Open a lesson")); !path.isEmpty())
            open(path);
    });
    menu.addAction(tr("Save a copy as…"), this, &LessonFiles::saveCopy)->setObjectName("saveLessonCopy");
    menu.addAction(tr("Check before class"), this, &LessonFiles::check)->setObjectName("checkLesson");
    menu.addSeparator();
    const auto addExport = [&](Handout handout, const char* name, const QString& text,
                               const QString& filter) {
        menu.addAction(text, this,
                       [=, this] {
                           if (const QString path =
                                   askForOutputFile(m_page, tr("Export"), m_player.lesson().title, {filter});
                               !path.isEmpty())
                               exportHandout(handout, path);
                       })
            ->setObjectName(name);
    };
    addExport(Handout::Homework, "exportHomework", tr("Export homework, with no answers…"), "HTML (*.html)");
    addExport(Handout::Practice, "exportPractice", tr("Export practice, with feedback…"), "HTML (*.html)");
    addExport(Handout::Moodle, "exportMoodle", tr("Export a Moodle quiz…"), "Moodle XML (*.xml)");
    addExport(Handout::Questions, "exportHandout", tr("Export a handout…"), "PDF (*.pdf)");
    addExport(Handout::Answers, "exportKey", tr("Export a handout with answers…"), "PDF (*.pdf)");
    addExport(Handout::WebPage, "exportSlides", tr("Export the slides as a web page…"), "HTML (*.html)");
}

void LessonFiles::saveCopy() {
    const QString path = askWhereToSave(m_player.lesson().title);
    if (path.isEmpty())
        return;
    attempt([&] {
        // This is the way out for changes that their own file will not take.
        if (!m_edited.save()) {
            save(m_edited.draft(), path);
            m_edited.open(QFileInfo(path).absoluteFilePath());
        } else {
            save(QFile::exists(m_currentPath) ? lessons::LessonDraft::read(m_currentPath)
                                              : m_player.lesson().draft(),
                 path);
        }
    });
}

void LessonFiles::open(const QString& path) {
    m_edited.save();
    attempt([&] {
        const auto draft = lessons::LessonDraft::read(path);
        std::optional<InputError> fault;
        try {
            (void)lessons::Lesson::of(draft, path);
        } catch (const InputError& error) {
            fault = error;
        }
        // A file with no heading and no key is no lesson, and the editor must not write over it.
        if (fault && draft.steps.size() <= 1 &&
            (draft.steps.empty() || (draft.steps[0].title.isEmpty() && draft.steps[0].lines.size() == 1)))
            throw InputError(*fault);
        emit lessonRead(lessons::Lesson::asFarAsWritten(draft), QFileInfo(path).absoluteFilePath());
        emit opened(path);
        if (fault) {
            m_notices.report({fault->problem()});
            emit openedUnfinished();
        }
    });
}

void LessonFiles::save(const lessons::LessonDraft& lesson, const QString& path) {
    writeFile(path, [&](QIODevice& out) { out.write(lesson.toText().toUtf8()); });
    open(path);
    emit m_notices.remarked(tr("Saved %1").arg(path));
}

void LessonFiles::makeFromPairs(const PairList& pairs, QString path) {
    const Dataset dataset = m_selection.dataset();
    if (path.isEmpty())
        path = askWhereToSave(dataset.name());
    if (!path.isEmpty())
        attempt([&] {
            save(lessons::Lesson::ofPairs(QFileInfo(path).completeBaseName(), dataset, pairs).draft(), path);
        });
}

bool LessonFiles::catchUp() {
    if (!m_edited.save())
        return false;
    if (!QFile::exists(m_currentPath))
        return true;
    std::optional<lessons::Lesson> lesson;
    attempt([&] { lesson = lessons::Lesson::read(m_currentPath); });
    if (lesson && *lesson != m_player.lesson())
        emit lessonRead(*lesson, m_currentPath);
    return lesson.has_value();
}

void LessonFiles::check() {
    if (!catchUp())
        return;
    attempt([this] {
        m_jobs.start(
            "check lesson", tr("Checking the lesson"),
            [lesson = m_player.lesson(), tools = m_player.tools()](const Work& work) {
                return lessons::checkLesson(lesson, tools, work);
            },
            [this](const Grid& findings) { showFindings(findings); });
    });
}

void LessonFiles::showFindings(const Grid& findings) {
    auto* dialog = new QDialog(m_page);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Check before class"));
    auto* table = new GridView;
    table->setObjectName("findings");
    table->setProseColumns({-1});
    table->setGrid(findings);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    fillWith(dialog, {theme::plainLabel(
                          findings.rows.empty()
                              ? tr("Subsume agrees with every answer, and every solution passes.")
                              : tr("In class, your own answers are shown. Click a row to see its step.")),
                      {table, 1},
                      buttons});
    dialog->layout()->setContentsMargins(10, 10, 10, 10);
    table->setVisible(!findings.rows.empty());
    dialog->resize(findings.rows.empty() ? QSize(460, 100) : QSize(700, 320));
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    connect(table, &GridView::opened, this, [this, findings, checked = m_player.lesson()](int row) {
        if (m_player.lesson() == checked)
            emit stepChosen(findings.rows[row].front().text.toInt() - 1);
    });
    dialog->show();
}

void LessonFiles::writeHandout(Handout handout, const lessons::Lesson& lesson,
                               std::span<const lessons::WorkedStep> steps, const QString& path) {
    // Drawing needs this thread, and a modal dialog lets the window answer between the steps.
    QProgressDialog dialog(tr("Preparing the handout"), tr("Cancel"), 0, static_cast<int>(steps.size()),
                           m_page);
    dialog.setWindowModality(Qt::ApplicationModal);
    dialog.setMinimumDuration(500);
    std::stop_source stop;
    connect(&dialog, &QProgressDialog::canceled, &dialog, [&stop] { stop.request_stop(); });
    const Work work{1, stop.get_token(),
                    [&](std::size_t done, std::size_t) { dialog.setValue(static_cast<int>(done)); }};
    try {
        Problems problems;
        QByteArray bytes;
        if (handout == Handout::Moodle)
            bytes = moodleQuiz(lesson, steps, problems);
        else if (handout == Handout::Homework || handout == Handout::Practice)
            bytes = homeworkPage(lesson, steps,
                                 handout == Handout::Homework ? lessons::HomeworkMode::Graded
                                                              : lessons::HomeworkMode::Practice,
                                 interfaceLanguage());
        else if (handout == Handout::WebPage)
            bytes = lessonAsHtml(lesson.title, steps, work);
        else
            bytes = lessonAsPdf(lesson.title, steps, handout == Handout::Answers, work);
        m_notices.report(problems);
        writeFile(path, [&](QIODevice& out) { out.write(bytes); });
        emit m_notices.remarked(tr("Saved %1").arg(path));
    } catch (const Cancelled&) {
        emit m_notices.remarked(tr("Stopped. Nothing was changed."));
    }
}

void LessonFiles::exportHandout(Handout handout, const QString& path) {
    if (!catchUp())
        return;
    attempt([&] {
        m_jobs.start(
            Jobs::Kind::Export, "handout " + path, tr("Preparing the handout"),
            std::bind_front(lessons::workOut, m_player.lesson(), m_player.tools()),
            [this, handout, path, lesson = m_player.lesson()](const std::vector<lessons::WorkedStep>& steps) {
                attempt([&] { writeHandout(handout, lesson, steps, path); });
            });
    });
}

} // namespace subsume
