#pragma once

#include "core/import/table.h"

namespace subsume {

using Labels = std::vector<std::optional<Label>>;

/// How many classes a column numbers without naming them: 0, 2 or 3.
std::size_t numberedClasses(const Table& table, int column);

/// Reads words, class numbers in that order, or lists of either. Of a list of labels the most frequent
/// counts, and of a list of numbers the place of the highest.
Labels readLabelColumn(const Table& table, int column, const LabelOrder& order, Problems& problems);

/// The one order of `classes` classes that turns each row's number into its label, if there is just one.
std::optional<LabelOrder> orderThatFits(const std::vector<std::optional<std::size_t>>& numbers,
                                        const Labels& labels, std::size_t classes);
std::vector<std::optional<std::size_t>> classNumbersIn(const Table& table, int column);

/// How many rows have a label in both, and in how many of those the two agree.
std::pair<int, int> agreementOf(const Labels& left, const Labels& right);

/// Those of three classes, then those of two.
std::vector<LabelOrder> possibleOrders();

/// Entailment, neutral, contradiction for three classes; for two, 1 means yes.
LabelOrder usualOrder(std::size_t classes);

} // namespace subsume
