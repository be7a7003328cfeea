#pragma once

#include "core/import/table.h"

namespace subsume {

/// A number for each class in every row: as a list in one column, or in a column each.
struct Distribution {
    std::vector<int> columns;
    LabelOrder classes = {}; ///< Empty unless the columns' names tell.
    QString stem = {};       ///< What those names have in common, in plain form.

    /// Empty if the row has none. A cell that is no number is left out.
    [[nodiscard]] std::vector<double> at(const Table& table, std::size_t row) const;
    [[nodiscard]] std::size_t classCount(const Table& table) const;
    /// Whether every row adds up to 1, or every row to 100.
    [[nodiscard]] bool holdsProbabilities(const Table& table) const;
    /// The place of each row's highest number, unless two are as high.
    [[nodiscard]] std::vector<std::optional<std::size_t>> winners(const Table& table) const;
};

/// Those that lists or the columns' names give away.
std::vector<Distribution> findDistributions(const Table& table);

} // namespace subsume
