#include "app/cli/inputs.h"
#include "app/cli/printing.h"
#include "core/corpus/imported_column.h"
#include "core/corpus/row_join.h"
#include "core/corpus/score_import.h"
#include "core/evaluation/report_tables.h"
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

class Evaluation {
public:
    Evaluation(Command& command, std::size_t inputs)
        : m_command(command),
          m_scorer(metricSettings(command)),
          m_imports(scoreImports(command, inputs)),
          m_hybridParts(command.list("hybrid")),
          m_alpha(command.number("alpha", 0.5, 0, 1)),
          m_ties(command.choice("ties", {"expected", "file"}) == "file" ? TieOrder::File
                                                                        : TieOrder::Expected) {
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
        const Corpus& corpus = input.corpus;
        const std::vector<ScoreColumn> columns = columnsOf(corpus, std::move(input.predictions), operand);
        reportDoubts(m_command, corpus, columns);
        m_report.datasets.push_back(evaluate(corpus, columns, {}));
        if (m_report.datasets.back().unlabelled == m_report.datasets.back().pairs)
            m_command.report({Severity::Warning,
                              Tr::tr("no pair has a gold label, so there is nothing to evaluate against"),
                              corpus.name});
        if (m_command.has("subset"))
            addSubset(corpus, columns);
    }

    void finish() {
        if (m_report.datasets.empty())
            return;
        if (m_command.has("subset") && m_report.subsets.empty())
            m_command.report(
                {Severity::Error, Tr::tr("none of its ids is in the data"), m_command.value("subset")});
        if (m_command.format() == "json")
            printJson();
        else
            printTables();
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
        for (const ImportedScores& scores : m_imports)
            others.push_back(importPredictions(scores.name, scores.files[static_cast<qsizetype>(operand)],
                                               corpus, problems, labelOrderOption(m_command, "class-order")));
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
            m_scorer.score(corpus.pairs, metrics, withProgress(chosenWork(m_command), corpus.name)).columns;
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

    [[nodiscard]] DatasetResult evaluate(const Corpus& corpus, const std::vector<ScoreColumn>& columns,
                                         const std::vector<bool>& included) const {
        const std::vector<Gold> gold = goldOf(corpus.pairs, included);
        DatasetResult result = DatasetResult::describe(corpus, gold);
        for (const ScoreColumn& column : columns) {
            result.columns.push_back(evaluateColumn(column, gold, m_ties));
            if (column.hasVerdicts())
                result.columns.back().classes = ClassConfusion::of(column, corpus.pairs, gold);
        }
        return result;
    }

    /// A subset belongs to the data sets that have any of its ids.
    void addSubset(const Corpus& corpus, const std::vector<ScoreColumn>& columns) {
        if (!m_subset) {
            m_subset = readTable(m_command.value("subset"));
            m_command.report(m_subset->problems);
        }
        Problems unmatched;
        const std::vector<bool> included = pairsInSubset(corpus, *m_subset, unmatched);
        if (std::find(included.begin(), included.end(), true) == included.end())
            return;
        m_command.report(unmatched);
        m_report.subsets.push_back({m_report.datasets.size() - 1, evaluate(corpus, columns, included)});
        m_report.subsets.back().result.name = QFileInfo(m_subset->file).completeBaseName();
    }

    void printJson() const {
        const MetricSettings& metric = m_scorer.settings();
        QJsonObject settings{{"root", rootTripleKey(metric.root)},
                             {"vectors", chosenVectors(metric)},
                             {"wwlk_steps", metric.wwlkSteps},
                             {"ties", m_ties == TieOrder::File ? "file" : "expected"}};
        if (!m_hybridParts.isEmpty()) {
            settings["hybrid"] = QJsonArray::fromStringList(m_hybridParts);
            settings["alpha"] = m_alpha;
        }
        QJsonObject json = reportJson(m_report);
        json["settings"] = settings;
        print(QJsonDocument(json));
    }

    void printTables() {
        const bool asText = m_command.format() == "text";
        std::vector<Grid> grids{aucTable(m_report), precisionTable(m_report, asText)};
        if (m_report.datasets.size() > 1)
            for (const DatasetResult& dataset : m_report.datasets)
                grids.push_back(precisionTable({{dataset}, {}}, asText));
        for (const SubsetResult& subset : m_report.subsets)
            grids.push_back(subsetTable(m_report, subset));
        for (const DatasetResult& dataset : m_report.datasets)
            for (const ColumnResult& result : dataset.columns)
                if (result.classes)
                    grids.push_back(
                        result.classes->table(fill(Tr::tr("%1 on %2"), result.name, dataset.name)));
        printGrids(grids, m_command.format());
        if (asText)
            print(u'\n' + reportNotes(m_report).join(u'\n') + u'\n');
        else
            for (const QString& note : reportNotes(m_report))
                m_command.report({Severity::Note, note});
    }

    Command& m_command;
    Scorer m_scorer;
    std::vector<ImportedScores> m_imports;
    QStringList m_names;
    QStringList m_hybridParts;
    double m_alpha;
    TieOrder m_ties;
    std::optional<Scaling> m_scaling;
    std::optional<Table> m_subset;
    Report m_report;
};

} // namespace

void runEvaluate(Command& command) {
    addInputOptions(command);
    addMetricOptions(command);
    command.addOption("scores", "NAME=FILE", Tr::tr("Scores of your own: one a line, or a table."));
    command.addOption("class-order", "A,B,C",
                      Tr::tr("The order of the classes in those scores, if unnamed."));
    command.addOption("scale", "none|minmax|logistic|rank",
                      Tr::tr("How scores of your own that leave the range 0 to 1 are brought into it."));
    command.addOption("hybrid", "GRAPH,TEXT",
                      Tr::tr("Mix two metrics, imported scores or columns of the table."));
    command.addOption("alpha", "A", Tr::tr("The weight of the hybrid's first part; 0.5 by default."));
    command.addOption("subset", "FILE", Tr::tr("A table of ids, evaluated beside the whole."));
    command.addOption("ties", "expected|file", Tr::tr("How precision treats pairs that tie at the cut-off."));
    command.parse(Tr::tr("Compares scores with the gold labels: AUC, and precision at the top."), "INPUT...",
                  {"text", "json", "csv", "latex"});
    const std::vector<CorpusSource> sources = inputSources(command);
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
