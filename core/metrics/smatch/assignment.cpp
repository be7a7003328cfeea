#include "core/metrics/smatch/assignment.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace subsume::smatch {

AssignmentSolver::AssignmentSolver(int rows, int columns)
    : m_transposed(rows > columns),
      m_short(std::min(rows, columns)),
      m_long(std::max(rows, columns)),
      m_shortPrice(m_short),
      m_longPrice(m_long),
      m_partnerOfShort(m_short),
      m_partnerOfLong(m_long),
      m_distance(m_long),
      m_reachedFrom(m_long),
      m_open(m_long) {}

int AssignmentSolver::solve(std::span<const int> weights) {
    std::ranges::fill(m_shortPrice, 0);
    std::ranges::fill(m_longPrice, 0);
    std::ranges::fill(m_partnerOfShort, -1);
    std::ranges::fill(m_partnerOfLong, -1);
    for (int start = 0; start < m_short; ++start)
        augment(start, weights);
    m_mapping = m_transposed ? m_partnerOfLong : m_partnerOfShort;
    return std::reduce(m_shortPrice.begin(), m_shortPrice.end()) +
           std::reduce(m_longPrice.begin(), m_longPrice.end());
}

void AssignmentSolver::augment(int start, std::span<const int> weights) {
    const std::size_t shortStride = m_transposed ? 1 : m_long;
    const std::size_t longStride = m_transposed ? m_short : 1;
    std::ranges::fill(m_distance, std::numeric_limits<int>::max());
    std::iota(m_open.begin(), m_open.end(), 0);

    // Dijkstra over the slack of each cell. Settled members gather at the back of m_open.
    int openCount = m_long;
    int reached = 0;
    int end = -1;
    for (int from = start; from >= 0; from = m_partnerOfLong[end]) {
        const int base = reached + m_shortPrice[from];
        int nearest = 0;
        reached = std::numeric_limits<int>::max();
        for (int slot = 0; slot < openCount; ++slot) {
            const int to = m_open[slot];
            const int distance = base + m_longPrice[to] - weights[from * shortStride + to * longStride];
            if (distance < m_distance[to]) {
                m_distance[to] = distance;
                m_reachedFrom[to] = from;
            }
            // Among the many ties, a free member ends the path at once.
            if (m_distance[to] < reached || (m_distance[to] == reached && m_partnerOfLong[to] < 0 &&
                                             m_partnerOfLong[m_open[nearest]] >= 0)) {
                reached = m_distance[to];
                nearest = slot;
            }
        }
        m_steps += openCount;
        end = m_open[nearest];
        std::swap(m_open[nearest], m_open[--openCount]);
    }

    m_shortPrice[start] -= reached;
    for (const int settled : std::span(m_open).subspan(openCount + 1)) {
        m_longPrice[settled] += reached - m_distance[settled];
        m_shortPrice[m_partnerOfLong[settled]] -= reached - m_distance[settled];
    }
    while (end >= 0) {
        const int from = m_reachedFrom[end];
        m_partnerOfLong[end] = from;
        std::swap(m_partnerOfShort[from], end);
    }
}

} // namespace subsume::smatch
