#include "core/import/row_join.h"

#include "core/import/column_roles.h"
#include "core/support/messages.h"

#include <numeric>

namespace subsume {

RowOfPair joinById(const Corpus& corpus, const Table& table, int idColumn, Problems& problems) {
    const PairIndex index(corpus);
    RowOfPair rows(corpus.pairs.size(), -1);
    CappedProblems unmatched(problems);
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        if (table.broken[row])
            continue;
        const std::string_view id = table.columns[idColumn][row];
        const int pair = index.find(id);
        if (pair >= 0 && rows[pair] < 0) {
            rows[pair] = static_cast<int>(row);
            continue;
        }
        QString cause = Tr::tr("the id %1 stands on an earlier row too, so this row is not used");
        if (pair == PairIndex::unknown)
            cause = Tr::tr("no pair has the id %1");
        else if (pair == PairIndex::ambiguous)
            cause = Tr::tr("several pairs have the id %1, so this row is not used");
        unmatched.add({Severity::Error, fill(cause, inQuotes(id)), table.file, table.lines[row]});
    }
    return rows;
}

RowOfPair joinByPosition(const Corpus& corpus, std::size_t rows, const QString& file) {
    RowOfPair rowOfPair(corpus.pairs.size());
    const bool followsGraphs = rows == corpus.join.graphCount && rows != corpus.pairs.size() && rows > 0;
    if (followsGraphs) {
        rowOfPair = corpus.join.positions;
        rowOfPair.resize(corpus.pairs.size(), -1);
    } else if (rows == corpus.pairs.size()) {
        std::iota(rowOfPair.begin(), rowOfPair.end(), 0);
    } else if (corpus.join.graphCount > 0) {
        throw InputError(fill(Tr::tr("has %1 scores, but %2 has %3 pairs and its graph files have %4 graphs"),
                              rows, corpus.name, corpus.pairs.size(), corpus.join.graphCount),
                         file);
    } else {
        throw InputError(
            fill(Tr::tr("has %1 scores, but %2 has %3 pairs"), rows, corpus.name, corpus.pairs.size()), file);
    }
    return rowOfPair;
}

std::vector<int> pairsInSubset(const Corpus& corpus, const Table& subset, Problems& problems) {
    const std::optional<int> ids = ColumnRoles(subset)[ColumnRole::Id];
    if (!ids)
        throw InputError(Tr::tr("a subset needs a column named id or pairID"), subset.file);
    const std::vector<int> rows = joinById(corpus, subset, *ids, problems);
    std::vector<int> pairs;
    for (int pair = 0; pair < std::ssize(rows); ++pair)
        if (rows[pair] >= 0)
            pairs.push_back(pair);
    return pairs;
}

} // namespace subsume
