#pragma once

#include "core/corpus/score_column.h"
#include "core/import/table.h"

namespace subsume {

/// One prediction for each row of a table: from three probabilities or logits, else from a score
/// and a label, else from either alone. A column called `name` is taken as the score. `gold` has each
/// row's gold label, to tell a copy of those from predicted ones.
ScoreColumn readPredictionColumns(const Table& table, const QString& name, const LabelOrder& order,
                                  const std::vector<std::optional<Label>>& gold, Problems& problems);

bool mostlyNumbers(const std::vector<std::string_view>& cells);

} // namespace subsume
