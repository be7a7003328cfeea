#pragma once

#include <QString>

namespace subsume {

/// The path of a file that comes with Subsume, such as "share/subsume/parser". It is looked for above the
/// running program's folder, in the build folder, then under the install prefix; it may not exist.
QString installedPath(const QString& relative);

} // namespace subsume
