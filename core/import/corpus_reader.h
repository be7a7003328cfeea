#pragma once

#include "core/corpus/corpus.h"
#include "core/import/table.h"

namespace subsume {

/// Where a corpus comes from: a table, two PENMAN files, or both.
struct CorpusSource {
    QString table = {};
    BySide<QString> graphFiles = {};
    ImportChoices choices = {};
    bool needsLabels = false; ///< A doubt about which column has them is then a question, and not a note.

    /// The table X with X.amrpremise and X.amrhypothesis beside it, given any of the three.
    static CorpusSource around(const QString& path);
    [[nodiscard]] QStringList files() const { return {table, graphFiles.premise, graphFiles.hypothesis}; }
};

/// Adds to `problems` what could not be used; checkGraphs() finds the bad graphs. Throws OpenQuestion in
/// place of a guess.
Corpus readCorpus(const CorpusSource& source, Problems& problems, const Work& work = {});

/// The pairs of a table that has been read, without the source's graph files.
Corpus corpusFromTable(Table table, const CorpusSource& source, Problems& problems);

inline constexpr auto examplesResource = ":/examples.tsv";
inline constexpr auto partialExamplesResource = ":/partial-examples.tsv";
/// The model-written pairs in one of those two.
Corpus builtInCorpus(const QString& resource);

} // namespace subsume
