#pragma once

#include "core/lexicon/vector_source.h"
#include "core/metrics/metric.h"

#include <memory>

namespace subsume {

/// NMover (no steps) and WWLK: 1 minus the cheapest transport between the graphs' node vectors,
/// after `steps` rounds in which each node takes in its neighbours.
class NodeMoverMetric final : public Metric {
public:
    NodeMoverMetric(std::shared_ptr<const VectorSource> vectors, int steps)
        : m_vectors(std::move(vectors)), m_steps(steps) {}

    [[nodiscard]] QString provenance() const override;
    [[nodiscard]] Scores score(const MetricInput& input, const ScoreRequest& request) const override;
    [[nodiscard]] Explanation explain(const MetricInput& input, Direction direction) const override;
    [[nodiscard]] bool prefersBatches() const override { return m_vectors->needsPreparing(); }
    [[nodiscard]] std::vector<Scores> scoreBatch(std::span<const MetricInput> inputs,
                                                 const ScoreRequest& request,
                                                 const Work& work) const override;

private:
    std::shared_ptr<const VectorSource> m_vectors;
    int m_steps;
};

} // namespace subsume
