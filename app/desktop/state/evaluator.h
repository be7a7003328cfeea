#pragma once

#include "app/desktop/state/listing.h"
#include "core/evaluation/alpha_sweep.h"

namespace subsume {

/// Keeps a report of every column of every data set up to date, in the background. Only the hybrid is
/// redone at once when α moves.
class Evaluator : public QObject {
    Q_OBJECT

public:
    Evaluator(ViewState& view, Document& document, Scoreboard& scores, Selection& selection, Listing& listing,
              Jobs& jobs, QObject* parent = nullptr);

    [[nodiscard]] const EvaluationScope& scope() const { return m_view.scope; }
    void setScope(const EvaluationScope& scope);

    /// What was last evaluated. The data set that was selected then comes first.
    [[nodiscard]] const EvaluationRequest& request() const { return m_result.request; }
    /// Each data set whole, with the pairs in scope (or else the undisputed ones) as its subset.
    [[nodiscard]] const Report& againstWhole() const { return m_result.againstWhole; }
    /// Whether the scope leaves pairs out.
    [[nodiscard]] bool isNarrowed() const { return m_result.isNarrowed; }
    /// The pairs in scope.
    [[nodiscard]] const Report& report() const { return m_result.shown; }
    /// For each data set of the report.
    [[nodiscard]] const std::vector<std::vector<AlphaPoint>>& sweeps() const { return m_sweeps; }

    [[nodiscard]] std::size_t currentIndex() const;
    /// The selected data set; null until it has been evaluated.
    [[nodiscard]] const EvaluationInput* current() const;
    /// Only if there is a current().
    [[nodiscard]] const DatasetResult& currentResult() const { return report().datasets[currentIndex()]; }
    /// Of the selected data set; null until that column has been evaluated.
    [[nodiscard]] const Ranking* ranking(const QString& column) const;
    [[nodiscard]] bool isSettled() const { return !m_delay.isActive(); }

signals:
    void evaluated();
    void hybridEvaluated();
    void swept();

private:
    struct Result {
        EvaluationRequest request;
        bool isNarrowed = false;
        Report againstWhole = {};
        Report shown = {};
    };

    [[nodiscard]] Result nextRequest() const;
    void refreshSoon();
    void refresh();
    void followAlpha();
    void sweep();

    ViewState& m_view;
    Document& m_document;
    Scoreboard& m_scores;
    Selection& m_selection;
    Listing& m_listing;
    Jobs& m_jobs;
    Result m_result;
    std::vector<std::vector<AlphaPoint>> m_sweeps;
    QTimer m_delay;
    qint64 m_lastDuration = 0; ///< In milliseconds.
};

} // namespace subsume
