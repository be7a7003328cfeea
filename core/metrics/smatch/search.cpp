#include "core/metrics/smatch/search.h"

#include "core/metrics/smatch/assignment.h"
#include "core/support/work.h"

#include <algorithm>
#include <limits>

namespace subsume::smatch {
namespace {

/// One triple in fixed point. Integers keep the proof free of rounding.
constexpr int unit = 1 << 12;
/// Ends the search of a huge graph after a few seconds, where each node is itself costly.
constexpr std::int64_t stepBudget = 1'000'000'000;
constexpr int roundsAtRoot = 150;
constexpr int roundsAtBranch = 25;

class Search {
public:
    Search(const AlignmentProblem& problem, int nodeBudget, const std::stop_token& stop)
        : m_problem(problem),
          m_nodesLeft(nodeBudget),
          m_stop(stop),
          m_assignment(problem.rowCount(), problem.columnCount()),
          m_weights(problem.gains.size()),
          m_sourceShares(problem.matchCount, unit / 2),
          m_slopes(problem.matchCount),
          m_best{Mapping(problem.rowCount(), -1), 0,
                 std::min(problem.triples.premise, problem.triples.hypothesis)} {}

    Alignment run() {
        Allowed allowed(m_problem.gains.size());
        std::ranges::transform(m_problem.gains, allowed.begin(), [](int gain) { return gain > 0; });
        for (const Bundle& bundle : m_problem.bundles)
            allowed[bundle.cell] = 1;
        const int bound = explore(std::move(allowed), m_best.upperBound, roundsAtRoot);
        m_best.upperBound = std::max(bound, m_best.matched);
        return std::move(m_best);
    }

private:
    using Bundle = AlignmentProblem::Bundle;
    using Allowed = std::vector<std::uint8_t>; ///< By cell.

    [[nodiscard]] bool outOfSteps() const { return m_steps + m_assignment.steps() > stepBudget; }

    /// Returns a bound on the mappings within `allowed` that beat the best so far.
    int explore(Allowed allowed, int bound, int rounds) {
        if (bound <= m_best.matched || m_nodesLeft-- <= 0 || outOfSteps())
            return bound;
        bound = tighten(allowed, bound, rounds);
        if (bound <= m_best.matched)
            return bound;

        const int cell = branchingCell(allowed);
        if (cell < 0) {
            takeAll(allowed);
            return m_best.matched;
        }
        Allowed with = allowed;
        const int row = cell / m_problem.columnCount();
        const int column = cell % m_problem.columnCount();
        for (int other = 0; other < m_problem.columnCount(); ++other)
            with[m_problem.cellAt(row, other)] = 0;
        for (int other = 0; other < m_problem.rowCount(); ++other)
            with[m_problem.cellAt(other, column)] = 0;
        with[cell] = 1;
        allowed[cell] = 0;
        const int boundWith = explore(std::move(with), bound, roundsAtBranch);
        return std::max(boundWith, explore(std::move(allowed), bound, roundsAtBranch));
    }

    /// Subgradient steps on the shares. Cells that can no longer lead to a better mapping are
    /// struck from `allowed` on the way.
    int tighten(Allowed& allowed, int bound, int rounds) {
        int lowest = std::numeric_limits<int>::max();
        double pace = 1;
        for (int round = 0, stalled = 0; round < rounds && !outOfSteps(); ++round) {
            if (m_stop.stop_requested())
                throw Cancelled();
            weighCells(allowed);
            const int weight = m_assignment.solve(m_weights);
            offer(m_assignment.mapping());
            bound = std::min(bound, weight / unit);
            if (bound <= m_best.matched)
                break;
            if (weight < lowest) {
                lowest = weight;
                stalled = 0;
            } else if (++stalled == 8) {
                pace /= 2;
                stalled = 0;
            }
            moveShares(allowed, pace * (weight - m_best.matched * unit));
            strikeHopelessCells(allowed, weight - (m_best.matched + 1) * unit);
        }
        return bound;
    }

    [[nodiscard]] int shareAt(const Bundle& bundle, int end, const Allowed& allowed) const {
        const auto [match, otherCell] = m_problem.ends[end];
        if (allowed[otherCell] == 0)
            return 0;
        return bundle.atSource ? m_sourceShares[match] : unit - m_sourceShares[match];
    }

    /// Lets each of the bundle's hypothesis edges (or premise edges) take its best end.
    template <typename Take>
    int collectAlong(const Bundle& bundle, bool byRow, const Allowed& allowed, Take take) const {
        const int lines = byRow ? bundle.rows : bundle.columns;
        const int length = byRow ? bundle.columns : bundle.rows;
        int sum = 0;
        for (int line = 0; line < lines; ++line) {
            int best = 0;
            int bestEnd = -1;
            for (int step = 0; step < length; ++step) {
                const int end =
                    bundle.firstEnd + (byRow ? line * bundle.columns + step : step * bundle.columns + line);
                if (const int share = shareAt(bundle, end, allowed); share > best) {
                    best = share;
                    bestEnd = end;
                }
            }
            if (bestEnd >= 0)
                take(bestEnd);
            sum += best;
        }
        return sum;
    }

