#include "core/metrics/scorer.h"

#include "core/support/strings.h"

#include <algorithm>

namespace subsume {
namespace {

BySide<amr::Reading> readGraphs(const Pair& pair) {
    BySide<amr::Reading> readings;
    for (const Side side : bothSides)
        if (!pair[side].penman.empty())
            readings[side] = amr::readGraph(pair[side].penman);
    return readings;
}

/// Exact if a metric of the domain can be applied, else the reason why not.
ScoreStatus readiness(Domain domain, const Pair& pair, const BySide<amr::Reading>& readings) {
    for (const Side side : bothSides) {
        const std::optional<amr::Graph>& graph = readings[side].graph;
        if (domain == Domain::Text) {
            if (trimmed(pair[side].sentence).empty())
                return ScoreStatus::NoSentence;
        } else if (!graph) {
            return trimmed(pair[side].penman).empty() ? ScoreStatus::NoGraph : ScoreStatus::BadGraph;
        } else if (graph->nodes.empty()) {
            return ScoreStatus::EmptyGraph;
        }
    }
    return ScoreStatus::Exact;
}

MetricInput inputFor(const Pair& pair, const BySide<amr::Reading>& readings, const Work& work) {
    MetricInput input{{pair.premise.sentence, pair.hypothesis.sentence}, {}, work.stop};
    for (const Side side : bothSides)
        if (const std::optional<amr::Graph>& graph = readings[side].graph)
            input.graphs[side] = &*graph;
    return input;
}

/// The columns that one call of a metric fills.
struct FamilyTask {
    const MetricFamily* family;
    const Metric* metric;
    ScoreRequest request;
    std::vector<std::pair<Direction, ScoreColumn*>> columns = {};
};

} // namespace

QString ExplainedPair::textOf(const Part& part) const {
    if (part.kind == PartKind::Word)
        return toQString(explanation.words[part.side][part.index].in(sentences[part.side]));
    const std::optional<amr::Graph>& graph = readings[part.side].graph;
    if (!graph)
        return {};
    return toQString(part.kind == PartKind::Node ? graph->written(graph->nodes[part.index])
                                                 : graph->written(graph->edges[part.index]));
}

const Metric& Scorer::load(const MetricFamily& family, const Work& work) {
    const std::scoped_lock lock(m_mutex);
    std::unique_ptr<Metric>& metric = m_metrics[&family];
    if (!metric)
        metric = family.make(m_resources, work);
    return *metric;
}

ScoredPairs Scorer::score(std::span<const Pair> pairs, std::span<const MetricId> metrics, const Work& work,
                          bool withDetails) {
    ScoredPairs scored;
    scored.columns.reserve(metrics.size());
    scored.details.resize(withDetails ? pairs.size() : 0);
    std::vector<FamilyTask> tasks;
    for (const MetricId& id : metrics) {
        auto task = std::ranges::find(tasks, id.family, &FamilyTask::family);
        if (task == tasks.end())
            task = tasks.insert(task, {id.family, &load(*id.family, work), {{}, withDetails}});
        ScoreColumn& column = scored.columns.emplace_back(id.name(), pairs.size(), ScoreStatus::Pending);
        column.provenance = task->metric->provenance();
        task->request.directions[id.direction] = true;
        task->columns.emplace_back(id.direction, &column);
    }

    const bool needsGraphs = std::ranges::any_of(
        tasks, [](const FamilyTask& task) { return task.family->domain == Domain::Graph; });
    parallelFor(pairs.size(), work, [&](std::size_t index) {
        const Pair& pair = pairs[index];
        const BySide<amr::Reading> readings = needsGraphs ? readGraphs(pair) : BySide<amr::Reading>();
        const MetricInput input = inputFor(pair, readings, work);
        for (const FamilyTask& task : tasks) {
            const ScoreStatus ready = readiness(task.family->domain, pair, readings);
            const Scores scores =
                ready == ScoreStatus::Exact ? task.metric->score(input, task.request) : Scores{{}, ready};
            for (const auto& [direction, column] : task.columns)
                column->set(index, scores.values[direction], scores.status);
            for (auto detail = scores.details.begin(); withDetails && detail != scores.details.end();
                 ++detail)
                scored.details[index].insert(detail.key(), detail.value());
        }
    });
    return scored;
}

ExplainedPair Scorer::explain(const Pair& pair, MetricId metric, const Work& work) {
    ExplainedPair explained{metric,
                            {std::string(pair.premise.sentence), std::string(pair.hypothesis.sentence)},
                            readGraphs(pair)};
    explained.status = readiness(metric.family->domain, pair, explained.readings);
    if (explained.status == ScoreStatus::Exact) {
        const Metric& loaded = load(*metric.family, work);
        explained.explanation = loaded.explain(inputFor(pair, explained.readings, work), metric.direction);
        explained.provenance = loaded.provenance();
    }
    return explained;
}

} // namespace subsume
