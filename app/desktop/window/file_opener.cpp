#include "app/desktop/window/file_opener.h"

#include "app/desktop/dialogs/file_dialogs.h"
#include "app/desktop/dialogs/import_dialog.h"
#include "app/desktop/state/examples.h"
#include "app/desktop/state/user_settings.h"
#include "core/support/strings.h"

#include <QApplication>
#include <QFileInfo>
#include <QMessageBox>
#include <QProgressDialog>
#include <QRegularExpression>
#include <QScopeGuard>

namespace subsume {
namespace {

constexpr auto recentKey = "recentFiles";
constexpr auto projectKey = "lastProject";

struct ReadCorpus {
    std::optional<Corpus> corpus; ///< Absent if the user has to be asked.
    Problems problems;
};

struct OpenedProject {
    Project project;
    std::shared_ptr<ProjectFile> file = {};
    QString whyUnwritable = {};

    static OpenedProject at(const QString& path, const Work& work) {
        try {
            const std::shared_ptr<ProjectFile> file = ProjectFile::open(path, work);
            return {file->saved(), file};
        } catch (const UnwritableProject& error) {
            return {ProjectFile::read(path, work), nullptr, error.problem().message};
        }
    }
};

} // namespace

FileOpener::FileOpener(Workbench& bench, QWidget* window)
    : QObject(window), m_bench(bench), m_window(window) {}

QStringList FileOpener::recentFiles() {
    return UserSettings().value(recentKey).toStringList();
}

void FileOpener::remember(const QString& path) const {
    if (m_unattended)
        return;
    if (!m_bench.saver.path().isEmpty())
        UserSettings().setValue(projectKey, QFileInfo(m_bench.saver.path()).absoluteFilePath());
    QStringList recent = QStringList{QFileInfo(path).absoluteFilePath()} + recentFiles();
    recent.removeDuplicates();
    UserSettings().setValue(recentKey, recent.mid(0, 10));
}

void FileOpener::open(const QString& path, const QString& pairId) {
    if (path.isEmpty())
        selectPair(pairId);
    else if (QFileInfo(path).isDir() && !m_unattended)
        emit answersChosen(path);
    else if (path.contains(
                 QRegularExpression(R"(\.lesson(\.txt)?$)", QRegularExpression::CaseInsensitiveOption)))
        emit lessonChosen(path);
    else if (ProjectFile::looksLikeProject(path))
        openProject(path, pairId);
    else
        openCorpus(sourceAt(path), pairId);
}

CorpusSource FileOpener::sourceAt(const QString& path) const {
    CorpusSource source = CorpusSource::around(path);
    source.choices = m_bench.importChoices(source.table);
    source.needsLabels = !m_unattended;
    return source;
}

void FileOpener::selectPair(const QString& pairId) {
    if (pairId.isEmpty())
        return;
    if (const std::optional<int> pair = m_bench.selection.dataset().findPair(pairId.toStdString()))
        m_bench.selection.selectPair(*pair);
    else
        m_bench.notices.report(
            {{Severity::Error, tr("no pair has the id %1").arg(inQuotes(pairId.toStdString())),
              m_bench.selection.dataset().name()}});
}

void FileOpener::openCorpus(const CorpusSource& source, const QString& pairId) {
    const QString path = source.table.isEmpty() ? source.graphFiles.premise : source.table;
    m_bench.jobs.start(
        Jobs::Kind::Opening, "open " + path, tr("Reading %1").arg(QFileInfo(path).fileName()),
        [source, canAsk = !m_unattended](const Work& work) {
            ReadCorpus read;
            try {
                read.corpus = readCorpus(source, read.problems, work);
            } catch (const OpenQuestion&) {
                if (!canAsk)
                    throw;
            }
            return read;
        },
        [this, source, pairId](ReadCorpus read) {
            if (!read.corpus)
                return askHowToRead(source);
            const Dataset dataset = Dataset::of(std::move(*read.corpus));
            if (!dataset.corpus->integerLabels.empty())
                read.problems.push_back(
                    {Severity::Note, tr("Data > Integer labels changes the order."), source.table});
            m_bench.addDataset(dataset);
            m_bench.notices.report(read.problems, dataset.key);
            if (!source.table.isEmpty())
                remember(source.table);
            selectPair(pairId);
            m_bench.jobs.start(
                "check " + dataset.key.toString(), {},
                [corpus = dataset.corpus](const Work& work) { return checkGraphs(*corpus, work); },
                [this, key = dataset.key](const Problems& problems) {
                    m_bench.notices.report(problems, key);
                });
        });
}

void FileOpener::askHowToRead(const CorpusSource& source) {
    m_bench.jobs.start(
        Jobs::Kind::Opening, "preview", tr("Reading %1").arg(QFileInfo(source.table).fileName()),
        [source](const Work& work) {
            PendingImport pending{source.table, source.choices, !source.graphFiles.premise.isEmpty()};
            pending.inspect(work);
            return pending;
        },
        [this, source](PendingImport pending) {
            if (pending.table && pending.table->columns.size() < 2 && !pending.hasGraphFiles)
                return m_bench.notices.report(
                    {{Severity::Error,
                      tr("this is not a table of pairs. For graphs alone, use File > Open two PENMAN files."),
                      source.table}});
            ImportDialog dialog(std::move(pending), m_window);
            if (dialog.exec() != QDialog::Accepted)
                return;
            m_bench.rememberImport(source.table, dialog.pending().choices);
            openCorpus({source.table, source.graphFiles, dialog.pending().choices});
        });
}

void FileOpener::openProject(const QString& path, const QString& pairId) {
    if (!m_bench.saver.path().isEmpty() && resolvedPath(path) == resolvedPath(m_bench.saver.path()))
        return selectPair(pairId);
    m_bench.jobs.start(
        Jobs::Kind::Opening, "open project", tr("Opening %1").arg(QFileInfo(path).fileName()),
        [path, readOnly = m_unattended](const Work& work) {
            return readOnly ? OpenedProject{ProjectFile::read(path, work)} : OpenedProject::at(path, work);
        },
        [this, path, pairId](OpenedProject opened) {
            if (!releaseProject())
                return;
            m_bench.open(std::move(opened.project), std::move(opened.file));
            selectPair(pairId);
            if (!opened.whyUnwritable.isEmpty()) {
                m_bench.document.markAsUnchangedCopy();
                remember(path);
                m_bench.notices.report(
                    {{Severity::Note,
                      tr("%1. This is a copy, which File > Save project as can keep elsewhere.")
                          .arg(opened.whyUnwritable),
                      path}});
            } else if (!m_bench.saver.path().isEmpty()) {
                remember(path);
            } else if (!m_unattended) {
                m_bench.notices.report(
                    {{Severity::Note,
                      tr("This is the untitled work from when Subsume last stopped without closing.")}});
            }
        });
}

void FileOpener::startAfresh() {
    if (!releaseProject())
        return;
    UserSettings().remove(projectKey);
    m_bench.open(exampleProject(), nullptr);
}

void FileOpener::recover() {
    if (const QStringList abandoned = Autosaver::abandonedProjects(); !abandoned.isEmpty())
        openProject(abandoned.front(), {});
    else if (const QString last = UserSettings().value(projectKey).toString();
             QFile::exists(last) && !ProjectFile::isOpenElsewhere(last))
        openProject(last, {});
}

void FileOpener::save() {
    m_bench.rememberView();
    const QString path = m_bench.saver.path();
    // A deleted file is written again. One that another program put in its place is not ours to replace.
    if (path.isEmpty() || !(QFile::exists(path) ? m_bench.saver.flush() : saveAs(path)))
        saveAs();
}

bool FileOpener::saveAs(QString path) {
    if (path.isEmpty())
        path = askForOutputFile(m_window, tr("Save project as"), m_bench.selection.dataset().name(),
                                {tr("Subsume projects (*.subsume)")});
    if (path.isEmpty())
        return false;
    // With its own suffix, a project can never take the place of a corpus.
    if (!path.endsWith(ProjectFile::suffix))
        path += ProjectFile::suffix;
    QApplication::setOverrideCursor(Qt::WaitCursor);
    const auto restoreCursor = qScopeGuard(&QApplication::restoreOverrideCursor);
    try {
        m_bench.rememberView();
        m_bench.saver.saveAs(path);
        remember(path);
        return true;
    } catch (const InputError& error) {
        m_bench.notices.report({error.problem()});
        return false;
    }
}

void FileOpener::finishExports() {
    if (!m_bench.jobs.isExporting())
        return;
    QProgressDialog dialog(tr("An export is still being written."), tr("Give it up"), 0, 0, m_window);
    QTimer poll;
    poll.callOnTimeout(&dialog, [&] {
        if (!m_bench.jobs.isExporting())
            dialog.accept();
    });
    poll.start(50);
    connect(&dialog, &QProgressDialog::canceled, &dialog, &QDialog::reject);
    dialog.exec();
}

bool FileOpener::releaseProject() {
    finishExports();
    m_bench.rememberView();
    const bool saved = m_bench.saver.flush();
    const bool isUntitled = m_bench.saver.path().isEmpty();
    if (!m_unattended && (isUntitled ? m_bench.document.hasWork() : !saved)) {
        const auto answer = QMessageBox::question(
            m_window, tr("Save your work?"),
            isUntitled ? tr("Your edits, tags and imported scores are not in a project file yet.")
                       : tr("Your latest changes could not be written. Save the project somewhere else?"),
            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
        if (answer == QMessageBox::Cancel || (answer == QMessageBox::Save && !saveAs()))
            return false;
    }
    m_bench.saver.discard();
    return true;
}

} // namespace subsume
