#pragma once

#include "core/corpus/label.h"
#include "core/import/table.h"

namespace subsume {

struct LabelColumn {
    std::vector<std::optional<Label>> labels; ///< One for each row.
    LabelOrder integerOrder;                  ///< The order used, or empty if no label was an integer.
};

/// Reads a column of words or integers. With no `order`, integers take the usual one for such a
/// file, and a note in `problems` says which.
LabelColumn readLabelColumn(const Table& table, int column, const LabelOrder& order, Problems& problems);

} // namespace subsume
