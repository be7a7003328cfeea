#pragma once

#include "core/import/table.h"

// The readers behind parseTable. Each fills `table`, whose file name is already set.
namespace subsume {

/// `text` must belong to the table's store: cells point into it.
void readDelimitedTable(std::string_view text, const TableOptions& options, Table& table, const Work& work);
Problem titleNote(std::string_view title, const Table& table, int line);
void readJsonTable(std::string_view text, Table& table, const Work& work);
void readXmlTable(std::string_view text, Table& table, const Work& work);
Table readWorkbook(const QString& path, const TableOptions& options, const Work& work);
/// Scores or labels, one to a line, as a table of one column. Nothing if the text is a table of its own.
std::optional<Table> readPlainList(std::string_view text, const QString& path);

} // namespace subsume
