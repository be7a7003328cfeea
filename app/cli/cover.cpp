// The subcommands that belong to Cover alone.

#include "app/cli/inputs.h"
#include "core/metrics/cover/cover_rules.h"
#include "core/metrics/cover/fitting.h"
#include "core/support/messages.h"

#include <QJsonArray>

namespace subsume::cli {

void runRules(Command& command) {
    command.parse(Tr::tr("Lists Cover's rules. --rules-off takes their keys."), "", {"text", "json"});
    if (!command.operands().isEmpty())
        throw UsageError{Tr::tr("this command takes no input")};
    QJsonArray json;
    QString text;
    for (const CoverRule& rule : coverRules()) {
        json << QJsonObject{{"key", rule.key},
                            {"name", rule.name()},
                            {"description", rule.description()},
                            {"example", rule.example}};
        text += rule.key + QStringLiteral("\n    ") + rule.description() + "\n    " + rule.example + u'\n';
    }
    if (command.format() == "json")
        print(QJsonDocument(json));
    else
        print(text);
}

void runLogic(Command& command) {
    addInputOptions(command);
    addCoverOptions(command);
    addThreadsOption(command);
    addPairOption(command);
    const QStringList formats{"drs", "fol", "latex", "smtlib"};
    command.parse(Tr::tr("Prints the logical forms of one pair, or the problem behind its verdict."), "INPUT",
                  formats);
    if (!command.has("pair"))
        throw UsageError{Tr::tr("logic needs --pair")};
    const CoverMetric metric(MetricResources({}).wordNet(), nullptr,
                             coverSettings(command, projectSettings(command).metricSettings.cover));
    const Corpus corpus = loadChosenPair(command);
    const Pair& pair = corpus.pairs.front();
    const BySide<amr::Reading> readings{amr::readGraph(pair.premise.penman),
                                        amr::readGraph(pair.hypothesis.penman)};
    MetricInput input{{pair.premise.sentence, pair.hypothesis.sentence},
                      {},
                      {},
                      {pair.premise.comments, pair.hypothesis.comments}};
    for (const Side side : bothSides) {
        if (!readings[side].graph || readings[side].graph->nodes.empty())
            throw InputError(
                fill(Tr::tr("pair %1 lacks a graph that can be read; --parse makes those that are missing"),
                     pair.id),
                corpus.name);
        input.graphs[side] = &*readings[side].graph;
    }
    print(metric.logicOf(input, static_cast<LogicFormat>(formats.indexOf(command.format()))));
}

void runFitCover(Command& command) {
    addInputOptions(command);
    addCoverOptions(command);
    addThreadsOption(command);
    command.parse(Tr::tr("Fits Cover's weights to labelled pairs, and shows them beside the built-in ones."),
                  "INPUT", {"text", "json"});
    const CoverMetric metric(MetricResources({}).wordNet(), nullptr,
                             coverSettings(command, projectSettings(command).metricSettings.cover));
    const Corpus corpus = loadInput(command, singleInputSource(command)).corpus;

    QJsonObject json;
    QString text = Tr::tr("shortfall\tfitted\tbuilt in\tpairs") + u'\n';
    for (const auto& [key, fitted, builtIn, pairs] :
         fitCoverWeights(metric, corpus.pairs, withProgress(chosenWork(command), Tr::tr("fitting")))) {
        json[key] = QJsonObject{{"fitted", fitted}, {"built_in", builtIn}, {"pairs", pairs}};
        text += fill("%1\t%2\t%3\t%4\n", key, QString::number(fitted, 'f', 2),
                     QString::number(builtIn, 'f', 2), pairs);
    }
    if (command.format() == "json")
        print(QJsonDocument(json));
    else
        print(text);
}

} // namespace subsume::cli
