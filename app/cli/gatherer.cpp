#include "app/cli/gatherer.h"

#include "app/cli/model_options.h"
#include "core/import/row_join.h"
#include "core/import/score_import.h"
#include "core/support/messages.h"

#include <QFileInfo>

namespace subsume::cli {
namespace {

bool sameName(const QString& left, const QString& right) {
    return left.compare(right, Qt::CaseInsensitive) == 0;
}

std::vector<Gatherer::ImportedScores> scoreImports(const Command& command, std::size_t inputs) {
    std::vector<Gatherer::ImportedScores> imports;
    for (const QString& value : command.values("scores")) {
        const QString name = value.section(u'=', 0, 0);
        if (name.isEmpty() || !value.contains(u'='))
            throw UsageError{Tr::tr("--scores takes NAME=FILE")};
        if (sameName(name, hybridName.toString()))
            throw UsageError{fill(Tr::tr("the name %1 is taken; choose another for --scores"), name)};
        auto known =
            std::ranges::find_if(imports, [&](const auto& other) { return sameName(other.name, name); });
        if (known == imports.end())
            known = imports.insert(known, {name, {}});
        known->files << value.section(u'=', 1);
    }
    for (const Gatherer::ImportedScores& scores : imports)
        if (std::cmp_not_equal(scores.files.size(), inputs))
            throw UsageError{
                fill(Tr::tr("give --scores %1=FILE once for each input, in their order"), scores.name)};
    return imports;
}

const ScoreColumn* findIn(const std::vector<ScoreColumn>& columns, const QString& name) {
    const auto found =
        std::ranges::find_if(columns, [&](const auto& column) { return sameName(column.name, name); });
    return found == columns.end() ? nullptr : &*found;
}

} // namespace

void addGatheringOptions(Command& command) {
    addInputOptions(command);
    addMetricOptions(command);
    addPredictionOptions(command);
    addModelOptions(command);
    command.addOption("scale", "none|minmax|logistic|rank",
                      Tr::tr("How scores of your own that leave the range 0 to 1 are brought into it."));
    command.addOption("hybrid", "GRAPH,TEXT",
                      Tr::tr("Mix two metrics, imported scores or columns of the table."));
    command.addOption("alpha", "A", Tr::tr("The weight of the hybrid's first part; 0.5 by default."));
    command.addOption("subset", "FILE", Tr::tr("A table of ids, evaluated beside the whole."));
    command.addOption("by", "COLUMN",
                      Tr::tr("The column whose values are a profile's rows, instead of the data sets."));
    command.addOption("ties", "expected|file", Tr::tr("How precision treats pairs that tie at the cut-off."));
}

Gatherer::Gatherer(Command& command, const QStringList& usualMetrics, bool needsLabels)
    : m_command(command),
      m_needsLabels(needsLabels),
      m_scorer(std::make_shared<Scorer>(metricSettings(command))),
      m_model(chosenModel(command)),
      m_imports(scoreImports(command, inputSources(command).size())),
      m_hybridParts(command.list("hybrid")),
      m_alpha(command.number("alpha", 0.5, 0, 1)) {
    if (command.choice("ties", {"expected", "file"}) == "file")
        m_request.ties = TieOrder::File;
    if (command.has("scale"))
        m_scaling = scalingFromKey(command.choice("scale", {"none", "minmax", "logistic", "rank"}));
    if (command.has("hybrid") && m_hybridParts.size() != 2)
        throw UsageError{Tr::tr("--hybrid takes two names, as in --hybrid WWLKP,TokP")};
    if (command.has("alpha") && !command.has("hybrid"))
        throw UsageError{Tr::tr("--alpha goes with --hybrid")};
    if (command.list("metric").isEmpty())
        m_names = usualMetrics;
    if (m_model && isImported(m_model->choice().name))
        throw UsageError{
            fill(Tr::tr("the name %1 is taken; choose another for --scores"), m_model->choice().name)};
    for (QString& part : m_hybridParts)
        if (const std::optional<MetricId> metric = findMetric(part); metric && !isImported(part))
            part = metric->name();
    m_names << command.list("metric") << m_hybridParts;

    std::vector<CorpusSource> sources = inputSources(command);
    for (std::size_t operand = 0; operand < sources.size(); ++operand) {
        sources[operand].needsLabels = needsLabels;
        try {
            for (Input& input : loadInputs(command, sources[operand]))
                add(std::move(input), operand);
        } catch (const InputError& error) {
            command.report(error.problem());
        }
    }
}

/// `operand` is the position on the command line of the file that `input` came from.
void Gatherer::add(Input input, std::size_t operand) {
    std::vector<ScoreColumn> columns = columnsOf(input.corpus, std::move(input.predictions), operand);
    reportDoubts(m_command, input.corpus, columns);
    if (!m_hybridParts.isEmpty())
        m_request.hybrid = {findIn(columns, m_hybridParts[0])->name, findIn(columns, m_hybridParts[1])->name,
                            m_alpha};
    EvaluationInput& added = m_request.inputs.emplace_back();
    added.dataset = Dataset::of(std::move(input.corpus));
    added.dataset.annotations = input.annotations;
    if (m_needsLabels && !added.dataset.hasLabels())
        m_command.report({Severity::Warning,
                          Tr::tr("no pair has a gold label, so there is nothing to evaluate against"),
                          added.dataset.name()});
    for (ScoreColumn& column : columns) {
        added.names << column.name;
        added.columns[added.names.back()] = std::make_shared<ScoreColumn>(std::move(column));
    }
    if (m_command.has("subset"))
        added.subset = subsetOf(*added.dataset.corpus);
}

Report Gatherer::report() const {
    Report report = evaluate(m_request, chosenWork(m_command));
    if (m_command.has("subset") && report.subsets.empty())
        m_command.report(
            {Severity::Error, Tr::tr("none of its ids is in the data"), m_command.value("subset")});
    if (const QString by = m_command.value("by");
        !by.isEmpty() && std::ranges::none_of(m_request.inputs, [&](const EvaluationInput& input) {
            return input.dataset.corpus->findColumn(by) != nullptr;
        }))
        throw InputError(fill(Tr::tr("no data set has the column %1"), inQuotes(by.toStdString())));
    return report;
}

bool Gatherer::isImported(const QString& name) const {
    return std::ranges::any_of(m_imports, [&](const auto& scores) { return sameName(scores.name, name); });
}

ScoreColumn Gatherer::withChosenScaling(ScoreColumn column) const {
    const bool isMixed = m_hybridParts.contains(column.name, Qt::CaseInsensitive);
    if (isMixed && !m_scaling && leavesUnitRange(column))
        m_command.report({Severity::Warning,
                          Tr::tr("these scores leave the range 0 to 1 and enter the hybrid as they are; "
                                 "--scale chooses a scaling"),
                          column.name});
    const Scaling scaling = leavesUnitRange(column) ? m_scaling.value_or(Scaling::None) : Scaling::None;
    return scaled(std::move(column), scaling);
}

/// A name is an imported file, else a project's import, else a metric, else a column of the table.
std::vector<ScoreColumn> Gatherer::columnsOf(const Corpus& corpus, std::vector<ScoreColumn> saved,
                                             std::size_t operand) {
    Problems problems;
    std::vector<MetricId> metrics;
    std::vector<ScoreColumn> others;
    others.reserve(m_imports.size() + saved.size() + 1);
    try {
        for (const ImportedScores& scores : m_imports)
            others.push_back(importPredictions(scores.name, scores.files[static_cast<qsizetype>(operand)],
                                               corpus, problems, predictionChoices(m_command)));
    } catch (const OpenQuestion& question) {
        throw withFlag(question, FileOf::Predictions);
    }
    if (m_model)
        others.push_back(
            m_model->score(corpus.pairs, withProgress(chosenWork(m_command), m_model->choice().name)));
    for (ScoreColumn& column : saved)
        if (findIn(others, column.name) == nullptr)
            others.push_back(std::move(column));
    for (const QString& name : std::as_const(m_names)) {
        if (isImported(name) || findIn(others, name) != nullptr)
            continue;
        if (const ExtraColumn* own = corpus.findColumn(name); own != nullptr && !findMetric(name))
            others.push_back(scoresFromColumn(corpus, *own, problems));
        else if (const MetricId metric = metricNamed(name); std::ranges::count(metrics, metric) == 0)
            metrics.push_back(metric);
    }
    m_command.report(problems);

    std::vector<ScoreColumn> columns =
        m_scorer->score(corpus.pairs, metrics, withProgress(chosenWork(m_command), corpus.name)).columns;
    for (ScoreColumn& column : others)
        columns.push_back(withChosenScaling(std::move(column)));
    if (!m_hybridParts.isEmpty())
        columns.push_back(
            hybridColumn(*findIn(columns, m_hybridParts[0]), *findIn(columns, m_hybridParts[1]), m_alpha));
    return columns;
}

/// A subset belongs to the data sets that have any of its ids.
std::optional<Subset> Gatherer::subsetOf(const Corpus& corpus) {
    if (!m_subset) {
        m_subset = readTable(m_command.value("subset"));
        m_command.report(m_subset->problems);
    }
    Problems unmatched;
    const PairList pairs = pairsInSubset(corpus, *m_subset, unmatched);
    if (pairs.empty())
        return std::nullopt;
    m_command.report(unmatched);
    const QString name = QFileInfo(m_subset->file).completeBaseName();
    return Subset{name, OpenedList{name, pairs}};
}

Focus Gatherer::focus() const {
    constexpr int mostDrawn = 6;
    const QStringList& all = m_request.inputs.front().names;
    QStringList names;
    for (const QString& asked : m_command.list("metric") + m_command.values("scores"))
        std::ranges::copy_if(all, std::back_inserter(names),
                             [&](const QString& name) { return sameName(name, asked.section(u'=', 0, 0)); });
    if (m_model)
        names << m_model->choice().name;
    if (m_command.list("metric").isEmpty())
        names << "CoverP"
              << "SmatchP"
              << "TokP";
    names << hybridName.toString() << all;
    names.removeIf([&](const QString& name) { return !all.contains(name); });
    names.removeDuplicates();
    return {.column = names.value(0),
            .others = names.mid(0, mostDrawn),
            .baseline = names.value(1),
            .profiledColumn = m_command.value("by"),
            .scorer = m_scorer};
}

} // namespace subsume::cli
