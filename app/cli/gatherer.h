#pragma once

#include "app/cli/inputs.h"
#include "core/evaluation/analyses.h"
#include "core/metrics/live_model.h"

namespace subsume::cli {

/// The options of every command that evaluates: inputs, metrics, the user's scores and a subset.
void addGatheringOptions(Command& command);

/// Reads and scores the inputs that the options name, into one request.
class Gatherer {
public:
    /// One --scores name, with a file for each input in turn.
    struct ImportedScores {
        QString name;
        QStringList files;
    };

    /// `usualMetrics` are scored if --metric names none. An input that cannot be read is reported and left
    /// out.
    Gatherer(Command& command, const QStringList& usualMetrics, bool needsLabels = true);

    [[nodiscard]] const EvaluationRequest& request() const { return m_request; }
    [[nodiscard]] const MetricSettings& settings() const { return m_scorer->settings(); }
    [[nodiscard]] Report report() const;
    /// The first column that was named is looked at closely, and compared with the next.
    [[nodiscard]] Focus focus() const;

private:
    void add(Input input, std::size_t operand);
    [[nodiscard]] bool isImported(const QString& name) const;
    [[nodiscard]] ScoreColumn withChosenScaling(ScoreColumn column) const;
    std::vector<ScoreColumn> columnsOf(const Corpus& corpus, std::vector<ScoreColumn> saved,
                                       std::size_t operand);
    std::optional<Subset> subsetOf(const Corpus& corpus);

    Command& m_command;
    bool m_needsLabels;
    std::shared_ptr<Scorer> m_scorer;
    std::unique_ptr<LiveModel> m_model;
    std::vector<ImportedScores> m_imports;
    QStringList m_names;
    QStringList m_hybridParts;
    double m_alpha;
    std::optional<Scaling> m_scaling;
    std::optional<Table> m_subset;
    EvaluationRequest m_request;
};

} // namespace subsume::cli
