#include "core/support/installation.h"

#include "core/support/messages.h"
#include "core/support/problem.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibrary>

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

QFunctionPointer moduleFunction(const QString& module, const char* function) {
    const QString path = installedPath("lib/subsume/libsubsume_" + module + ".so");
    QLibrary library(path);
    if (const QFunctionPointer found = library.resolve(function))
        return found;
    throw InputError(fill(Tr::tr("cannot be loaded (%1). Install Subsume again"), library.errorString()),
                     path);
}

} // namespace subsume
