#pragma once

#include "app/desktop/state/scoreboard.h"
#include "core/evaluation/decision_rule.h"

namespace subsume {

/// The one data set, pair and column that all views share, and each column's threshold. They are always
/// valid.
class Selection : public QObject {
    Q_OBJECT

public:
    /// How the pair is looked at. Neither of the last two changes it.
    enum class Aspect { AsItIs, Swapped, Original };

    Selection(Document& document, Scoreboard& scores, QObject* parent = nullptr);

    [[nodiscard]] const Dataset& dataset() const;
    [[nodiscard]] int pairIndex() const { return std::min(m_pair, dataset().size() - 1); }
    [[nodiscard]] Aspect aspect() const { return m_aspect; }
    /// The selected pair in the chosen aspect. Swapped, it has no gold label.
    [[nodiscard]] Pair shownPair() const;
    /// The side of the pair that is shown as `shownSide`, which is the other one while it is swapped.
    [[nodiscard]] Side storedSide(Side shownSide) const {
        return m_aspect == Aspect::Swapped ? opposite(shownSide) : shownSide;
    }
    [[nodiscard]] QString columnName() const;
    /// The metric whose reasons are drawn: the column's own, or for the hybrid its graph part.
    [[nodiscard]] MetricId explainedMetric() const;
    [[nodiscard]] double threshold() const { return thresholdOf(columnName()); }
    /// Those that the user has moved, by column.
    [[nodiscard]] const QMap<QString, double>& chosenThresholds() const { return m_thresholds; }
    /// An import's scale is unknown, so its verdicts count, if it has any, until the user moves its
    /// threshold.
    [[nodiscard]] DecisionRule ruleFor(const std::shared_ptr<const ScoreColumn>& column) const;

    void selectDataset(const QUuid& key);
    void selectPair(int index);
    void setAspect(Aspect aspect);
    void selectColumn(const QString& name);
    /// Of the selected column alone.
    void setThreshold(double threshold);
    void setThresholds(const QMap<QString, double>& thresholds);

signals:
    void datasetChanged();
    void pairChanged();
    void columnChanged();
    void thresholdChanged();

private:
    /// CoverP, or SmatchP without WordNet, or a text metric for a corpus with no graphs.
    [[nodiscard]] MetricId usualMetric() const;
    [[nodiscard]] double thresholdOf(const QString& column) const;

    Document& m_document;
    Scoreboard& m_scores;
    QUuid m_dataset;
    int m_pair = 0;
    Aspect m_aspect = Aspect::AsItIs;
    QString m_column;
    QString m_lastColumn;
    QMap<QString, double> m_thresholds;
};

} // namespace subsume
