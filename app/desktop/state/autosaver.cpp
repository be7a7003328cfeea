#include "app/desktop/state/autosaver.h"

#include "core/support/output_file.h"

#include <QDir>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QTimer>

namespace subsume {
namespace {

QDir untitledFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/untitled"};
}

bool isUntitled(const ProjectFile& file) {
    return QFileInfo(file.path()).dir() == untitledFolder();
}

} // namespace

Autosaver::Autosaver(Document& document, QObject* parent) : QObject(parent), m_document(document) {
    connect(&document, &Document::needsSaving, this, &Autosaver::saveSoon);
    connect(this, &Autosaver::written, this, [this](int number) {
        if (isWriting() && number == m_writesBegun)
            collect();
    });
    // Space may be freed on a full disk while the user does nothing more here.
    auto* retry = new QTimer(this);
    retry->callOnTimeout(this, &Autosaver::saveIfLost);
    retry->start(std::chrono::seconds(10));
    auto* renewal = new QTimer(this);
    renewal->callOnTimeout(this, [this] {
        if (m_file)
            m_file->renewLock();
    });
    renewal->start(ProjectLock::lifetime / 5);
}

Autosaver::~Autosaver() {
    disconnect();
    flush();
}

QString Autosaver::path() const {
    return m_file && !isUntitled(*m_file) ? m_file->path() : QString();
}

void Autosaver::setState(State state) {
    m_state = state;
    emit stateChanged();
}

void Autosaver::saveIfLost() {
    if (m_state == State::Failed || (m_file && !isWriting() && !m_file->isInPlace()))
        saveSoon();
}

void Autosaver::saveSoon() {
    m_changedMeanwhile = isWriting();
    if (!isWriting() && m_file && isUntitled(*m_file) && !m_file->isInPlace())
        m_file.reset();
    if (isWriting() || (!m_file && !m_document.hasWork()))
        return;
    m_write = std::async(
        std::launch::async,
        [this, number = ++m_writesBegun, file = m_file, project = m_document.project()]() -> Outcome {
            const auto announce = qScopeGuard([&] { emit written(number, QPrivateSignal()); });
            try {
                if (file) {
                    file->save(project);
                    return {file, {}};
                }
                makePrivateFolder(untitledFolder().path());
                const QString name =
                    QUuid::createUuid().toString(QUuid::Id128) + ProjectFile::suffix.toString();
                return {ProjectFile::create(untitledFolder().filePath(name), project), {}};
            } catch (const InputError& error) {
                return {file, error.problem()};
            }
        });
    setState(State::Saving);
}

void Autosaver::collect() {
    Outcome outcome = m_write.get();
    m_file = std::move(outcome.file);
    if (!std::exchange(m_lastWriteFailed, outcome.failure.has_value()) && outcome.failure) {
        outcome.failure->message =
            tr("%1. Your latest changes are not saved yet: File > Save project as writes them all.")
                .arg(outcome.failure->message);
        emit failed(*outcome.failure);
    }
    if (m_changedMeanwhile)
        saveSoon();
    if (!isWriting())
        setState(outcome.failure ? State::Failed : State::Saved);
}

bool Autosaver::flush() {
    // A write that is under way may have begun before the file was lost.
    while (isWriting())
        collect();
    saveIfLost();
    while (isWriting())
        collect();
    return m_state != State::Failed;
}

void Autosaver::adopt(std::shared_ptr<ProjectFile> file) {
    flush();
    m_file = std::move(file);
    m_lastWriteFailed = false;
    setState(m_file ? State::Saved : State::NothingToSave);
}

void Autosaver::saveAs(const QString& path) {
    while (isWriting())
        collect();
    if (m_file && resolvedPath(path) == resolvedPath(m_file->path())) {
        if (m_state == State::Failed || !m_file->isInPlace())
            m_file->rewrite(m_document.project());
        m_lastWriteFailed = false;
        setState(State::Saved);
        return;
    }
    std::shared_ptr<ProjectFile> created = ProjectFile::create(path, m_document.project());
    discard();
    adopt(std::move(created));
}

void Autosaver::discard() {
    while (isWriting())
        collect();
    if (const std::shared_ptr<ProjectFile> file = release(); file && isUntitled(*file))
        QFile::remove(file->path());
    m_state = State::NothingToSave;
    adopt(nullptr);
}

QStringList Autosaver::abandonedProjects() {
    QStringList paths;
    for (const QFileInfo& file :
         untitledFolder().entryInfoList({u'*' + ProjectFile::suffix.toString()}, QDir::Files, QDir::Time))
        if (!ProjectFile::isOpenElsewhere(file.filePath()))
            paths << file.filePath();
    return paths;
}

} // namespace subsume
