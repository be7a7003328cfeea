#pragma once

#include "core/import/table.h"

// What the cells of a column hold.
namespace subsume {

using Cells = std::vector<std::string_view>;

bool mostlyNumbers(const Cells& cells);
/// Whether most cells name a label, or number one as in "LABEL_2".
bool mostlyLabels(const Cells& cells);
/// Whether all cells that say anything are 0, 1 or 2, and some do.
bool holdsClassNumbers(const Cells& cells);
bool holdsSentences(const Cells& cells);
/// How long most of its lists of numbers are; 0 if it has no such lists.
std::size_t listLength(const Cells& cells);

/// From "2", "2.0" or "LABEL_2".
std::optional<std::size_t> classNumber(std::string_view cell);
/// The items of "[0.1, 0.9]", "tensor([0.1, 0.9])", "0.1 0.9" or "['neutral']". Any other cell is its one
/// item.
Cells itemsOf(std::string_view cell);
/// Whether it is a JSON object or Python dictionary, or a list of those.
bool isStructure(std::string_view cell);

/// A cell as a sentence: JSON's list of premises or tokens is joined, and an object is nothing.
std::string sentenceIn(const Table& table, int column, std::size_t row);

/// pandas and R write the rows' numbers first, under an empty name.
bool startsWithRowNumbers(const Table& table);

/// Nothing where two are as high.
std::optional<std::size_t> placeOfHighest(const std::vector<double>& numbers);

} // namespace subsume
