#include "app/cli/inputs.h"
#include "app/cli/printing.h"
#include "core/corpus/imported_column.h"
#include "core/evaluation/html_report.h"
#include "core/evaluation/report_tables.h"
#include "core/import/row_join.h"
#include "core/import/score_import.h"
#include "core/metrics/hybrid.h"
#include "core/metrics/scorer.h"
#include "core/support/messages.h"

#include <QFileInfo>
#include <QJsonArray>

namespace subsume::cli {
namespace {

bool sameName(const QString& left, const QString& right) {
    return left.compare(right, Qt::CaseInsensitive) == 0;
}

/// One --scores name, with a file for each input in turn.
struct ImportedScores {
    QString name;
    QStringList files;
};

std::vector<ImportedScores> scoreImports(const Command& command, std::size_t inputs) {
    std::vector<ImportedScores> imports;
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
    for (const ImportedScores& scores : imports)
        if (std::cmp_not_equal(scores.files.size(), inputs))
            throw UsageError{
                fill(Tr::tr("give --scores %1=FILE once for each input, in their order"), scores.name)};
    return imports;
}

/// Gathers the request from the options, and prints its report.
class Evaluation {
public:
    Evaluation(Command& command, std::size_t inputs)
        : m_command(command),
          m_scorer(std::make_shared<Scorer>(metricSettings(command))),
          m_imports(scoreImports(command, inputs)),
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
            for (const MetricId& metric : chosenMetrics(command))
                m_names << metric.name();
        for (QString& part : m_hybridParts)
            if (const std::optional<MetricId> metric = findMetric(part); metric && !isImported(part))
                part = metric->name();
        m_names << command.list("metric") << m_hybridParts;
    }

