#pragma once

#include "core/corpus/corpus.h"
#include "core/import/table.h"

namespace subsume {

/// For each pair of a corpus, the row of another file that belongs to it, or -1.
using RowOfPair = std::vector<int>;

/// Sets the spec's join and the column that it goes by, or adds a question.
void decideJoin(const Corpus& corpus, const Table& table, const ImportChoices& choices, ImportSpec& spec);

/// Rows that fit no pair, or one that is taken, are reported. By position, a file must have a row for each
/// pair or for each graph in the corpus's graph files; any other length is an InputError.
RowOfPair joinRows(const Corpus& corpus, const Table& table, const ImportSpec& spec, Problems& problems);

/// Which pairs a subset lists. The subset is a table with an id column.
std::vector<int> pairsInSubset(const Corpus& corpus, const Table& subset, Problems& problems);

} // namespace subsume
