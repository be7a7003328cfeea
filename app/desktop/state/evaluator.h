#pragma once

#include "app/desktop/state/listing.h"
#include "core/evaluation/alpha_sweep.h"
#include "core/evaluation/report.h"

namespace subsume {

/// Which pairs count in the evaluation, and how.
struct EvaluationScope {
    bool followsFilter = false;
    bool withoutDisputed = false;
    TieOrder ties = TieOrder::Expected;

    bool operator==(const EvaluationScope&) const = default;
};

/// One data set at one moment: everything in it has the same length.
struct EvaluatedDataset {
    Dataset dataset;
    QStringList names;
    ColumnSet columns;
    HybridChoice hybrid;
    std::vector<Gold> gold = {};
    std::map<QString, Ranking> rankings = {};
};

/// Evaluates every column of every data set in the background. Only the hybrid is redone at once
/// when α moves.
class Evaluator : public QObject {
    Q_OBJECT

public:
    Evaluator(Document& document, Scoreboard& scores, Selection& selection, Listing& listing, Jobs& jobs,
              QObject* parent = nullptr);

    [[nodiscard]] const EvaluationScope& scope() const { return m_scope; }
    void setScope(const EvaluationScope& scope);

    [[nodiscard]] const Report& report() const { return m_result.report; }
    /// The selected data set; null until it has been evaluated.
    [[nodiscard]] const EvaluatedDataset* current() const;
    /// Of the selected data set; null until that column has been evaluated.
    [[nodiscard]] const Ranking* ranking(const QString& column) const;
    /// The selected data set whole, with the pairs in scope (or else the undisputed ones) as its subset.
    [[nodiscard]] const Report& againstWhole() const { return m_result.againstWhole; }
    /// For each data set of the report.
    [[nodiscard]] const std::vector<std::vector<AlphaPoint>>& sweeps() const { return m_sweeps; }
    [[nodiscard]] std::size_t currentIndex() const;
    [[nodiscard]] bool isSettled() const { return !m_delay.isActive(); }

signals:
    void evaluated();
    void hybridEvaluated();
    void swept();

private:
    struct Result {
        std::vector<EvaluatedDataset> datasets;
        Report report;
        Report againstWhole;
        std::vector<Gold> wholeGold;
        std::vector<Gold> partGold;
        std::optional<PairList> opened; ///< Limits the first data set, which is the selected one.

        void evaluate(const EvaluationScope& scope, const Filter& filter, const Work& work);
        void compareWithWhole(const EvaluationScope& scope, const Work& work);
    };

    void refreshSoon();
    void refresh();
    void followAlpha();
    void sweep();

    Document& m_document;
    Scoreboard& m_scores;
    Selection& m_selection;
    Listing& m_listing;
    Jobs& m_jobs;
    EvaluationScope m_scope;
    Result m_result;
    std::vector<std::vector<AlphaPoint>> m_sweeps;
    QTimer m_delay;
    qint64 m_lastDuration = 0; ///< In milliseconds.
};

} // namespace subsume