    /// `operand` is the position on the command line of the file that `input` came from.
    void add(Input input, std::size_t operand) {
        std::vector<ScoreColumn> columns = columnsOf(input.corpus, std::move(input.predictions), operand);
        reportDoubts(m_command, input.corpus, columns);
        if (!m_hybridParts.isEmpty())
            m_request.hybrid = {findIn(columns, m_hybridParts[0])->name,
                                findIn(columns, m_hybridParts[1])->name, m_alpha};
        EvaluationInput& added = m_request.inputs.emplace_back();
        added.dataset = Dataset::of(std::move(input.corpus));
        added.dataset.annotations = input.annotations;
        if (!added.dataset.hasLabels())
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

    void finish() {
        if (m_request.inputs.empty())
            return;
        const Report report = evaluate(m_request, chosenWork(m_command));
        if (m_command.has("subset") && report.subsets.empty())
            m_command.report(
                {Severity::Error, Tr::tr("none of its ids is in the data"), m_command.value("subset")});
        if (m_command.format() == "json")
            printJson(report);
        else if (m_command.format() == "html")
            print(htmlReport(m_request, report, {focus()}, chosenWork(m_command)));
        else
            printTables(report);
    }

private:
    [[nodiscard]] bool isImported(const QString& name) const {
        return std::ranges::any_of(m_imports,
                                   [&](const auto& scores) { return sameName(scores.name, name); });
    }

    [[nodiscard]] ScoreColumn withChosenScaling(ScoreColumn column) const {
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
    std::vector<ScoreColumn> columnsOf(const Corpus& corpus, std::vector<ScoreColumn> saved,
                                       std::size_t operand) {
        Problems problems;
        std::vector<MetricId> metrics;
        std::vector<ScoreColumn> others;
        others.reserve(m_imports.size() + saved.size());
        try {
            for (const ImportedScores& scores : m_imports)
                others.push_back(importPredictions(scores.name, scores.files[static_cast<qsizetype>(operand)],
                                                   corpus, problems, predictionChoices(m_command)));
        } catch (const OpenQuestion& question) {
            throw withFlag(question, FileOf::Predictions);
        }
        for (ScoreColumn& column : saved)
            if (!isImported(column.name))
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
            columns.push_back(hybridColumn(*findIn(columns, m_hybridParts[0]),
                                           *findIn(columns, m_hybridParts[1]), m_alpha));
        return columns;
    }

    static const ScoreColumn* findIn(const std::vector<ScoreColumn>& columns, const QString& name) {
        const auto found =
            std::ranges::find_if(columns, [&](const auto& column) { return sameName(column.name, name); });
        return found == columns.end() ? nullptr : &*found;
    }

    /// A subset belongs to the data sets that have any of its ids.
    std::optional<Subset> subsetOf(const Corpus& corpus) {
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

    /// The first column that was named is looked at closely, and compared with the next.
    [[nodiscard]] Focus focus() const {
        constexpr int mostDrawn = 6;
        const QStringList& all = m_request.inputs.front().names;
        QStringList names;
        for (const QString& asked : m_command.list("metric") + m_command.values("scores"))
            std::ranges::copy_if(all, std::back_inserter(names), [&](const QString& name) {
                return sameName(name, asked.section(u'=', 0, 0));
            });
        if (m_command.list("metric").isEmpty())
            names << "CoverP"
                  << "SmatchP"
                  << "TokP";
        names << hybridName.toString() << all;
        names.removeIf([&](const QString& name) { return !all.contains(name); });
        names.removeDuplicates();
        return {.column = names.front(),
                .others = names.mid(0, mostDrawn),
                .baseline = names.value(1),
                .scorer = m_scorer};
    }

    void printJson(const Report& report) const {
        const MetricSettings& metric = m_scorer->settings();
        QJsonObject settings{{"root", rootTripleKey(metric.root)},
                             {"vectors", chosenVectors(metric)},
                             {"wwlk_steps", metric.wwlkSteps},
                             {"ties", m_request.ties == TieOrder::File ? "file" : "expected"}};
        if (!m_hybridParts.isEmpty()) {
            settings["hybrid"] = QJsonArray::fromStringList(m_hybridParts);
            settings["alpha"] = m_alpha;
        }
        QJsonObject json = reportJson(report);
        json["settings"] = settings;
        print(QJsonDocument(json));
    }

    void printTables(const Report& report) {
        const bool asText = m_command.format() == "text";
        std::vector<Grid> grids{aucTable(report), precisionTable(report, asText)};
        if (report.datasets.size() > 1)
            for (const DatasetResult& dataset : report.datasets)
                grids.push_back(precisionTable({{dataset}, {}}, asText));
        for (const SubsetResult& subset : report.subsets)
            grids.push_back(subsetTable(report, subset));
        for (const DatasetResult& dataset : report.datasets)
            for (const ColumnResult& result : dataset.columns)
                if (result.classes)
                    grids.push_back(
                        result.classes->table(fill(Tr::tr("%1 on %2"), result.name, dataset.name)));
        printGrids(grids, m_command.format());
        if (asText)
            print(u'\n' + reportNotes(report).join(u'\n') + u'\n');
        else
            for (const QString& note : reportNotes(report))
                m_command.report({Severity::Note, note});
    }

    Command& m_command;
    std::shared_ptr<Scorer> m_scorer;
    std::vector<ImportedScores> m_imports;
    QStringList m_names;
    QStringList m_hybridParts;
    double m_alpha;
    std::optional<Scaling> m_scaling;
    std::optional<Table> m_subset;
    EvaluationRequest m_request;
};

} // namespace

void runEvaluate(Command& command) {
    addInputOptions(command);
    addMetricOptions(command);
    addPredictionOptions(command);
    command.addOption("scale", "none|minmax|logistic|rank",
                      Tr::tr("How scores of your own that leave the range 0 to 1 are brought into it."));
    command.addOption("hybrid", "GRAPH,TEXT",
                      Tr::tr("Mix two metrics, imported scores or columns of the table."));
    command.addOption("alpha", "A", Tr::tr("The weight of the hybrid's first part; 0.5 by default."));
    command.addOption("subset", "FILE", Tr::tr("A table of ids, evaluated beside the whole."));
    command.addOption("ties", "expected|file", Tr::tr("How precision treats pairs that tie at the cut-off."));
    command.parse(Tr::tr("Compares scores with the gold labels: AUC, and precision at the top."), "INPUT...",
                  {"text", "json", "csv", "latex", "html"});
    std::vector<CorpusSource> sources = inputSources(command);
    for (CorpusSource& source : sources)
        source.needsLabels = true;
    Evaluation evaluation(command, sources.size());
    for (std::size_t operand = 0; operand < sources.size(); ++operand) {
        try {
            for (Input& input : loadInputs(command, sources[operand]))
                evaluation.add(std::move(input), operand);
        } catch (const InputError& error) {
            command.report(error.problem());
        }
    }
    evaluation.finish();
}

} // namespace subsume::cli
