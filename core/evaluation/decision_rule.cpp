#include "core/evaluation/decision_rule.h"

#include "core/evaluation/confusion.h"
#include "core/metrics/registry.h"
#include "core/support/messages.h"

namespace subsume {

double DecisionRule::thresholdOf(const QString& column, const MovedThresholds& moved) {
    const std::optional<MetricId> metric = findMetric(column);
    return moved.value(column, metric ? metric->family->threshold : DecisionRule().threshold);
}

DecisionRule DecisionRule::of(const std::shared_ptr<const ScoreColumn>& column,
                              const MovedThresholds& moved) {
    const bool hasThreshold = moved.contains(column->name) || findMetric(column->name);
    return {column, thresholdOf(column->name, moved), !hasThreshold && column->hasVerdicts()};
}

bool DecisionRule::predictsEntailment(int pair) const {
    if (usesVerdicts && column->verdicts[pair])
        return column->verdicts[pair] == Label::Entailment;
    return subsume::predictsEntailment(column->values[pair], threshold);
}

QString DecisionRule::describe() const {
    return usesVerdicts ? fill(Tr::tr("%1 by its verdicts"), column->name)
                        : fill(Tr::tr("%1 from %2"), column->name, QString::number(threshold, 'f', 3));
}

} // namespace subsume
