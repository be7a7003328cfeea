#include "core/project/project_file.h"

#include "core/project/project_tables.h"
#include "core/support/messages.h"

#include <QFileInfo>
#include <QScopeGuard>

#include <SQLiteCpp/SQLiteCpp.h>
#include <sqlite3.h>
#include <unistd.h>

#include <filesystem>

namespace subsume {
namespace {

constexpr int applicationId = 0x53554253; // "SUBS"

/// Runs `action`, and words SQLite's failures for the user.
template <typename Action>
auto onFile(const QString& path, Action action) {
    try {
        return action();
    } catch (const SQLite::Exception& error) {
        switch (error.getErrorCode() & 0xff) {
        case SQLITE_NOTADB:
            throw InputError(Tr::tr("this is not a Subsume project, or it is damaged"), path);
        case SQLITE_FULL:
            throw InputError(Tr::tr("the disk is full"), path);
        case SQLITE_CORRUPT:
        case SQLITE_ERROR:
            throw InputError(fill(Tr::tr("the project is damaged: %1"), error.what()), path);
        default:
            throw InputError(fill(Tr::tr("the project cannot be read or written: %1"), error.what()), path);
        }
    } catch (const InputError& error) {
        if (!error.problem().file.isEmpty())
            throw;
        throw InputError(fill(Tr::tr("the project is damaged: %1"), error.problem().message), path);
    }
}

std::unique_ptr<SQLite::Database> connectTo(const QString& path, int flags = 0) {
    constexpr int busyMilliseconds = 30'000;
    // Opened for writing even to read: after a crash, SQLite must roll the last transaction back.
    auto database = std::make_unique<SQLite::Database>(QFileInfo(path).absoluteFilePath().toStdString(),
                                                       SQLite::OPEN_READWRITE | flags, busyMilliseconds);
    database->exec("PRAGMA trusted_schema = OFF; PRAGMA synchronous = EXTRA; PRAGMA secure_delete = ON");
    return database;
}

void checkFormat(SQLite::Database& database, const QString& path) {
    if (database.execAndGet("PRAGMA application_id").getInt() != applicationId)
        throw InputError(Tr::tr("this is not a Subsume project, or it is damaged"), path);
    if (const int version = database.execAndGet("PRAGMA user_version").getInt();
        version > ProjectFile::formatVersion)
        throw InputError(fill(Tr::tr("the project was saved by a newer version of Subsume (format %1; this "
                                     "version reads up to %2)"),
                              version, ProjectFile::formatVersion),
                         path);
}

Project checkAndRead(SQLite::Database& database, const QString& path, const Work& work) {
    const SQLite::Transaction snapshot(database);
    checkFormat(database, path);
    if (const std::string verdict = database.execAndGet("PRAGMA quick_check(1)").getString(); verdict != "ok")
        throw InputError(toQString(verdict).simplified());
    return readProjectTables(database, work);
}

void requireFile(const QString& path) {
    if (!QFileInfo(path).isFile())
        throw InputError(Tr::tr("there is no such file"), path);
}

/// Before anything is in it, the draft is closed to all who cannot read the file that it will replace.
void startDraft(const QString& draft, const QString& target, const QString& path) {
    const QFileInfo replaced(target);
    if (!replaced.exists())
        return;
    QFile file(draft);
    QFile::Permissions permissions =
        replaced.permissions() & ~(QFile::ReadUser | QFile::WriteUser | QFile::ExeUser);
    if (!file.open(QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner))
        throw InputError(fill(Tr::tr("cannot be written: %1"), file.errorString()), path);
    if (fchown(file.handle(), static_cast<uid_t>(-1), replaced.groupId()) != 0)
        permissions &= ~(QFile::ReadGroup | QFile::WriteGroup); // They were meant for another group.
    file.setPermissions(permissions); // A file system without permissions refuses, and has none to keep.
}

} // namespace

ProjectFile::ProjectFile(const QString& path) : m_path(path), m_lock(path) {}

ProjectFile::~ProjectFile() = default;

std::unique_ptr<ProjectFile> ProjectFile::open(const QString& path, const Work& work) {
    requireFile(path);
    std::unique_ptr<ProjectFile> file(new ProjectFile(path));
    onFile(path, [&] {
        file->m_database = connectTo(path);
        file->m_saved = checkAndRead(*file->m_database, path, work);
    });
    return file;
}

std::unique_ptr<ProjectFile> ProjectFile::create(const QString& path, const Project& project) {
    std::unique_ptr<ProjectFile> file(new ProjectFile(path));
    file->rewrite(project);
    return file;
}

void ProjectFile::rewrite(const Project& project) {
    const QString target = resolvedPath(m_path);
    const QString draft = target + u'.' + QUuid::createUuid().toString(QUuid::Id128) + ".part";
    const auto removeDraft = qScopeGuard([&] { QFile::remove(draft); });
    startDraft(draft, target, m_path);
    onFile(m_path, [&] {
        {
            const std::unique_ptr<SQLite::Database> database = connectTo(draft, SQLite::OPEN_CREATE);
            database->exec("PRAGMA page_size = 16384; PRAGMA journal_mode = MEMORY");
            SQLite::Transaction transaction(*database);
            database->exec("PRAGMA application_id = " + std::to_string(applicationId) +
                           "; PRAGMA user_version = " + std::to_string(formatVersion));
            createProjectTables(*database);
            writeProjectTables(*database, {}, project);
            transaction.commit();
        }
        // The journal of a replaced project would be played back into the new one.
        QFile::remove(target + "-journal");
        std::error_code error;
        std::filesystem::rename(QFileInfo(draft).filesystemFilePath(), QFileInfo(target).filesystemFilePath(),
                                error);
        if (error)
            throw InputError(fill(Tr::tr("cannot be written: %1"), error.message()), m_path);
        m_database = connectTo(target);
    });
    m_saved = project;
}

Project ProjectFile::read(const QString& path, const Work& work) {
    requireFile(path);
    return onFile(path, [&] { return checkAndRead(*connectTo(path), path, work); });
}

Project ProjectFile::readSettings(const QString& path) {
    requireFile(path);
    return onFile(path, [&] {
        const std::unique_ptr<SQLite::Database> database = connectTo(path);
        checkFormat(*database, path);
        return readProjectSettings(*database);
    });
}

bool ProjectFile::looksLikeProject(const QString& path) {
    if (path.endsWith(suffix, Qt::CaseInsensitive))
        return true;
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && file.read(15) == "SQLite format 3";
}

bool ProjectFile::isOpenElsewhere(const QString& path) {
    return ProjectLock::isHeld(path);
}

bool ProjectFile::isInPlace() const {
    int hasMoved = 0;
    sqlite3_file_control(m_database->getHandle(), "main", SQLITE_FCNTL_HAS_MOVED, &hasMoved);
    return hasMoved == 0;
}

void ProjectFile::save(const Project& project) {
    if (!isInPlace())
        throw InputError(QFile::exists(m_path) ? Tr::tr("another program has replaced the project's file")
                                               : Tr::tr("the project's file has been deleted or moved"),
                         m_path);
    onFile(m_path, [&] {
        SQLite::Transaction transaction(*m_database);
        writeProjectTables(*m_database, m_saved, project);
        transaction.commit();
    });
    m_saved = project;
}

} // namespace subsume
