#pragma once

#include "core/annotation/anchors.h"

namespace subsume::logic {

class English;

/// Mends a tree in which the parser kept its first guess, and left a finite verb with no subject.
void repairGardenPaths(Words& words, const English& english);

} // namespace subsume::logic
