#include "core/support/installation.h"

#include <QDir>

#include <dlfcn.h>

namespace subsume {

QString installedPath(const QString& relative) {
    static const QString prefix = [] {
        Dl_info library{};
        dladdr(&prefix, &library);
        return QFileInfo(QFile::decodeName(library.dli_fname)).canonicalPath() + "/../";
    }();
    return QDir::cleanPath(prefix + relative);
}

} // namespace subsume
