#pragma once

#include "app/cli/command.h"
#include "core/corpus/corpus_reader.h"
#include "core/metrics/registry.h"

// The options that score, evaluate and explain share.
namespace subsume::cli {

void addInputOptions(Command& command);
void addMetricOptions(Command& command);

/// One source for each operand, or one for --premises and --hypotheses.
std::vector<CorpusSource> inputSources(const Command& command);
CorpusSource singleInputSource(const Command& command);

/// Reads a corpus and reports its problems, its bad graphs among them if `checksGraphs`.
Corpus loadCorpus(Command& command, const CorpusSource& source, bool checksGraphs = true);

MetricSettings metricSettings(const Command& command);
/// Those of --metric, or else all that need no model.
std::vector<MetricId> chosenMetrics(const Command& command);
MetricId metricNamed(const QString& name);
Work chosenWork(const Command& command);

/// Says on standard error how many of a column's scores are missing or in doubt, and why.
void reportDoubts(Command& command, const Corpus& corpus, std::span<const ScoreColumn> columns);

} // namespace subsume::cli
