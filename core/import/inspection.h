#pragma once

#include "core/corpus/corpus.h"
#include "core/import/table.h"
#include "core/support/grid.h"

namespace subsume {

/// A decision about a file, as the import dialog and `inspect` show it.
struct Inspection {
    ImportSpec spec;
    QStringList statements = {};
    Grid firstRows = {};

    static Inspection ofCorpus(const Table& table, const ImportChoices& choices, bool hasGraphFiles);
    static Inspection ofPredictions(const Table& table, const Corpus& corpus, const QString& name,
                                    const ImportChoices& choices);
};

QString describeRole(ColumnRole role);
QString describeJoin(Join join);
QString describeNumbers(Numbers numbers);

} // namespace subsume
