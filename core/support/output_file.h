#pragma once

#include <QString>

#include <functional>

class QIODevice;

namespace subsume {

/// Lets `write` fill a file that replaces `path` only once it is complete. Throws InputError.
void writeFile(const QString& path, const std::function<void(QIODevice&)>& write);

} // namespace subsume
