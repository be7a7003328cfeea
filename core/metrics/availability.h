#pragma once

#include "core/metrics/registry.h"

// Which metrics can run now. These read a few small files and load no model.
namespace subsume {

/// What is missing or damaged, with the remedy; empty if the metric can run with these settings.
QString whyUnavailable(const MetricFamily& family, const MetricSettings& settings);
std::vector<MetricId> availableMetrics(const MetricSettings& settings);

struct HybridParts {
    MetricId graph;
    MetricId text;
};

/// WWLKP with NLI if a classifier is installed, else with BertScoP if an encoder is, else with TokP.
HybridParts defaultHybrid(const MetricSettings& settings);

} // namespace subsume
