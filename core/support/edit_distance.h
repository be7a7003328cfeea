#pragma once

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

namespace subsume {

/// The fewest items to change, add or remove that make one sequence the other.
template <typename Sequence>
std::size_t editDistance(const Sequence& left, const Sequence& right) {
    std::vector<std::size_t> row(right.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const auto& item : left) {
        std::size_t diagonal = row[0]++;
        for (std::size_t column = 0; column + 1 < row.size(); ++column)
            diagonal = std::exchange(row[column + 1], std::min({row[column] + 1, row[column + 1] + 1,
                                                                diagonal + (item == right[column] ? 0 : 1)}));
    }
    return row.back();
}

} // namespace subsume
