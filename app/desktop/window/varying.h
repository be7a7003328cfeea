#pragma once

#include "app/desktop/state/workbench.h"

namespace subsume {

/// Makes a data set of variations, of the listed pairs or of the `chosen` ones.
void askToVary(Workbench& bench, const PairList& chosen, QWidget* parent);

} // namespace subsume
