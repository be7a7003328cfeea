#pragma once

#include "app/desktop/explore/pair_scores.h"

#include <QWidget>

class QLabel;

namespace subsume {

class ReasonList;

/// The verdict, what it hangs on, and its reasons. It speaks of the selected column alone.
class VerdictPanel : public QWidget {
    Q_OBJECT

public:
    VerdictPanel(const Selection& selection, const PairScores& values, QWidget* parent = nullptr);

    [[nodiscard]] ReasonList* reasons() const { return m_reasons; }

signals:
    void assumptionClicked(const QString& rule, bool refuses);
    void wantsReadings();

private:
    void showVerdict();
    /// What a column with no verdicts makes of a score.
    [[nodiscard]] Label labelByThreshold(const PairScores::Value& value) const;
    [[nodiscard]] QStringList remarksOn(const PairScores::Value& value) const;

    const Selection& m_selection;
    const PairScores& m_values;
    QLabel* m_verdict;
    QLabel* m_conditions;
    QLabel* m_headline;
    QLabel* m_gold;
    QLabel* m_remarks;
    ReasonList* m_reasons;
    std::weak_ptr<const ExplainedPair> m_listed;
};

/// "✓ Follows (proved)".
QString verdictText(Label verdict, const QString& basis);

} // namespace subsume
