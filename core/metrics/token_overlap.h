#pragma once

#include "core/metrics/metric.h"

namespace subsume {

/// Tok: the overlap of the sentences' sets of tokens.
class TokMetric final : public Metric {
public:
    [[nodiscard]] Scores score(const MetricInput& input, const ScoreRequest& request) const override;
    [[nodiscard]] Explanation explain(const MetricInput& input, Direction direction) const override;
};

/// GTok: the overlap of the graphs' sets of concepts, constants and roles as written.
class GTokMetric final : public Metric {
public:
    [[nodiscard]] Scores score(const MetricInput& input, const ScoreRequest& request) const override;
    [[nodiscard]] Explanation explain(const MetricInput& input, Direction direction) const override;
};

} // namespace subsume
