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

    Selection(ViewState& view, Document& document, Scoreboard& scores, QObject* parent = nullptr);

    [[nodiscard]] const Dataset& dataset() const;
    [[nodiscard]] int pairIndex() const { return std::min(m_view.pair, dataset().size() - 1); }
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
    [[nodiscard]] double threshold() const {
        return DecisionRule::thresholdOf(columnName(), m_view.thresholds);
    }
    [[nodiscard]] const MovedThresholds& chosenThresholds() const { return m_view.thresholds; }
    [[nodiscard]] DecisionRule ruleFor(const std::shared_ptr<const ScoreColumn>& column) const {
        return DecisionRule::of(column, m_view.thresholds);
    }

    void selectDataset(const QUuid& key);
    void selectPair(int index);
    void setAspect(Aspect aspect);
    void selectColumn(const QString& name);
    /// Of the selected column alone.
    void setThreshold(double threshold);
    void setThresholds(const MovedThresholds& thresholds);

signals:
    void datasetChanged();
    void pairChanged();
    void columnChanged();
    void thresholdChanged();

private:
    /// CoverP, or SmatchP without WordNet, or a text metric for a corpus with no graphs.
    [[nodiscard]] MetricId usualMetric() const;

    ViewState& m_view;
    Document& m_document;
    Scoreboard& m_scores;
    Aspect m_aspect = Aspect::AsItIs;
    QString m_lastColumn;
};

} // namespace subsume
