#pragma once

#include <string_view>
#include <vector>

namespace subsume {

/// Runs of word characters and single punctuation marks, as views into `sentence`. Combining marks
/// and joiners belong to their word.
std::vector<std::string_view> splitTokens(std::string_view sentence);

} // namespace subsume
