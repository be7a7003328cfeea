#pragma once

#include "core/metrics/argument.h"

#include <QColor>

#include <functional>

/// Logical forms as Qt's rich text.
namespace subsume {

/// Returns the HTML for some signs, whose text it is given escaped.
using SignsMarkup = std::function<QString(const QString& html, const logic::Origin& origin)>;

/// Up to `perLine` plain conditions share a line.
QString boxesAsHtml(const logic::ShownBox& box, const QColor& border, const SignsMarkup& markup = {},
                    int perLine = 1);
QString formulaAsHtml(const std::vector<logic::ShownSigns>& formula, const SignsMarkup& markup = {});

} // namespace subsume
