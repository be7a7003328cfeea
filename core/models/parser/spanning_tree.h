#pragma once

#include <functional>
#include <vector>

namespace subsume::parser {

/// Each item's parent in the tree with the highest sum of scores; -1 for the one root. `score(i, i)` is
/// that of i as the root.
std::vector<int> bestTree(int count, const std::function<double(int child, int parent)>& score);

} // namespace subsume::parser