    /// The most that a bundle can collect: the lesser of its sums by row and by column.
    template <typename Take>
    int collect(const Bundle& bundle, const Allowed& allowed, Take take) const {
        const auto ignore = [](int) {};
        const bool byRow =
            bundle.rows == 1 || (bundle.columns > 1 && collectAlong(bundle, true, allowed, ignore) <=
                                                           collectAlong(bundle, false, allowed, ignore));
        return collectAlong(bundle, byRow, allowed, take);
    }

    void weighCells(const Allowed& allowed) {
        for (std::size_t cell = 0; cell < m_weights.size(); ++cell)
            m_weights[cell] = allowed[cell] * m_problem.gains[cell] * unit;
        for (const Bundle& bundle : m_problem.bundles)
            if (allowed[bundle.cell] != 0)
                m_weights[bundle.cell] += collect(bundle, allowed, [](int) {});
        m_steps += std::ssize(m_weights) + 4 * std::ssize(m_problem.ends);
    }

    void moveShares(const Allowed& allowed, double gap) {
        m_chosen.assign(allowed.size(), 0);
        for (int row = 0; const int column : m_assignment.mapping()) {
            if (column >= 0)
                m_chosen[m_problem.cellAt(row, column)] = allowed[m_problem.cellAt(row, column)];
            ++row;
        }
        m_collected.clear();
        for (const Bundle& bundle : m_problem.bundles)
            if (m_chosen[bundle.cell] != 0)
                collect(bundle, allowed, [&](int end) {
                    const int match = m_problem.ends[end].match;
                    m_slopes[match] += bundle.atSource ? 1 : -1;
                    m_collected.push_back(match);
                });
        const auto lopsided =
            std::ranges::count_if(m_collected, [&](int match) { return m_slopes[match] != 0; });
        const int step =
            std::max(1, static_cast<int>(gap / static_cast<double>(std::max<std::ptrdiff_t>(1, lopsided))));
        for (const int match : m_collected)
            m_sourceShares[match] =
                std::clamp(m_sourceShares[match] - step * std::exchange(m_slopes[match], 0), 0, unit);
    }

    void strikeHopelessCells(Allowed& allowed, int room) const {
        for (int row = 0, cell = 0; row < m_problem.rowCount(); ++row)
            for (int column = 0; column < m_problem.columnCount(); ++column, ++cell)
                if (m_assignment.price(row, column) - m_weights[cell] > room)
                    allowed[cell] = 0;
    }

    /// The heaviest allowed cell that competes with another, or -1.
    [[nodiscard]] int branchingCell(const Allowed& allowed) const {
        const int columns = m_problem.columnCount();
        std::vector<int> inRow(m_problem.rowCount());
        std::vector<int> inColumn(columns);
        for (int cell = 0; cell < std::ssize(allowed); ++cell) {
            inRow[cell / columns] += allowed[cell];
            inColumn[cell % columns] += allowed[cell];
        }
        int heaviest = -1;
        for (int cell = 0; cell < std::ssize(allowed); ++cell)
            if (allowed[cell] != 0 && inRow[cell / columns] + inColumn[cell % columns] > 2 &&
                (heaviest < 0 || m_weights[cell] > m_weights[heaviest]))
                heaviest = cell;
        return heaviest;
    }

    void takeAll(const Allowed& allowed) {
        Mapping mapping(m_problem.rowCount(), -1);
        for (int cell = 0; cell < std::ssize(allowed); ++cell)
            if (allowed[cell] != 0)
                mapping[cell / m_problem.columnCount()] = cell % m_problem.columnCount();
        offer(mapping);
    }

    void offer(const Mapping& mapping) {
        if (const int matched = m_problem.count(mapping); matched > m_best.matched) {
            m_best.matched = matched;
            m_best.mapping = mapping;
        }
    }

    const AlignmentProblem& m_problem;
    int m_nodesLeft;
    std::int64_t m_steps = 0;
    const std::stop_token& m_stop;
    AssignmentSolver m_assignment;
    std::vector<int> m_weights;      ///< By cell.
    std::vector<int> m_sourceShares; ///< By match; its target's cell has the rest of the unit.
    std::vector<int> m_slopes;       ///< By match; all zero between steps.
    std::vector<int> m_collected;
    Allowed m_chosen;
    Alignment m_best;
};

} // namespace

Alignment alignBySearch(const AlignmentProblem& problem, int nodeBudget, const std::stop_token& stop) {
    return Search(problem, nodeBudget, stop).run();
}

} // namespace subsume::smatch
