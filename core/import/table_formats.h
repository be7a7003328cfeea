#pragma once

#include "core/import/table.h"

// The readers behind parseTable. Each fills `table`, whose file name is already set.
namespace subsume {

/// `text` must belong to the table's store: cells point into it.
void readDelimitedTable(std::string_view text, const TableOptions& options, Table& table, const Work& work);
Problem titleNote(std::string_view title, const Table& table, int line);
void readJsonTable(std::string_view text, Table& table, const Work& work);
void readRteTable(std::string_view text, Table& table, const Work& work);

} // namespace subsume
