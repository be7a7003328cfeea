#pragma once

#include "app/desktop/state/workbench.h"

namespace subsume {

/// Asks for a tag, and gives it to the pairs or takes it from them.
void askForTag(Workbench& bench, const PairList& pairs, bool on, QWidget* parent);

} // namespace subsume
