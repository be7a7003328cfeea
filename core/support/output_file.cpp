#include "core/support/output_file.h"

#include "core/support/messages.h"
#include "core/support/problem.h"

#include <QDir>
#include <QSaveFile>

#include <filesystem>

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

void requireNotAnInput(const QString& output, const QStringList& inputs) {
    for (const QString& input : inputs)
        if (std::error_code absent; std::filesystem::equivalent(
                QFileInfo(output).filesystemFilePath(), QFileInfo(input).filesystemFilePath(), absent))
            throw InputError(
                Tr::tr("is also an input, which would be lost. Choose another name for the output"), output);
}

void makePrivateFolder(const QString& path) {
    QDir().mkpath(path);
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

} // namespace subsume
