#pragma once

#include "core/metrics/registry.h"

#include <map>
#include <mutex>

namespace subsume {

/// A pair with its graphs read and, if the metric could be applied, its explanation.
struct ExplainedPair {
    MetricId metric;
    BySide<std::string> sentences = {};
    BySide<amr::Reading> readings = {};
    ScoreStatus status = ScoreStatus::Pending;
    Explanation explanation = {};
    QString provenance = {};
    BySide<std::string> comments = {}; ///< Of the graphs, with their anchors and the user's corrections.

    /// With its graphs read, but not yet scored.
    static ExplainedPair pending(const Pair& pair, MetricId metric);

    /// A part as the user wrote it: a concept, a role or a word.
    [[nodiscard]] QString textOf(const Part& part) const;
};

struct ScoredPairs {
    std::vector<ScoreColumn> columns; ///< One for each metric asked for.
    std::vector<QJsonObject> details; ///< One for each pair, if asked for.
};

/// Applies the registry's metrics under one set of settings. It may be shared between threads.
class Scorer {
public:
    explicit Scorer(MetricSettings settings = {}) : m_resources(std::move(settings)) {}

    /// The same but for Cover's settings. It loads no model or lexicon a second time.
    static std::shared_ptr<Scorer> withCover(const std::shared_ptr<Scorer>& scorer,
                                             const CoverSettings& cover);

    [[nodiscard]] const MetricSettings& settings() const { return m_resources.settings(); }

    ScoredPairs score(std::span<const Pair> pairs, std::span<const MetricId> metrics, const Work& work = {},
                      bool withDetails = false);
    ExplainedPair explain(const Pair& pair, MetricId metric, const Work& work = {});

private:
    const Metric& load(const MetricFamily& family, const Work& work);

    std::shared_ptr<Scorer> m_base;
    std::timed_mutex m_mutex; ///< Held while a metric loads, which may take long.
    MetricResources m_resources;
    std::mutex m_metricsMutex;
    std::map<const MetricFamily*, std::unique_ptr<Metric>> m_metrics;
};

} // namespace subsume
