#pragma once

#include "app/desktop/explore/pair_scores.h"

#include <QWidget>

class QLabel;

namespace subsume {

class LedgerView;
class ScoreBars;

/// The pair's score under every metric, and the ledger that adds up to the selected one.
class MetricsTab : public QWidget {
    Q_OBJECT

public:
    MetricsTab(const Scoreboard& scores, Selection& selection, const PairScores& values,
               QWidget* parent = nullptr);

    [[nodiscard]] LedgerView* ledger() const { return m_ledger; }

private:
    void showScores();

    const Scoreboard& m_scores;
    const Selection& m_selection;
    const PairScores& m_values;
    QLabel* m_heading;
    QLabel* m_provenance;
    LedgerView* m_ledger;
    ScoreBars* m_bars;
    std::weak_ptr<const ExplainedPair> m_listed;
};

} // namespace subsume
