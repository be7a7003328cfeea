#pragma once

#include "core/corpus/corpus.h"
#include "core/import/table.h"

namespace subsume {

/// For each pair of a corpus, the row of another file that belongs to it, or -1.
using RowOfPair = std::vector<int>;

/// Joins by the ids in `idColumn`. Unknown, repeated and ambiguous ids are reported.
RowOfPair joinById(const Corpus& corpus, const Table& table, int idColumn, Problems& problems);

/// Joins a file with one row for each pair, or one for each graph in the corpus's graph files.
/// Any other length is an InputError.
RowOfPair joinByPosition(const Corpus& corpus, std::size_t rows, const QString& file);

/// Which pairs a subset lists. The subset is a table with an id column.
std::vector<int> pairsInSubset(const Corpus& corpus, const Table& subset, Problems& problems);

} // namespace subsume
