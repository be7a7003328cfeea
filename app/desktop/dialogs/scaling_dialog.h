#pragma once

#include "app/desktop/state/selection.h"

class QWidget;

namespace subsume {

/// If `name` is an import with unscaled scores outside [0, 1], asks how to scale them.
void offerScaling(Document& document, const Selection& selection, const QString& name, QWidget* parent);

} // namespace subsume
