#include "app/desktop/teach/lesson_files.h"

#include "app/desktop/dialogs/file_dialogs.h"
#include "app/desktop/teach/handouts.h"
#include "core/lessons/lesson_check.h"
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
                         QWidget* page)
    : QObject(page),
      m_selection(selection),
      m_jobs(jobs),
      m_notices(notices),
      m_player(player),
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
    menu.addAction(tr("Save a copy to edit…"), this, [this] {
        if (const QString path = askWhereToSave(m_player.lesson().title); !path.isEmpty())
            save(m_player.lesson(), path);
    });
    menu.addAction(tr("Check before class"), this, &LessonFiles::check)->setObjectName("checkLesson");
    menu.addSeparator();
    for (const auto& [handout, text] : {std::pair(Handout::Questions, tr("Export a handout…")),
                                        std::pair(Handout::Answers, tr("Export a handout with answers…")),
                                        std::pair(Handout::WebPage, tr("Export a web page…"))})
        menu.addAction(text, this, [this, kind = handout] {
            if (const QString path =
                    askForOutputFile(m_page, tr("Export"), m_player.lesson().title,
                                     {kind == Handout::WebPage ? "HTML (*.html)" : "PDF (*.pdf)"});
                !path.isEmpty())
                exportHandout(kind, path);
        });
}

std::optional<lessons::Lesson> LessonFiles::read(const QString& path) const {
    std::optional<lessons::Lesson> lesson;
    attempt([&] { lesson = lessons::Lesson::read(path); });
    return lesson;
}

void LessonFiles::open(const QString& path) {
    if (const std::optional<lessons::Lesson> lesson = read(path))
        emit lessonRead(*lesson, QFileInfo(path).absoluteFilePath());
}

void LessonFiles::save(const lessons::Lesson& lesson, const QString& path) {
    attempt([&] {
        writeFile(path, [&](QIODevice& out) { out.write(lesson.toText().toUtf8()); });
        open(path);
        emit m_notices.remarked(
            tr("Saved %1. It is plain text: change it in any editor, and open it again.").arg(path));
    });
}

void LessonFiles::makeFromPairs(const PairList& pairs, QString path) {
    const Dataset dataset = m_selection.dataset();
    if (path.isEmpty())
        path = askWhereToSave(dataset.name());
    if (!path.isEmpty())
        attempt([&] {
            save(lessons::Lesson::ofPairs(QFileInfo(path).completeBaseName(), dataset, pairs), path);
        });
}

bool LessonFiles::catchUp() {
    if (!QFile::exists(m_currentPath))
        return true;
    const std::optional<lessons::Lesson> lesson = read(m_currentPath);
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

void LessonFiles::writeHandout(Handout handout, const QString& title,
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
        const QByteArray bytes = handout == Handout::WebPage
                                     ? lessonAsHtml(title, steps, work)
                                     : lessonAsPdf(title, steps, handout == Handout::Answers, work);
        writeFile(path, [&](QIODevice& out) { out.write(bytes); });
        emit m_notices.remarked(tr("Saved %1").arg(path));
    } catch (const Cancelled&) {
        emit m_notices.remarked(tr("Stopped. Nothing was changed."));
    }
}

void LessonFiles::exportHandout(Handout handout, const QString& path) {
    if (!catchUp())
        return;
    const auto workOut = [](const lessons::Lesson& lesson, const lessons::Tools& tools, const Work& work) {
        std::vector<lessons::WorkedStep> steps;
        for (const lessons::Step& step : lesson.steps) {
            work.throwIfStopped();
            work.report(steps.size(), lesson.steps.size());
            steps.push_back(
                lessons::WorkedStep::of(step, lessons::Attempt::untouched(step), tools, work.quiet()));
        }
        return steps;
    };
    attempt([&] {
        m_jobs.start(Jobs::Kind::Export, "handout " + path, tr("Preparing the handout"),
                     std::bind_front(workOut, m_player.lesson(), m_player.tools()),
                     [this, handout, path,
                      title = m_player.lesson().title](const std::vector<lessons::WorkedStep>& steps) {
                         attempt([&] { writeHandout(handout, title, steps, path); });
                     });
    });
}

} // namespace subsume
