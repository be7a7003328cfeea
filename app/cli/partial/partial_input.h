#pragma once

#include "app/cli/inputs.h"
#include "app/cli/printing.h"
#include "core/partial/analyser.h"
#include "core/partial/trained_model.h"

// What the actions of `subsume-cli partial` share.
namespace subsume::cli {

void addPartialOptions(Command& command);
/// The flags, laid over the settings of a project among the inputs.
partial::Settings partialSettings(const Command& command);
std::unique_ptr<partial::Analyser> chosenAnalyser(const Command& command);

/// A table or a project's data set, with its people's labels.
Dataset loadDataset(Command& command, CorpusSource source, const QStringList& classColumns = {});
/// Those of --labels, or else all that the data set has. Throws InputError if there are fewer than `fewest`.
std::vector<partial::LabelSet> chosenLabels(Command& command, const Dataset& dataset, std::size_t fewest);
std::vector<partial::Features>
featuresOf(Command& command, partial::Analyser& analyser, const Dataset& dataset,
           partial::Analyser::Depth depth = partial::Analyser::Depth::Everything);

} // namespace subsume::cli
