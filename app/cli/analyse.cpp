#include "app/cli/gatherer.h"
#include "app/cli/printing.h"
#include "core/evaluation/artefacts.h"
#include "core/evaluation/doubtful_labels.h"
#include "core/evaluation/findings.h"
#include "core/evaluation/profile.h"
#include "core/support/messages.h"
#include "core/support/output_file.h"

#include <QIODevice>
#include <QJsonArray>

namespace subsume::cli {
namespace {

/// The one input of a command, and the pairs of it that count. Null if it could not be read.
std::pair<const EvaluationInput*, std::vector<Gold>> onlyInput(const Gatherer& gathered) {
    const std::vector<EvaluationInput>& inputs = gathered.request().inputs;
    if (inputs.size() > 1)
        throw UsageError{Tr::tr("this command takes one input; choose a project's with --dataset")};
    if (inputs.empty())
        return {};
    return {&inputs.front(), gathered.report().narrowed().datasets.front().gold};
}

bool namesOwnScores(const Command& command) {
    return command.has("scores") || command.has("model-command");
}

QJsonArray idsOf(const PairList& pairs, const Dataset& dataset) {
    QJsonArray ids;
    for (const int pair : pairs)
        ids << toQString(dataset.pair(pair).id);
    return ids;
}

void printAnalysis(const Command& command, const Grid& grid) {
    if (grid.rows.empty() && command.format() == "text")
        print(grid.title + u'\n');
    else if (grid.header.isEmpty())
        throw InputError(grid.title);
    else
        printGrids({grid}, command.format());
}

} // namespace

void runDiscover(Command& command) {
    addGatheringOptions(command);
    command.addFlag("no-columns", Tr::tr("Leave the file's other columns out of the search."));
    command.parse(
        Tr::tr("Finds the groups of pairs on which a metric or model is wrong most often or, if --metric "
               "names two, on which they differ most often."),
        "INPUT", {"text", "json", "csv", "latex"});
    if (command.list("metric").size() > 2)
        throw UsageError{Tr::tr("--metric takes one name, or two to find where they differ")};
    const bool compares = command.list("metric").size() == 2;
    const Gatherer gathered(command, namesOwnScores(command) ? QStringList() : QStringList{"CoverP"},
                            !compares);
    const auto [input, gold] = onlyInput(gathered);
    if (input == nullptr)
        return;
    Focus focus = gathered.focus();
    focus.findsDifferences = compares;
    focus.searchesColumns = !command.has("no-columns");
    const Work work = withProgress(chosenWork(command), Tr::tr("searching"));
    if (command.format() != "json") {
        printAnalysis(command, analyseFindings(*input, gold, focus, work).grid);
        return;
    }
    QJsonArray findings;
    for (const discovery::Group& group : discover(*input, gold, focus, work))
        findings << QJsonObject{{"description", group.description},
                                {"ids", idsOf(group.pairs, input->dataset)},
                                {"error_rate", group.errorRate},
                                {"rest_error_rate", group.restErrorRate},
                                {"p", group.p}};
    print(QJsonDocument(findings));
}

void runProfile(Command& command) {
    addGatheringOptions(command);
    command.parse(Tr::tr("Gives each model's accuracy, with its interval, on each data set or category."),
                  "INPUT...", {"text", "csv", "latex"});
    const Gatherer gathered(command, namesOwnScores(command) ? QStringList() : QStringList{"CoverP"});
    if (gathered.request().inputs.empty())
        return;
    Focus focus = gathered.focus();
    focus.others = gathered.request().inputs.front().names;
    printAnalysis(
        command,
        analyseProfile(gathered.request(), gathered.report().narrowed(), focus, chosenWork(command)).grid);
}

void runArtefacts(Command& command) {
    addInputOptions(command);
    addThreadsOption(command);
    command.addOption("hard", "FILE",
                      Tr::tr("Write the ids of the pairs that the baseline gets wrong, for --subset."));
    command.parse(
        Tr::tr("Cross-validates a baseline that sees only the hypothesis, and lists the words that give "
               "labels away."),
        "INPUT", {"text", "json", "csv", "latex"});
    CorpusSource source = singleInputSource(command);
    source.needsLabels = true;
    const Dataset dataset = Dataset::of(loadInput(command, source).corpus);
    const Artefacts artefacts = Artefacts::of(dataset, goldOf(dataset), chosenWork(command));
    if (artefacts.size() == 0)
        throw InputError(artefacts.table().title, dataset.name());
    if (command.has("hard")) {
        requireNotAnInput(command.value("hard"), command.operands());
        writeFile(command.value("hard"), [&](QIODevice& out) {
            out.write("id\n");
            for (const int pair : artefacts.hard)
                out.write(delimitedLine({{toQString(dataset.pair(pair).id)}}, u',').toUtf8());
        });
    }
    if (command.format() != "json") {
        printAnalysis(command, artefacts.table());
        return;
    }
    QJsonArray cues;
    for (const Artefacts::Cue& cue : artefacts.cues)
        cues << QJsonObject{{"words", toQString(cue.words)},
                            {"label", labelToJson(cue.label)},
                            {"pairs", static_cast<int>(cue.pairs.size())},
                            {"with_label", cue.withLabel}};
    print(QJsonDocument(QJsonObject{{"accuracy", artefacts.accuracy()},
                                    {"majority", artefacts.majority()},
                                    {"cues", cues},
                                    {"hard_ids", idsOf(artefacts.hard, dataset)}}));
}

void runDoubtfulLabels(Command& command) {
    addInputOptions(command);
    addCoverOptions(command);
    addThreadsOption(command);
    command.parse(Tr::tr("Lists the pairs for which Cover proves another label than the gold one."), "INPUT",
                  {"text", "csv", "latex"});
    const auto scorer = std::make_shared<Scorer>(
        MetricSettings{.cover = coverSettings(command, projectSettings(command).metricSettings.cover)});
    CorpusSource source = singleInputSource(command);
    source.needsLabels = true;
    EvaluationInput input{Dataset::of(loadInput(command, source).corpus), {"CoverP"}, {}};
    const Work work = withProgress(chosenWork(command), Tr::tr("scoring"));
    const MetricId cover = metricNamed("CoverP");
    input.columns["CoverP"] = std::make_shared<ScoreColumn>(
        scorer->score(input.dataset.corpus->pairs, {&cover, 1}, work).columns.front());
    const Analysis analysis =
        analyseDoubtfulLabels(input, goldOf(input.dataset), {.column = "CoverP", .scorer = scorer}, work);
    printAnalysis(command, analysis.grid);
}

} // namespace subsume::cli
