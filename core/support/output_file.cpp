#include "core/support/output_file.h"

#include "core/support/messages.h"
#include "core/support/problem.h"

#include <QSaveFile>

namespace subsume {

void writeFile(const QString& path, const std::function<void(QIODevice&)>& write) {
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        write(file);
        // Before Qt 6.5, commit() overlooks a failure to write the last buffer.
        if (file.flush() && file.commit())
            return;
    }
    throw InputError(fill(Tr::tr("cannot be written: %1"), file.errorString()), path);
}

} // namespace subsume
