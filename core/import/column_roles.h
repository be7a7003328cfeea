#pragma once

#include "core/import/table.h"

namespace subsume {

/// Takes the user's choices, and finds the other roles by a preset or by the names that corpora use.
ImportSpec findColumns(const Table& table, const ColumnChoices& choices);

inline constexpr auto predictionNames =
    "^(y?pred|predicted|predictions?|preds|pred(icted|iction)?(label|class))$";

bool isKnownColumnName(std::string_view name);
bool isIdColumnName(std::string_view name);

/// A column name as compared: "Sentence_A" and "sentence a" are both "sentencea".
std::string plainColumnName(std::string_view name);
/// Whether the plain form of a column's name matches a regular expression.
bool nameMatches(const QString& name, const QString& pattern);

/// For a message.
QString listColumns(const Table& table, const std::vector<int>& columns);
QString listColumns(const Table& table);

/// The columns that pass a test.
template <typename Test>
std::vector<int> columnsWhere(const Table& table, Test test) {
    std::vector<int> columns;
    for (int column = 0; column < table.names.size(); ++column)
        if (test(column))
            columns.push_back(column);
    return columns;
}

} // namespace subsume
