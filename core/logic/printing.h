#pragma once

#include "core/logic/form.h"
#include "core/logic/proof/search.h"

#include <QStringList>

namespace subsume::logic {

/// A value on a scale: a number, or a date.
QString valueText(std::string_view scale, double value);

/// Nested boxes, for a font of fixed width.
QString drsText(const Form& form);
/// One formula of first-order logic, with counting quantifiers and modal operators.
QString folText(const Form& form);
/// The boxes as one formula for LaTeX's math mode, which needs no package.
QString latexDrs(const Form& form);

/// A line for each thing and event of a model: what it is, and who takes part.
QStringList describeModel(const Theory& theory, const Model& model);

} // namespace subsume::logic
