#include "core/project/project_lock.h"

#include "core/support/messages.h"

#include <QDateTime>
#include <QDir>
#include <QSysInfo>

namespace subsume {
namespace {

QString lockPathOf(const QString& project) {
    return resolvedPath(project) + ".lock";
}

QLockFile::LockError tryProjectLock(QLockFile& lock) {
    // However old it is, Qt cannot remove the lock of a process that runs on this computer.
    lock.setStaleLockTime(ProjectLock::lifetime);
    return lock.tryLock() ? QLockFile::NoError : lock.error();
}

QString describeHolder(const QLockFile& lock) {
    qint64 process = 0;
    QString computer;
    QString program;
    if (lock.getLockInfo(&process, &computer, &program) && computer == QSysInfo::machineHostName())
        return Tr::tr("the project is open in another window");
    return fill(
        Tr::tr("the project is open on the computer %1. Close it there. If it is closed already, wait "
               "%2 minutes or delete %3"),
        inQuotes(computer.toStdString()), ProjectLock::lifetime.count(), lock.fileName());
}

} // namespace

ProjectLock::ProjectLock(const QString& project) : m_file(lockPathOf(project)) {
    const QFileInfo file(resolvedPath(project));
    if (file.exists() && !file.isWritable())
        throw UnwritableProject(Tr::tr("this file is read-only"), project);
    const QLockFile::LockError error =
        QFileInfo(file.path()).isWritable() ? tryProjectLock(m_file) : QLockFile::PermissionError;
    if (error == QLockFile::LockFailedError)
        throw InputError(describeHolder(m_file), project);
    if (error != QLockFile::NoError)
        throw UnwritableProject(
            Tr::tr("nothing can be written in this folder; it may be read-only, missing or full"), project);
}

void ProjectLock::renew() const {
    // Where this fails, so does saving, which is reported.
    if (QFile file(m_file.fileName()); file.open(QIODevice::ReadOnly))
        file.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
}

bool ProjectLock::isHeld(const QString& project) {
    QLockFile lock(lockPathOf(project));
    return tryProjectLock(lock) == QLockFile::LockFailedError;
}

QString resolvedPath(const QString& path) {
    constexpr int mostLinks = 40;
    QFileInfo file(path);
    for (int links = 0; file.isSymLink() && links < mostLinks; ++links)
        file.setFile(file.exists() ? file.canonicalFilePath() : file.symLinkTarget());
    const QString folder = file.absoluteDir().canonicalPath();
    return folder.isEmpty() ? file.absoluteFilePath() : QDir(folder).filePath(file.fileName());
}

} // namespace subsume
