#pragma once

#include "core/partial/portions.h"

#include <QPalette>

namespace subsume {

/// Rich text in which shared portions are tinted and in braces, and extra information is underlined.
QString portionsAsHtml(std::string_view sentence, const partial::Portions& portions, const QPalette& palette);

} // namespace subsume
