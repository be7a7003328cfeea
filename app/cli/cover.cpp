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
