#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace subsume {

struct Flow {
    int row;
    int column;
    int amount;
};

/// The cheapest way to send `columns` units out of each row so that `rows` units reach each column.
/// `costs` are stored row by row.
std::vector<Flow> cheapestTransport(std::span<const int> costs, int rows, int columns);

} // namespace subsume
