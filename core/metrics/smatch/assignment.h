#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace subsume::smatch {

/// The heaviest one-to-one assignment of rows to columns, by shortest augmenting paths. The search
/// solves thousands of these a second and prunes with the dual prices, so it keeps its own buffers
/// instead of building a flow network each time.
class AssignmentSolver {
public:
    AssignmentSolver(int rows, int columns);

    /// `weights` are not negative and stored row by row. Returns the assignment's weight.
    int solve(std::span<const int> weights);

    /// For each row, its column or -1.
    [[nodiscard]] const std::vector<int>& mapping() const { return m_mapping; }
    /// An assignment that uses a cell weighs at most the optimum, less this price, plus its weight.
    [[nodiscard]] int price(int row, int column) const {
        return m_transposed ? m_shortPrice[column] + m_longPrice[row]
                            : m_shortPrice[row] + m_longPrice[column];
    }
    /// Cells looked at so far: a measure of work that does not depend on the machine.
    [[nodiscard]] std::int64_t steps() const { return m_steps; }

private:
    void augment(int start, std::span<const int> weights);

    // Every member of the shorter dimension is assigned, to a member of the longer one.
    bool m_transposed;
    int m_short;
    int m_long;
    std::vector<int> m_shortPrice;
    std::vector<int> m_longPrice;
    std::vector<int> m_partnerOfShort;
    std::vector<int> m_partnerOfLong;
    std::vector<int> m_distance;
    std::vector<int> m_reachedFrom;
    std::vector<int> m_open;
    std::vector<int> m_mapping;
    std::int64_t m_steps = 0;
};

} // namespace subsume::smatch
