#include "core/support/installation.h"

#include <QCoreApplication>
#include <QDir>

namespace subsume {

QString installedPath(const QString& relative) {
    QStringList prefixes{QStringLiteral(SUBSUME_BUILD_FOLDER), QStringLiteral(SUBSUME_INSTALL_PREFIX)};
    if (QCoreApplication::instance() != nullptr)
        prefixes.prepend(QCoreApplication::applicationDirPath() + "/..");
    for (const QString& prefix : prefixes)
        if (QString path = QDir::cleanPath(prefix + u'/' + relative); QFileInfo::exists(path))
            return path;
    return QDir::cleanPath(prefixes.front() + u'/' + relative);
}

} // namespace subsume
