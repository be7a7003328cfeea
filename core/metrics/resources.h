#pragma once

#include "core/lexicon/vector_source.h"
#include "core/metrics/settings.h"

#include <memory>

namespace subsume {

/// Loads what metrics share, once and only when a metric asks. Failures are InputErrors.
class MetricResources {
public:
    explicit MetricResources(MetricSettings settings) : m_settings(std::move(settings)) {}

    [[nodiscard]] const MetricSettings& settings() const { return m_settings; }
    std::shared_ptr<const VectorSource> vectors(const Work& work);

private:
    MetricSettings m_settings;
    std::shared_ptr<const VectorSource> m_vectors;
};

} // namespace subsume
