#pragma once

#include "core/logic/notation.h"
#include "core/logic/proof/search.h"

#include <QStringList>

namespace subsume::logic {

/// Nested boxes, for a font of fixed width.
QString drsText(const ShownBox& box);
QString folText(const Form& form);
/// The boxes as one formula for LaTeX's math mode, which needs no package.
QString latexDrs(const ShownBox& box);

/// A line for each thing and event of a model: what it is, and who takes part.
QStringList describeModel(const Theory& theory, const Model& model);

} // namespace subsume::logic
