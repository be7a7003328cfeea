#pragma once

#include "core/evaluation/decision_rule.h"
#include "core/evaluation/ranking.h"

namespace subsume {

/// What a column answers for each pair: its own verdict, if it gives any and its threshold has not been
/// moved, and else entailment or non-entailment by the threshold.
class Answers {
public:
    Answers(const std::shared_ptr<const ScoreColumn>& column, const MovedThresholds& moved);

    /// Nothing for a pair with no score.
    [[nodiscard]] std::optional<Label> at(int pair) const;
    /// Nothing also for a pair with no gold label.
    [[nodiscard]] std::optional<bool> isWrong(const Dataset& dataset, int pair) const;
    [[nodiscard]] QString describe() const { return m_rule.describe(); }

private:
    DecisionRule m_rule;
};

/// Non-entailment agrees with neutral and with contradiction.
constexpr bool labelsAgree(Label one, Label other) {
    return verdictFits(one, other) || verdictFits(other, one);
}

/// Wilson's 95% interval of a share. `total` is above 0.
Interval wilsonInterval(int count, int total);

} // namespace subsume
