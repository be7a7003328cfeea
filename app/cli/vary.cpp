#include "app/cli/inputs.h"
#include "app/cli/model_options.h"
#include "app/cli/printing.h"
#include "core/support/messages.h"
#include "core/variation/variations.h"

namespace subsume::cli {
namespace {

variation::Choices variationChoices(const Command& command, const QStringList& keys) {
    variation::Choices choices;
    for (const QString& key : command.list("edits")) {
        if (!keys.contains(key))
            throw UsageError{fill(Tr::tr("--edits takes any of %1"), keys.join(", "))};
        choices.kinds.insert(static_cast<variation::EditKind>(keys.indexOf(key)));
    }
    choices.perPair = command.integer("per-pair", choices.perPair, 1, variation::Choices::mostPerPair);
    choices.seed = command.integer("seed", 1, 0, std::numeric_limits<int>::max());
    return choices;
}

void printVariations(const Corpus& varied, const std::optional<ScoreColumn>& answers, const QString& format) {
    QStringList keys{"id", "premise", "hypothesis", "label"};
    for (const ExtraColumn& column : varied.columns)
        keys << column.name;
    if (answers)
        keys << answers->name << answers->name + "_verdict";
    RowPrinter printer(keys, format);
    for (std::size_t index = 0; const Pair& pair : varied.pairs) {
        QJsonObject row{{"id", toQString(pair.id)},
                        {"premise", toQString(pair.premise.sentence)},
                        {"hypothesis", toQString(pair.hypothesis.sentence)},
                        {"label", labelToJson(pair.label)}};
        for (const ExtraColumn& column : varied.columns)
            row[column.name] = toQString(column.at(index));
        if (answers) {
            row[answers->name] = answers->values[index];
            row[answers->name + "_verdict"] = labelToJson(answers->verdicts[index]);
        }
        printer.print(row);
        ++index;
    }
    printer.finish();
}

} // namespace

void runVary(Command& command) {
    const QStringList keys(variation::editKeys.begin(), variation::editKeys.end());
    addInputOptions(command);
    addCoverOptions(command);
    addModelOptions(command);
    addThreadsOption(command);
    command.addOption("edits", "A,B",
                      fill(Tr::tr("The kinds of edit; by default all of %1."), keys.join(", ")));
    command.addOption("per-pair", "N", Tr::tr("How many edits of each pair to try; 8 by default."));
    command.addOption("seed", "N", Tr::tr("Chooses among a pair's edits."));
    command.parse(Tr::tr("Makes minimal edits of pairs, and writes those whose label Cover proves or has a "
                         "counter-model for."),
                  "INPUT", {"tsv", "csv", "json"});
    const variation::Choices choices = variationChoices(command, keys);
    const std::unique_ptr<LiveModel> model = chosenModel(command);
    Scorer scorer({.cover = coverSettings(command, projectSettings(command).metricSettings.cover)});
    const Corpus corpus = loadInput(command, singleInputSource(command)).corpus;
    const Work work = withProgress(chosenWork(command), Tr::tr("varying"));
    const variation::Variations made = variation::vary(corpus.pairs, corpus.name, choices, scorer, work);
    command.report({Severity::Note, made.summary(), corpus.name});
    printVariations(made.corpus, model ? std::optional(model->score(made.corpus.pairs, work)) : std::nullopt,
                    command.format());
}

} // namespace subsume::cli
