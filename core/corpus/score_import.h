#pragma once

#include "core/corpus/corpus.h"
#include "core/corpus/score_column.h"

namespace subsume {

/// Reads one score a line, or a table whose score column is called `name` or "score" or is its only
/// numeric one. A table with an id column is joined by id, anything else by position.
ScoreColumn importScores(const QString& name, const QString& path, const Corpus& corpus, Problems& problems);

/// The numbers in one of the corpus's own columns.
ScoreColumn scoresFromColumn(const Corpus& corpus, const ExtraColumn& column, Problems& problems);

} // namespace subsume
