#pragma once

#include "app/desktop/state/document.h"
#include "app/desktop/state/jobs.h"
#include "app/desktop/state/view_state.h"
#include "core/metrics/live_model.h"
#include "core/metrics/scorer.h"
#include "core/support/memo.h"

#include <set>

namespace subsume {

/// Keeps a column for every metric, import, the user's own model and the hybrid in step with the document.
/// Whatever is marked Pending gets scored in the background, a block at a time.
class Scoreboard : public QObject {
    Q_OBJECT

public:
    Scoreboard(ViewState& view, Document& document, Jobs& jobs, QObject* parent = nullptr);

    [[nodiscard]] const std::shared_ptr<Scorer>& scorer() const { return m_scorer; }
    /// The metrics that can run with the present settings and models.
    [[nodiscard]] const std::vector<MetricId>& metrics() const { return m_metrics; }
    /// The hybrid, the imports, the user's model, then the metrics: P forms first.
    [[nodiscard]] QStringList columnNames(const QUuid& dataset) const;
    /// A snapshot, which later scoring leaves alone.
    [[nodiscard]] ColumnSet columns(const QUuid& dataset) const;
    [[nodiscard]] std::shared_ptr<const ScoreColumn> column(const QUuid& dataset, const QString& name) const;

    /// The one hybrid of all data sets: the user's choice, with the default for a part that none of them has.
    [[nodiscard]] HybridChoice hybrid() const;
    [[nodiscard]] const HybridChoice& chosenHybrid() const { return m_view.hybrid; }
    void setHybrid(const HybridChoice& hybrid);

    void setAlpha(double alpha) { setHybrid({m_view.hybrid.graph, m_view.hybrid.text, alpha}); }

    /// The user's own model; null if there is none, or if it has failed.
    [[nodiscard]] const LiveModel* liveModel() const { return m_live.get(); }
    /// Starts it afresh, and scores every pair with it. No command takes its column away.
    void setLiveModel(const ModelChoice& choice);

    /// Off, no column is filled: for when only one pair is wanted.
    void setScoresCorpus(bool on) { m_scoresCorpus = on; }
    [[nodiscard]] bool isScoring() const;
    /// Whether every pair has been through every metric.
    [[nodiscard]] bool isComplete() const;
    /// Whether the user has cancelled scoring that is still to do.
    [[nodiscard]] bool isPaused() const { return m_paused; }
    void resume();
    /// Scores everything again, after the settings or the installed models have changed.
    void restart();

signals:
    void columnsChanged();
    void scoresChanged();
    /// Only α has changed.
    void alphaChanged();
    void metricFailed(const subsume::Problem& problem);

private:
    using Column = std::shared_ptr<const ScoreColumn>;
    struct Sheet {
        Dataset dataset; ///< With the text that the columns are for.
        std::map<QString, std::shared_ptr<ScoreColumn>> computed;
        std::shared_ptr<ScoreColumn> live; ///< Null without a model, or if an import has its name.
        ColumnSet imported;
        /// By the choice, its two parts (null for one that the data set lacks) and the number of pairs.
        mutable Memo<std::tuple<HybridChoice, Column, Column, int>, Column> hybrid;
    };
    struct Block;

    void followSettings();
    void followDatasets();
    void followPairs(const QUuid& key, const PairList& reworded);
    void fit(Sheet& sheet, const Dataset& dataset);
    static void markPending(Sheet& sheet, const PairList& pairs);
    void schedule();
    bool startBlock(const QString& lane, const std::vector<MetricId>& candidates, std::size_t blockSize);
    void startLiveBlock();
    void takeIn(const Block& block);

    ViewState& m_view;
    Document& m_document;
    Jobs& m_jobs;
    std::shared_ptr<Scorer> m_scorer;
    std::vector<MetricId> m_metrics;
    std::shared_ptr<const LiveModel> m_live;
    std::map<QUuid, Sheet> m_sheets;
    HybridChoice m_defaultHybrid;
    bool m_paused = false;
    bool m_scoresCorpus = true;
};

} // namespace subsume
