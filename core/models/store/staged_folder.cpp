#include "core/models/store/staged_folder.h"

#include "core/support/messages.h"
#include "core/support/problem.h"

namespace subsume {
namespace {

/// A running program keeps its lock however long a download takes. The time is for another computer's.
bool tryStagingLock(QLockFile& lock) {
    lock.setStaleLockTime(std::chrono::hours(1));
    return lock.tryLock();
}

void clearAbandoned(const QDir& parent) {
    for (const QFileInfo& workplace : parent.entryInfoList({".partial-*"}, QDir::Dirs | QDir::Hidden))
        if (QLockFile lock(workplace.filePath() + ".lock"); tryStagingLock(lock))
            QDir(workplace.filePath()).removeRecursively();
}

} // namespace

StagedFolder::StagedFolder(const QString& destination)
    : m_destination(destination),
      m_workplace(QFileInfo(destination).path() + "/.partial-" + QFileInfo(destination).fileName()),
      m_lock(m_workplace + ".lock") {
    const QDir parent = QFileInfo(destination).dir();
    parent.mkpath(".");
    clearAbandoned(parent);
    if (!tryStagingLock(m_lock) && m_lock.error() == QLockFile::LockFailedError)
        throw InputError(fill(Tr::tr("is being written by another download. Wait for that to end, or if "
                                     "there is none, delete %1"),
                              m_lock.fileName()),
                         destination);
    if (!m_lock.isLocked() || !folder().mkpath("."))
        throw InputError(Tr::tr("this folder cannot be written to"), parent.path());
}

StagedFolder::~StagedFolder() {
    QDir(m_workplace).removeRecursively();
}

void StagedFolder::commit() {
    const QString replaced = m_workplace + "/old";
    QDir().rename(m_destination, replaced);
    if (!QDir().rename(folder().path(), m_destination)) {
        QDir().rename(replaced, m_destination);
        throw InputError(Tr::tr("cannot be replaced"), m_destination);
    }
}

void removeFolder(const QString& folder) {
    // Of a link, only the link: what it points to is the user's own.
    if (!(QFileInfo(folder).isSymLink() ? QFile::remove(folder) : QDir(folder).removeRecursively()))
        throw InputError(Tr::tr("cannot be removed"), folder);
}

} // namespace subsume
