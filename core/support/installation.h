#pragma once

#include <QString>

namespace subsume {

/// The path of a file that comes with Subsume, such as "share/subsume/parser". It is looked for above the
/// running program's folder, in the build folder, then under the install prefix; it may not exist.
QString installedPath(const QString& relative);

/// A function of one of Subsume's modules, such as "http", which is opened now. Throws InputError.
QFunctionPointer moduleFunction(const QString& module, const char* function);

} // namespace subsume
