#pragma once

#include "app/desktop/state/document.h"
#include "app/desktop/state/jobs.h"
#include "app/desktop/state/scoreboard.h"
#include "app/desktop/state/selection.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace subsume {

class LedgerView;
class ScoreBars;

/// The open pair's score, its ledger, and its scores under the other metrics.
class ScorePanel : public QWidget {
    Q_OBJECT

public:
    explicit ScorePanel(Document& document, const Scoreboard& scores, Selection& selection, Jobs& jobs,
                        QWidget* parent = nullptr);

    [[nodiscard]] LedgerView* ledger() const { return m_ledger; }
    void showExplanation(std::shared_ptr<const ExplainedPair> explained);
    /// Scores the shown pair under every metric, in the background.
    void rescore();

private:
    struct Value {
        double score = 0;
        ScoreStatus status = ScoreStatus::Pending;
        std::optional<Label> verdict = {};

        static Value in(const ScoreColumn& column, std::size_t pair) {
            return {column.values[pair], column.statuses[pair], column.verdicts[pair]};
        }
    };

    [[nodiscard]] Value valueOf(const QString& name, bool ofOriginal) const;
    [[nodiscard]] Value importedValue(const QString& name, bool ofOriginal) const;
    void showScores();
    /// Sets the ledger apart from a column that has no reasons of its own.
    [[nodiscard]] QString otherReasonsHeading() const;
    void showBars(const QString& formula);

    Document& m_document;
    const Scoreboard& m_scores;
    Selection& m_selection;
    Jobs& m_jobs;
    QLabel* m_headline;
    QLabel* m_verdict;
    QLabel* m_remarks;
    QLabel* m_reasonsOf;
    QLabel* m_reasonsRemarks;
    LedgerView* m_ledger;
    QPushButton* m_wordLink;
    ScoreBars* m_bars;
    std::shared_ptr<const ExplainedPair> m_explained;
    /// Row 0 is the pair as shown, and row 1, if it has been edited, the original.
    std::map<QString, ScoreColumn> m_scored;
};

} // namespace subsume
