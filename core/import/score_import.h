#pragma once

#include "core/corpus/corpus.h"
#include "core/corpus/score_column.h"

namespace subsume {

/// Reads one score or label a line, or a table of predictions. A table with an id column is joined
/// by id, anything else by position. `order` is for classes that are numbered or not named.
ScoreColumn importPredictions(const QString& name, const QString& path, const Corpus& corpus,
                              Problems& problems, const LabelOrder& order = {});

/// The numbers in one of the corpus's own columns.
ScoreColumn scoresFromColumn(const Corpus& corpus, const ExtraColumn& column, Problems& problems);

} // namespace subsume
