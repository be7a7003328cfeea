#include "app/cli/inputs.h"
#include "app/cli/model_options.h"
#include "core/metrics/scorer.h"
#include "core/support/grid.h"
#include "core/support/messages.h"

namespace subsume::cli {
namespace {

void printScoresAsJson(const Corpus& corpus, const ScoredPairs& scored) {
    // One pair a line, so that a large corpus is never held as one document.
    print("[");
    for (std::size_t index = 0; index < corpus.pairs.size(); ++index) {
        const Pair& pair = corpus.pairs[index];
        QJsonObject scores;
        QJsonObject doubts;
        for (const ScoreColumn& column : scored.columns) {
            scores[column.name] = column.at(index) ? QJsonValue(column.values[index]) : QJsonValue();
            if (column.statuses[index] != ScoreStatus::Exact)
                doubts[column.name] = describeStatus(column.statuses[index]);
        }
        QJsonObject row = scored.details[index];
        row["id"] = toQString(pair.id);
        row["premise"] = toQString(pair.premise.sentence);
        row["hypothesis"] = toQString(pair.hypothesis.sentence);
        row["label"] = labelToJson(pair.label);
        row["scores"] = scores;
        if (!doubts.isEmpty())
            row["notes"] = doubts;
        print((index == 0 ? "\n" : ",\n") +
              QString::fromUtf8(QJsonDocument(row).toJson(QJsonDocument::Compact)));
    }
    print("\n]\n");
}

void printScoresAsTsv(const Corpus& corpus, const ScoredPairs& scored) {
    std::vector<Cell> cells{{"id"}, {"premise"}, {"hypothesis"}, {"label"}};
    for (const ScoreColumn& column : scored.columns)
        cells.push_back({column.name});
    print(delimitedLine(cells, u'\t'));
    for (std::size_t index = 0; index < corpus.pairs.size(); ++index) {
        const Pair& pair = corpus.pairs[index];
        cells = {{toQString(pair.id)},
                 {toQString(pair.premise.sentence)},
                 {toQString(pair.hypothesis.sentence)},
                 {pair.label ? toQString(labelKey(*pair.label)) : QString()}};
        for (const ScoreColumn& column : scored.columns)
            cells.push_back(Cell::number(column.at(index), 6));
        print(delimitedLine(cells, u'\t'));
    }
}

} // namespace

void runScore(Command& command) {
    addInputOptions(command);
    addMetricOptions(command);
    addModelOptions(command);
    command.parse(Tr::tr("Scores every pair."), "INPUT", {"tsv", "json"});
    const std::unique_ptr<LiveModel> model = chosenModel(command);
    const std::vector<MetricId> metrics = chosenMetrics(command, model ? model->choice().name : QString());
    Scorer scorer(metricSettings(command));
    const Corpus corpus = loadInput(command, singleInputSource(command)).corpus;

    const bool asJson = command.format() == "json";
    ScoredPairs scored =
        scorer.score(corpus.pairs, metrics, withProgress(chosenWork(command), Tr::tr("scoring")), asJson);
    if (model)
        scored.columns.push_back(
            model->score(corpus.pairs, withProgress(chosenWork(command), model->choice().name)));
    reportDoubts(command, corpus, scored.columns);
    const MetricFamily* described = nullptr;
    for (std::size_t index = 0; index < metrics.size(); ++index)
        if (std::exchange(described, metrics[index].family) != metrics[index].family &&
            !scored.columns[index].provenance.isEmpty())
            command.report({Severity::Note, described->name + ": " + scored.columns[index].provenance});
    if (asJson)
        printScoresAsJson(corpus, scored);
    else
        printScoresAsTsv(corpus, scored);
}

} // namespace subsume::cli
