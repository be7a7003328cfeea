#pragma once

#include <QString>

namespace subsume {

/// The path of a file that comes with Subsume, such as "share/subsume/parser", under the prefix from which
/// the library was loaded. It may not exist.
QString installedPath(const QString& relative);

} // namespace subsume
