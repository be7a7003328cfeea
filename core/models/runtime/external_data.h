#pragma once

#include <QStringList>

namespace subsume {

/// The files in which an ONNX file says that its tensors are, relative to its folder. It reads no tensor.
/// Throws InputError if the file is damaged, or names one outside that folder.
QStringList externalDataFiles(const QString& network);

} // namespace subsume
