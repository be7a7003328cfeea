#pragma once

#include "core/metrics/metric.h"

namespace subsume {

/// How many items two sides share, out of how many each has.
struct Overlap {
    int shared = 0;
    BySide<int> totals = {};

    [[nodiscard]] double score(Direction direction) const;
    [[nodiscard]] Scores scores() const;
};

/// Writes the ledger of a metric that counts shared items.
class OverlapLedger {
public:
    OverlapLedger(const Overlap& overlap, Direction direction);

    void addShared(const QString& item, std::vector<Part> parts);
    /// An item that only `side` has. It gets a row only if it lowers the score in this direction.
    void addUnshared(Side side, const QString& item, std::vector<Part> parts);
    [[nodiscard]] std::vector<LedgerRow> takeRows() { return std::move(m_rows); }

private:
    Direction m_direction;
    double m_unit;
    std::vector<LedgerRow> m_rows;
};

} // namespace subsume
