#pragma once

#include "app/desktop/state/workbench.h"

namespace subsume {

/// Narrows the evaluation to the pairs whose ids a table lists, and then calls `done`. The subset becomes a
/// tag, so that it is saved and can be combined with other conditions.
void evaluateSubset(Workbench& bench, const QString& path, const std::function<void()>& done);

} // namespace subsume
