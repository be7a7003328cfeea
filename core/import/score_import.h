#pragma once

#include "core/corpus/corpus.h"
#include "core/corpus/score_column.h"
#include "core/import/table.h"

namespace subsume {

/// Reads one score or label a line, or a table of predictions. Throws OpenQuestion in place of a guess.
ScoreColumn importPredictions(const QString& name, const QString& path, const Corpus& corpus,
                              Problems& problems, const ImportChoices& choices = {});

/// One prediction for each row of the table. The spec must have no questions.
ScoreColumn readPredictionRows(const Table& table, const ImportSpec& spec, Problems& problems);

/// The numbers in one of the corpus's own columns.
ScoreColumn scoresFromColumn(const Corpus& corpus, const ExtraColumn& column, Problems& problems);

} // namespace subsume
