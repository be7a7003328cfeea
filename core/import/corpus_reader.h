#pragma once

#include "core/corpus/corpus.h"
#include "core/import/column_roles.h"

namespace subsume {

/// Where a corpus comes from: a table, two PENMAN files, or both.
struct CorpusSource {
    QString table = {};
    BySide<QString> graphFiles = {};
    TableOptions tableOptions = {};
    ColumnChoices columns = {};
    LabelOrder labelOrder = {}; ///< For integer labels; empty takes the usual order.

    /// The table X with X.amrpremise and X.amrhypothesis beside it, given any of the three.
    static CorpusSource around(const QString& path);
    [[nodiscard]] QStringList files() const { return {table, graphFiles.premise, graphFiles.hypothesis}; }
};

/// The table was read, but the user has to say which columns hold the pairs.
class ColumnsNotFound : public InputError {
public:
    using InputError::InputError;
};

/// Adds to `problems` what could not be used; checkGraphs() finds the bad graphs.
Corpus readCorpus(const CorpusSource& source, Problems& problems, const Work& work = {});

/// The pairs of a table that has been read, without the source's graph files.
Corpus corpusFromTable(Table table, const CorpusSource& source, Problems& problems);

} // namespace subsume
