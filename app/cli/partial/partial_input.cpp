#include "app/cli/partial/partial_input.h"

#include "core/lexicon/wordnet.h"
#include "core/project/project_file.h"
#include "core/support/messages.h"

namespace subsume::cli {

void addPartialOptions(Command& command) {
    addInputOptions(command);
    addCoverOptions(command);
    command.addOption("wordnet", "FILE",
                      Tr::tr("An Open Multilingual Wordnet or IndoWordNet file; may be repeated."));
    command.addOption(
        "vectors", "none|MODEL|FILE",
        Tr::tr("Vectors for the features; by default the multilingual encoder's, if it is installed."));
    command.addOption("whole", "X", Tr::tr("The coverage at which the rule takes a side to be held whole."));
    command.addOption("portion", "X", Tr::tr("The coverage at which the rule takes a portion to be shared."));
    addThreadsOption(command);
}

partial::Settings partialSettings(const Command& command) {
    partial::Settings settings = projectSettings(command).partialSettings;
    settings.thresholds = {command.number("whole", settings.thresholds.whole, 0, 1),
                           command.number("portion", settings.thresholds.portion, 0, 1)};
    if (command.has("wordnet"))
        settings.sources.wordNets = command.values("wordnet");
    if (command.has("vectors"))
        settings.sources.vectors = command.value("vectors");
    return settings;
}

std::unique_ptr<partial::Analyser> chosenAnalyser(const Command& command) {
    MetricSettings metrics = projectSettings(command).metricSettings;
    metrics.cover = coverSettings(command, metrics.cover);
    return std::make_unique<partial::Analyser>(partialSettings(command).sources,
                                               std::make_shared<Scorer>(metrics));
}

Dataset loadDataset(Command& command, CorpusSource source, const QStringList& classColumns) {
    // Otherwise the classes 1 to 3 under this name would pass for entailment labels.
    if (classColumns.contains("label", Qt::CaseInsensitive) && !ProjectFile::looksLikeProject(source.table))
        source.choices.columns.try_emplace(ColumnRole::Label);
    Input input = loadInput(command, source);
    Dataset dataset = Dataset::of(std::move(input.corpus));
    dataset.annotations = input.annotations;
    return dataset;
}

std::vector<partial::LabelSet> chosenLabels(Command& command, const Dataset& dataset, std::size_t fewest) {
    Problems problems;
    std::vector<partial::LabelSet> sets;
    for (const QString& name : command.list("labels"))
        sets.push_back(partial::labelSetNamed(dataset, name, problems));
    if (sets.empty())
        sets = partial::labelSets(dataset, &problems);
    command.report(problems);
    if (sets.size() < fewest)
        throw InputError(fill(Tr::tr("columns of classes, PTE-I to PTE-IV or 1 to 4: %1 needed, %2 found. "
                                     "--labels names them"),
                              fewest, sets.size()),
                         dataset.name());
    return sets;
}

std::vector<partial::Features> featuresOf(Command& command, partial::Analyser& analyser,
                                          const Dataset& dataset, partial::Analyser::Depth depth) {
    if (!WordNet::isInstalled())
        command.report({Severity::Warning,
                        Tr::tr("WordNet is not installed, so English synonyms are not recognised"),
                        WordNet::defaultFolder()});
    std::vector<partial::Features> features =
        analyser.features(dataset.corpus->pairs, depth, withProgress(chosenWork(command), Tr::tr("scoring")));
    if (const auto unusable =
            std::ranges::count_if(features, [](const auto& row) { return !partial::Coverage::in(row); }))
        command.report({Severity::Warning,
                        fill(Tr::tr("pairs with neither two graphs nor two texts of 1 to %1 words: %2"),
                             partial::Analyser::mostTerms, unusable),
                        dataset.name()});
    return features;
}

} // namespace subsume::cli
