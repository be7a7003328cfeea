#include "app/cli/partial/partial_input.h"
#include "core/partial/feature_export.h"
#include "core/support/messages.h"

#include <QBuffer>

namespace subsume::cli {

void runPartialClassify(Command& command) {
    using namespace partial;
    addPartialOptions(command);
    command.addOption("model", "FILE", Tr::tr("A model from partial train, instead of the rule."));
    command.parse(
        Tr::tr("Gives every pair one of the four classes, and marks the shared portion with braces."),
        "INPUT", {"tsv", "json"});
    const Thresholds thresholds = partialSettings(command).thresholds;
    const std::optional<TrainedModel> model =
        command.has("model") ? std::optional(TrainedModel::load(command.value("model"))) : std::nullopt;
    const Dataset dataset = loadDataset(command, singleInputSource(command));
    const std::unique_ptr<Analyser> analyser = chosenAnalyser(command);
    const std::vector<Features> features = featuresOf(
        command, *analyser, dataset, model ? Analyser::Depth::Everything : Analyser::Depth::Coverage);
    if (model) {
        const Problems mismatches = model->mismatches(features, analyser->provenance());
        command.report(mismatches);
        if (hasErrors(mismatches))
            return;
    }
    std::vector<BySide<Portions>> portions(features.size());
    parallelFor(portions.size(), chosenWork(command), [&](std::size_t pair) {
        portions[pair] = analyser->portions(dataset.corpus->pairs[pair]).first;
    });

    const QStringList keys{"id",      "class",           "fuller_side",
                           "basis",   "premise_covered", "hypothesis_covered",
                           "premise", "hypothesis"};
    RowPrinter rows(keys, command.format());
    for (int index = 0; index < dataset.size(); ++index) {
        const Pair& pair = dataset.pair(index);
        QJsonObject row{{"id", toQString(pair.id)}};
        for (const Side side : bothSides)
            row[toQString(sideKey(side))] = toQString(withBraces(pair[side].sentence, portions[index][side]));
        if (const std::optional<Coverage> coverage = Coverage::in(features[index])) {
            const PartialClass found =
                model ? *model->classify(features[index]) : coverage->classify(thresholds);
            row["class"] = partialClassKey(found);
            row["basis"] = coverage->isFromGraphs ? "graphs" : "words";
            row["premise_covered"] = coverage->of.premise;
            row["hypothesis_covered"] = coverage->of.hypothesis;
            if (found == PartialClass::OneWay)
                row["fuller_side"] = toQString(sideKey(coverage->fullerSide()));
        }
        rows.print(row);
    }
    rows.finish();
}

void runPartialFeatures(Command& command) {
    addPartialOptions(command);
    command.parse(Tr::tr("Writes every pair's features and labels. An absent feature is an empty cell."),
                  "INPUT", {"csv"});
    const Dataset dataset = loadDataset(command, singleInputSource(command));
    QBuffer out;
    out.open(QIODevice::WriteOnly);
    partial::exportFeatures(out, dataset, featuresOf(command, *chosenAnalyser(command), dataset));
    print(QString::fromUtf8(out.data()));
}

} // namespace subsume::cli
