#pragma once

#include "core/metrics/metric.h"
#include "core/models/runtime/encoder.h"
#include "core/models/runtime/result_cache.h"

namespace subsume {

/// BertSco: the mean, over one sentence's word pieces, of the best cosine among the other's.
class BertScoreMetric final : public BatchMetric {
public:
    explicit BertScoreMetric(std::shared_ptr<const Encoder> encoder);

    [[nodiscard]] QString provenance() const override;
    [[nodiscard]] std::vector<Scores> scoreBatch(std::span<const MetricInput> inputs,
                                                 const ScoreRequest& request,
                                                 const Work& work) const override;
    [[nodiscard]] Explanation explain(const MetricInput& input, Direction direction) const override;

private:
    std::shared_ptr<const Encoder> m_encoder;
    ResultCache m_cache;
};

} // namespace subsume
