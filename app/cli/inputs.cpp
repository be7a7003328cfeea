#include "app/cli/inputs.h"

#include "app/cli/parser_options.h"
#include "core/metrics/cover/cover_rules.h"
#include "core/project/project_file.h"
#include "core/support/messages.h"

#include <map>

namespace subsume::cli {
namespace {

QString metricNames() {
    QStringList names;
    for (const MetricId& metric : allMetrics())
        names << metric.name();
    return names.join(", ");
}

CorpusSource withTableOptions(CorpusSource source, const Command& command) {
    source.choices = tableChoices(command);
    return source;
}

Corpus readCorpusFiles(Command& command, const CorpusSource& source, const Work& work) {
    if (command.has("dataset") && std::ranges::none_of(command.operands(), ProjectFile::looksLikeProject))
        command.report(
            {Severity::Warning, Tr::tr("--dataset is for projects, and is not used"), source.table});
    Problems problems;
    Corpus corpus;
    try {
        corpus = readCorpus(source, problems, work);
    } catch (const OpenQuestion& question) {
        throw withFlag(question, FileOf::Pairs);
    }
    command.report(problems);
    if (!corpus.integerLabels.empty() && source.choices.classOrder.empty())
        command.report({Severity::Note, Tr::tr("--label-order sets another order"), source.table});
    return corpus;
}

std::vector<Input> readProjectInputs(const Command& command, const CorpusSource& source, const Work& work) {
    if (command.has("premises") || !source.choices.columns.empty() || !source.choices.classOrder.empty())
        throw UsageError{
            Tr::tr("a project has its graphs, columns and labels already; leave those flags out")};
    std::vector<Input> inputs;
    QStringList names;
    for (const Dataset& dataset : ProjectFile::read(source.table, work).datasets) {
        names << dataset.name();
        if (command.has("dataset") && !command.values("dataset").contains(dataset.name()) &&
            !command.values("dataset").contains(QString::number(names.size())))
            continue;
        Input& input = inputs.emplace_back(Input{dataset.current(), {}, dataset.annotations});
        for (const auto& import : dataset.imports)
            input.predictions.push_back(import->current(dataset));
    }
    if (inputs.empty())
        throw InputError(fill(Tr::tr("--dataset must be one of: %1"), names.join(", ")), source.table);
    return inputs;
}

} // namespace

void addInputOptions(Command& command) {
    command.addOption("dataset", "NAME", Tr::tr("Only this data set of a project, by name or number."));
    command.addOption("premises", "FILE", Tr::tr("A PENMAN file of premises."));
    command.addOption("hypotheses", "FILE", Tr::tr("A PENMAN file of hypotheses."));
    addTableOptions(command);
    command.addFlag("parse", Tr::tr("Parse the sentences that have no graph."));
    addParserOptions(command);
}

void addCoverOptions(Command& command) {
    command.addOption(
        "reading", "same-scene|strict",
        Tr::tr("Whether Cover takes both sentences to describe one scene, as it does by default."));
    command.addOption("rules-off", "A,B",
                      Tr::tr("Cover's rules to switch off; subsume-cli rules lists them."));
    command.addOption("word-link", "WORD:RELATION:WORD",
                      Tr::tr("Your own link for Cover, from a premise word to a hypothesis word: synonym, "
                             "more-specific, more-general, opposite or unrelated."));
}

void addMetricOptions(Command& command) {
    command.addOption("metric", "A,B", fill(Tr::tr("Any of %1."), metricNames()));
    command.addOption("root", "concept|variable|none", Tr::tr("What Smatch's root triple needs to match."));
    command.addOption("search-nodes", "N", Tr::tr("Smatch's budget for one pair in its own search."));
    command.addOption("solver-nodes", "N", Tr::tr("Smatch's budget for one pair in CBC."));
    command.addOption(
        "vectors", "none|MODEL|FILE",
        Tr::tr("Word vectors for NMover and WWLK; by default the default encoder's, if it is installed."));
    command.addOption("encoder", "MODEL", Tr::tr("BertSco's model, by name or folder."));
    command.addOption("classifier", "MODEL", Tr::tr("NLI's model, by name or folder."));
    command.addOption("wwlk-steps", "K", Tr::tr("How many edges away WWLK looks; 1 by default."));
    addCoverOptions(command);
    addThreadsOption(command);
}

std::vector<CorpusSource> inputSources(const Command& command) {
    const QStringList tables = command.operands();
    if (command.has("premises") != command.has("hypotheses"))
        throw UsageError{Tr::tr("--premises and --hypotheses go together")};
    if (command.has("premises")) {
        if (tables.size() > 1)
            throw UsageError{Tr::tr("--premises and --hypotheses go with one table at most")};
        return {withTableOptions({tables.value(0), {command.value("premises"), command.value("hypotheses")}},
                                 command)};
    }
    if (tables.isEmpty())
        throw UsageError{Tr::tr("name a table of pairs, or give --premises and --hypotheses")};
    std::vector<CorpusSource> sources;
    for (const QString& table : tables)
        sources.push_back(tableSource(command, table));
    return sources;
}

CorpusSource tableSource(const Command& command, const QString& path) {
    return withTableOptions(CorpusSource::around(path), command);
}

CorpusSource singleInputSource(const Command& command) {
    std::vector<CorpusSource> sources = inputSources(command);
    if (sources.size() > 1)
        throw UsageError{Tr::tr("this command takes one input")};
    return sources.front();
}

std::vector<Input> loadInputs(Command& command, const CorpusSource& source, const QString& onlyPair) {
    const Work work = withProgress(chosenWork(command), Tr::tr("reading"));
    std::vector<Input> inputs;
    if (ProjectFile::looksLikeProject(source.table))
        inputs = readProjectInputs(command, source, work);
    else
        inputs.push_back({readCorpusFiles(command, source, work)});
    if (onlyPair.isNull())
        for (const Input& input : inputs)
            command.report(checkGraphs(input.corpus, work));
    for (Input& input : inputs) {
        if (!onlyPair.isNull())
            std::erase_if(input.corpus.pairs,
                          [id = onlyPair.toStdString()](const Pair& pair) { return !sameId(pair.id, id); });
        parseIfAsked(command, input.corpus);
    }
    return inputs;
}

Input loadInput(Command& command, const CorpusSource& source, const QString& onlyPair) {
    std::vector<Input> inputs = loadInputs(command, source, onlyPair);
    QStringList names;
    for (const Input& input : inputs)
        names << input.corpus.name;
    if (names.size() > 1)
        throw UsageError{fill(Tr::tr("choose one data set with --dataset: %1"), names.join(", "))};
    return std::move(inputs.front());
}

CoverSettings coverSettings(const Command& command, CoverSettings settings) {
    if (command.has("reading"))
        settings.reading = *readingFromKey(command.choice("reading", {"same-scene", "strict"}));
    for (const QString& key : command.list("rules-off")) {
        if (findCoverRule(key) == nullptr)
            throw UsageError{fill(Tr::tr("Cover has no rule %1; subsume-cli rules lists them"),
                                  inQuotes(key.toStdString()))};
        settings.disabledRules.insert(key.toStdString());
    }
    for (const QString& link : command.list("word-link")) {
        const QStringList parts = link.split(u':', Qt::SkipEmptyParts);
        const std::optional<WordRelation> relation = wordRelationFromKey(parts.value(1));
        if (parts.size() != 3 || !relation)
            throw UsageError{Tr::tr("--word-link takes a link such as wug:more-specific:bird")};
        settings.wordLinks.push_back({parts[0].toStdString(), parts[2].toStdString(), *relation});
    }
    return settings;
}

void addPairOption(Command& command) {
    command.addOption("pair", "ID", Tr::tr("The pair's id, or its row number if the table has no ids."));
}

Corpus loadChosenPair(Command& command) {
    Corpus corpus = loadInput(command, singleInputSource(command), command.value("pair")).corpus;
    const std::string id = command.value("pair").toStdString();
    const std::optional<int> index = corpus.findPair(id);
    if (!index)
        throw InputError(fill(Tr::tr("no pair has the id %1"), inQuotes(id)), corpus.name);
    if (std::ranges::count(corpus.pairs, id, &Pair::id) > 1)
        command.report(
            {Severity::Warning, Tr::tr("several pairs have this id; the first is shown"), corpus.name});
    corpus.pairs = {corpus.pairs[*index]};
    return corpus;
}

Project projectSettings(const Command& command) {
    const QStringList operands = command.operands();
    const auto project = std::ranges::find_if(operands, ProjectFile::looksLikeProject);
    return project == operands.end() ? Project() : ProjectFile::readSettings(*project);
}

MetricSettings metricSettings(const Command& command) {
    MetricSettings settings = projectSettings(command).metricSettings;
    if (command.has("root"))
        settings.root = *rootTripleFromKey(command.choice("root", {"concept", "variable", "none"}));
    settings.smatchBudget = {
        command.integer("search-nodes", settings.smatchBudget.searchNodes, 0, SmatchBudget::mostSearchNodes),
        command.integer("solver-nodes", settings.smatchBudget.solverNodes, 0, SmatchBudget::mostSolverNodes)};
    for (const auto& [option, name] :
         {std::pair("vectors", &settings.vectors), std::pair("encoder", &settings.encoder),
          std::pair("classifier", &settings.classifier)})
        if (command.has(option))
            *name = command.value(option);
    settings.wwlkSteps = command.integer("wwlk-steps", settings.wwlkSteps, 0, MetricSettings::mostWwlkSteps);
    settings.cover = coverSettings(command, settings.cover);
    return settings;
}

MetricId metricNamed(const QString& name) {
    if (const std::optional<MetricId> metric = findMetric(name))
        return *metric;
    throw UsageError{fill(Tr::tr("there is no metric %1; the metrics are %2"), inQuotes(name.toStdString()),
                          metricNames())};
}

std::vector<MetricId> chosenMetrics(const Command& command, const QString& ownModel) {
    std::vector<MetricId> metrics;
    if (command.list("metric").isEmpty())
        std::ranges::copy_if(allMetrics(), std::back_inserter(metrics),
                             [](const MetricId& metric) { return !metric.family->needsModel(); });
    QStringList names = command.list("metric");
    names.removeIf([&](const QString& name) { return name.compare(ownModel, Qt::CaseInsensitive) == 0; });
    for (const QString& name : std::as_const(names))
        if (const MetricId metric = metricNamed(name); std::ranges::count(metrics, metric) == 0)
            metrics.push_back(metric);
    return metrics;
}

void reportDoubts(Command& command, const Corpus& corpus, std::span<const ScoreColumn> columns) {
    std::map<std::pair<ScoreStatus, int>, QStringList> alike;
    for (const ScoreColumn& column : columns) {
        std::map<ScoreStatus, int> counts;
        for (const ScoreStatus status : column.statuses)
            if (status != ScoreStatus::Exact)
                ++counts[status];
        for (const auto& [status, count] : counts)
            alike[{status, count}] << column.name;
    }
    for (const auto& [doubt, names] : alike)
        command.report({Severity::Warning,
                        fill(Tr::tr("%1, for %2 of %3 pairs: %4"), names.join(", "), doubt.second,
                             corpus.pairs.size(), describeStatus(doubt.first)),
                        corpus.name});
}

} // namespace subsume::cli
