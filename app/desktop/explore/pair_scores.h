#pragma once

#include "app/desktop/state/jobs.h"
#include "app/desktop/state/scoreboard.h"
#include "app/desktop/state/selection.h"

namespace subsume {

/// The shown pair's explanation under the selected metric, and its score in every column.
class PairScores : public QObject {
    Q_OBJECT

public:
    struct Value {
        double score = 0;
        ScoreStatus status = ScoreStatus::Pending;
        std::optional<Label> verdict = {};

        static Value in(const ScoreColumn& column, std::size_t pair) {
            return {column.values[pair], column.statuses[pair], column.verdicts[pair]};
        }
    };

    PairScores(const Scoreboard& scores, const Selection& selection, Jobs& jobs, QObject* parent);

    /// Scores the shown pair under every metric, in the background.
    void rescore();
    void setExplained(std::shared_ptr<const ExplainedPair> explained);

    /// Null from rescore() until setExplained().
    [[nodiscard]] const std::shared_ptr<const ExplainedPair>& explained() const { return m_explained; }
    [[nodiscard]] Value valueOf(const QString& name, bool ofOriginal = false) const;
    [[nodiscard]] QString hybridFormula() const;

signals:
    void changed();

private:
    [[nodiscard]] Value importedValue(const QString& name, bool ofOriginal) const;

    const Scoreboard& m_scores;
    const Selection& m_selection;
    Jobs& m_jobs;
    std::shared_ptr<const ExplainedPair> m_explained;
    /// Row 0 is the pair as shown, and row 1, if it has been edited, the original.
    std::map<QString, ScoreColumn> m_scored;
};

} // namespace subsume
