#include "app/cli/partial/partial_input.h"
#include "core/partial/experiment.h"
#include "core/support/json.h"
#include "core/support/messages.h"
#include "core/support/output_file.h"

#include <QJsonArray>
#include <QProcess>

namespace subsume::cli {
namespace {

using namespace partial;

void addLearningOptions(Command& command) {
    addPartialOptions(command);
    command.addOption(
        "labels", "A,B",
        Tr::tr("The columns or people whose classes are gold where they agree; all by default."));
    command.addOption("classifier", "forest|tree|logistic|svm", Tr::tr("Only this classifier."));
    command.addOption("features", "cosine|lexical|wordnet|paper|all",
                      Tr::tr("Only this group of features; each includes those before it."));
    command.addOption("seed", "N", Tr::tr("For the folds and the forest; 1 by default."));
}

ExperimentPlan chosenPlan(const Command& command) {
    ExperimentPlan plan;
    if (command.has("classifier"))
        plan.learners = {
            *learnerFromKey(command.choice("classifier", {"forest", "tree", "logistic", "svm"}))};
    if (command.has("features"))
        plan.groups = {*std::ranges::find(
            plan.groups, command.choice("features", {"cosine", "lexical", "wordnet", "paper", "all"}),
            &FeatureGroup::key)};
    plan.thresholds = partialSettings(command).thresholds;
    plan.seed = command.integer("seed", 1, 0, std::numeric_limits<int>::max());
    return plan;
}

Examples examplesIn(Command& command, Analyser& analyser, const CorpusSource& source) {
    const Dataset dataset = loadDataset(command, source, command.list("labels"));
    LabelSet gold = agreedLabels(chosenLabels(command, dataset, 1));
    if (!gold.remark.isEmpty())
        command.report({Severity::Note, gold.remark, dataset.name()});
    return {featuresOf(command, analyser, dataset), std::move(gold.classes)};
}

QJsonObject trialJson(const Experiment& experiment, const Experiment::Trial& trial) {
    const ClassMatrix matrix = experiment.matrixOf(trial);
    QJsonObject classes;
    for (const PartialClass gold : matrix.classes()) {
        const Confusion counts = matrix.ofClass(gold);
        QJsonObject predicted;
        for (const PartialClass given : matrix.classes())
            predicted[partialClassKey(given)] = static_cast<int>(matrix.pairsIn(gold, given).size());
        classes[partialClassKey(gold)] = QJsonObject{{"precision", numberOrNull(counts.precision())},
                                                     {"recall", numberOrNull(counts.recall())},
                                                     {"f", counts.f1().value_or(0)},
                                                     {"predicted", predicted}};
    }
    return {{"features", trial.groupKey},
            {"classifier", trial.learner ? learnerKey(*trial.learner) : QJsonValue()},
            {"pairs", matrix.total()},
            {"macro_f", numberOrNull(matrix.macroF())},
            {"classes", classes}};
}

} // namespace

void runPartialTrain(Command& command) {
    addLearningOptions(command);
    command.addOption("output", "FILE", Tr::tr("Where the model goes."));
    command.parse(Tr::tr("Trains a classifier, by default the SVM on all features, and saves it."),
                  "INPUT --output FILE", {"text"});
    if (!command.has("output"))
        throw UsageError{Tr::tr("--output must name the model's file")};
    const CorpusSource source = singleInputSource(command);
    const Sources resources = partialSettings(command).sources;
    requireNotAnInput(command.value("output"),
                      source.files() << resources.wordNets << resources.vectors
                                     << QProcess::splitCommand(command.value("parser-command")));
    const ExperimentPlan plan = chosenPlan(command);
    const std::unique_ptr<Analyser> analyser = chosenAnalyser(command);
    TrainedModel model = TrainedModel::train(plan.learners.back(), examplesIn(command, *analyser, source),
                                             plan.groups.back().features, plan.seed,
                                             withProgress(chosenWork(command), Tr::tr("training")));
    model.provenance = analyser->provenance();
    model.save(command.value("output"));
    QStringList keys;
    for (const TrainedModel::Input& input : model.inputs)
        keys << featureKey(input.feature);
    print(learnerName(model.learner) + ": " + keys.join(", ") + u'\n');
}

void runPartialEvaluate(Command& command) {
    addLearningOptions(command);
    command.addOption("folds", "N", Tr::tr("For cross-validation; 10 by default."));
    command.addOption("test", "FILE",
                      Tr::tr("Train on the input and test on this, instead of cross-validating."));
    command.parse(Tr::tr("Compares the classifiers and groups of features, as the paper's Table 2 does."),
                  "INPUT", {"text", "json", "csv", "latex"});
    ExperimentPlan plan = chosenPlan(command);
    plan.folds = command.integer("folds", plan.folds, 2, 100);
    const std::unique_ptr<Analyser> analyser = chosenAnalyser(command);
    const Examples examples = examplesIn(command, *analyser, singleInputSource(command));
    const Work work = withProgress(chosenWork(command), Tr::tr("training"));
    const Experiment experiment =
        command.has("test")
            ? Experiment::holdOut(examples,
                                  examplesIn(command, *analyser, tableSource(command, command.value("test"))),
                                  plan, work)
            : Experiment::crossValidate(examples, plan, work);
    for (const QString& note : experiment.notes())
        command.report({Severity::Note, note});
    if (command.format() != "json") {
        printGrids({experiment.table(),
                    experiment.matrixOf(experiment.best()).scoreTable(experiment.best().title())},
                   command.format());
        return;
    }
    QJsonArray trials;
    for (const Experiment::Trial& trial : experiment.trials)
        trials << trialJson(experiment, trial);
    QJsonArray absent;
    for (const Feature feature : experiment.absent)
        absent << featureKey(feature);
    print(QJsonDocument({{"folds", experiment.folds},
                         {"resources", analyser->provenance()},
                         {"absent", absent},
                         {"results", trials}}));
}

void runPartialAgreement(Command& command) {
    addInputOptions(command);
    command.addOption("labels", "A,B", Tr::tr("The columns or people to compare; all by default."));
    addThreadsOption(command);
    command.parse(Tr::tr("Gives Cohen's kappa for every two people, and lists their disagreements."), "INPUT",
                  {"text", "json", "csv", "latex"});
    const Dataset dataset = loadDataset(command, singleInputSource(command), command.list("labels"));
    const std::vector<LabelSet> sets = chosenLabels(command, dataset, 2);
    std::vector<Grid> grids;
    QJsonArray json;
    for (auto first = sets.begin(); first != sets.end(); ++first)
        for (auto second = first + 1; second != sets.end(); ++second) {
            const ClassMatrix matrix(first->classes, second->classes);
            Grid differences{Tr::tr("Disagreements"),
                             {"id", first->name, second->name, Tr::tr("Premise"), Tr::tr("Hypothesis")}};
            QJsonArray ids;
            for (const int index : matrix.disagreements()) {
                const Pair& pair = dataset.pair(index);
                ids << toQString(pair.id);
                differences.rows.push_back({{toQString(pair.id)},
                                            {partialClassKey(*first->classes[index])},
                                            {partialClassKey(*second->classes[index])},
                                            {toQString(pair.premise.sentence)},
                                            {toQString(pair.hypothesis.sentence)}});
            }
            grids.insert(grids.end(), {matrix.agreementTable(first->name, second->name), differences});
            QJsonObject perClass;
            for (const PartialClass one : allPartialClasses)
                perClass[partialClassKey(one)] = numberOrNull(matrix.kappaOf(one));
            json << QJsonObject{{"labels", QJsonArray{first->name, second->name}},
                                {"pairs", matrix.total()},
                                {"kappa", numberOrNull(matrix.kappa())},
                                {"kappa_by_class", perClass},
                                {"disagreements", ids}};
        }
    if (command.format() == "json")
        print(QJsonDocument(json));
    else
        printGrids(grids, command.format());
}

} // namespace subsume::cli
