#include "core/evaluation/answers.h"

#include <cmath>

namespace subsume {

Answers::Answers(const std::shared_ptr<const ScoreColumn>& column, const MovedThresholds& moved)
    : m_rule(DecisionRule::of(column, moved)) {
    m_rule.usesVerdicts = !moved.contains(column->name) && column->hasVerdicts();
}

std::optional<Label> Answers::at(int pair) const {
    if (!m_rule.column->at(pair))
        return std::nullopt;
    if (m_rule.usesVerdicts && m_rule.column->verdicts[pair])
        return m_rule.column->verdicts[pair];
    return m_rule.predictsEntailment(pair) ? Label::Entailment : Label::NonEntailment;
}

std::optional<bool> Answers::isWrong(const Dataset& dataset, int pair) const {
    const std::optional<Label> gold = dataset.pair(pair).label;
    const std::optional<Label> answer = at(pair);
    return gold && answer ? std::optional(!labelsAgree(*gold, *answer)) : std::nullopt;
}

Interval wilsonInterval(int count, int total) {
    constexpr double squared = normalQuantile95 * normalQuantile95;
    const double centre = (count + squared / 2) / (total + squared);
    const double margin = normalQuantile95 / (total + squared) *
                          std::sqrt(static_cast<double>(count) * (total - count) / total + squared / 4);
    return {std::max(0.0, centre - margin), std::min(1.0, centre + margin)};
}

} // namespace subsume
