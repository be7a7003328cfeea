#pragma once

#include <QIcon>

namespace subsume {

/// QIcon itself reads SVG through a plugin, which Debian 13 packages apart from Qt's SVG library.
QIcon svgIcon(const QString& file);

} // namespace subsume
