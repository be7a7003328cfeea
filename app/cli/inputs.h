#pragma once

#include "app/cli/import_options.h"
#include "core/corpus/score_column.h"
#include "core/import/corpus_reader.h"
#include "core/metrics/registry.h"
#include "core/project/project.h"

// The options that score, evaluate and explain share.
namespace subsume::cli {

void addInputOptions(Command& command);
void addMetricOptions(Command& command);
void addCoverOptions(Command& command);
void addPairOption(Command& command);

/// One source for each operand, or one for --premises and --hypotheses.
std::vector<CorpusSource> inputSources(const Command& command);
CorpusSource singleInputSource(const Command& command);
CorpusSource tableSource(const Command& command, const QString& path);

/// A corpus, or a project's data set with its edits applied and the predictions imported for it.
struct Input {
    Corpus corpus;
    std::vector<ScoreColumn> predictions = {};
    QMap<int, Annotation> annotations = {};
};

/// Reads a source, reports its problems and parses it if asked. A project gives all its data sets, or those
/// of --dataset. With `onlyPair`, the pairs with other ids are left out and no graph is checked.
std::vector<Input> loadInputs(Command& command, const CorpusSource& source, const QString& onlyPair = {});
/// The same where only one will do.
Input loadInput(Command& command, const CorpusSource& source, const QString& onlyPair = {});

/// The corpus with only the pair of --pair.
Corpus loadChosenPair(Command& command);

/// The settings of the first project among the inputs, or else the usual ones.
Project projectSettings(const Command& command);

/// The flags, laid over the settings of the first project among the inputs.
CoverSettings coverSettings(const Command& command, CoverSettings settings = {});
MetricSettings metricSettings(const Command& command);
/// Those of --metric, which may also name the user's own model, or else all that need no model.
std::vector<MetricId> chosenMetrics(const Command& command, const QString& ownModel = {});
MetricId metricNamed(const QString& name);

/// Says on standard error how many of a column's scores are missing or in doubt, and why.
void reportDoubts(Command& command, const Corpus& corpus, std::span<const ScoreColumn> columns);

} // namespace subsume::cli
