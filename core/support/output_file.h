#pragma once

#include <QStringList>

#include <functional>

class QIODevice;

namespace subsume {

/// Lets `write` fill a file that replaces `path` only once it is complete. Throws InputError.
void writeFile(const QString& path, const std::function<void(QIODevice&)>& write);

/// Throws InputError if `output` is one of the `inputs`, under whatever name or link.
void requireNotAnInput(const QString& output, const QStringList& inputs);

/// Makes a folder for the user's own text, or closes one that is there, so that nobody else can look in.
/// A failure shows when a file is written there.
void makePrivateFolder(const QString& path);

} // namespace subsume
