#pragma once

#include "core/support/random.h"

#include <string>

namespace subsume::testing {

/// PENMAN with few distinct labels, so that many alignments tie: inverted roles, re-entrancies,
/// loops and attributes all occur. Variables are `prefix` and a number.
std::string randomPenman(StableRandom& random, int variables, char prefix = 'v');

} // namespace subsume::testing
