#pragma once

#include "core/metrics/metric.h"
#include "core/models/runtime/classifier.h"

namespace subsume {

/// NLI, the paper's trainBERT: a fine-tuned classifier's probability of entailment.
class NliMetric final : public BatchMetric {
public:
    explicit NliMetric(ModelFiles model) : m_classifier(std::move(model)) {}

    [[nodiscard]] QString provenance() const override;
    [[nodiscard]] std::vector<Scores> scoreBatch(std::span<const MetricInput> inputs,
                                                 const ScoreRequest& request,
                                                 const Work& work) const override;
    [[nodiscard]] Explanation explain(const MetricInput& input, Direction direction) const override;

private:
    Classifier m_classifier;
};

} // namespace subsume
