#include "core/metrics/availability.h"

namespace subsume {

QString whyUnavailable(const MetricFamily& family, const MetricSettings& settings) {
    try {
        MetricResources(settings).check(family.needs);
        return {};
    } catch (const InputError& error) {
        return error.problem().toString();
    }
}

std::vector<MetricId> availableMetrics(const MetricSettings& settings) {
    std::vector<MetricId> metrics = allMetrics();
    for (const MetricFamily& family : metricFamilies())
        if (!whyUnavailable(family, settings).isEmpty())
            std::erase_if(metrics, [&](const MetricId& metric) { return metric.family == &family; });
    return metrics;
}

HybridParts defaultHybrid(const MetricSettings& settings) {
    const auto named = [](const char* name) { return findMetric(name).value(); };
    for (const MetricId text : {named("NLI"), named("BertScoP")})
        if (whyUnavailable(*text.family, settings).isEmpty())
            return {named("WWLKP"), text};
    return {named("WWLKP"), named("TokP")};
}

} // namespace subsume
