#include "core/metrics/scorer.h"

#include "core/corpus/graph_sentence.h"
#include "core/metrics/ledger_reasons.h"
#include "core/support/limits.h"
#include "core/support/stoppable_lock.h"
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
        if (pair[side].sentence.size() > limits::sentenceBytes)
            return ScoreStatus::LongSentence;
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

/// The doubt that hangs over every score of the domain, or Exact.
ScoreStatus doubtAbout(Domain domain, const Pair& pair) {
    const bool isOutdated =
        domain == Domain::Graph && (isGraphOutdated(pair.premise) || isGraphOutdated(pair.hypothesis));
    return isOutdated ? ScoreStatus::Outdated : ScoreStatus::Exact;
}

MetricInput inputFor(const Pair& pair, const BySide<amr::Reading>& readings, const Work& work) {
    MetricInput input{{pair.premise.sentence, pair.hypothesis.sentence},
                      {},
                      work.stop,
                      {pair.premise.comments, pair.hypothesis.comments}};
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

    void record(std::span<const Pair> pairs, std::size_t pair, const Scores& scores,
                ScoredPairs& scored) const {
        const ScoreStatus status = hasValue(scores.status)
                                       ? std::max(scores.status, doubtAbout(family->domain, pairs[pair]))
                                       : scores.status;
        for (const auto& [direction, column] : columns)
            column->set(pair, scores.values[direction], status,
                        direction == Direction::P ? scores.verdict : std::nullopt);
        for (auto detail = scores.details.begin(); request.details && detail != scores.details.end();
             ++detail)
            scored.details[pair].insert(detail.key(), detail.value());
    }
};

/// Reads each pair's graphs once for all the tasks.
void scorePairByPair(std::span<const FamilyTask> tasks, std::span<const Pair> pairs, ScoredPairs& scored,
                     const Work& work) {
    const bool needsGraphs = std::ranges::any_of(
        tasks, [](const FamilyTask& task) { return task.family->domain == Domain::Graph; });
    parallelFor(pairs.size(), work, [&](std::size_t index) {
        const Pair& pair = pairs[index];
        const BySide<amr::Reading> readings = needsGraphs ? readGraphs(pair) : BySide<amr::Reading>();
        const MetricInput input = inputFor(pair, readings, work);
        for (const FamilyTask& task : tasks) {
            const ScoreStatus ready = readiness(task.family->domain, pair, readings);
            task.record(pairs, index,
                        ready == ScoreStatus::Exact ? task.metric->score(input, task.request)
                                                    : Scores{{}, ready},
                        scored);
        }
    });
}

/// Where the batch that starts at `first` ends. Its size bounds the memory for token vectors, and
/// the work that is lost when a run is stopped.
std::size_t batchEnd(std::span<const Pair> pairs, std::size_t first) {
    constexpr std::size_t mostPairs = 2048;
    constexpr std::size_t mostBytes = 256 << 10;
    std::size_t end = first;
    for (std::size_t bytes = 0; end < std::min(pairs.size(), first + mostPairs) && bytes < mostBytes; ++end)
        bytes += pairs[end].premise.sentence.size() + pairs[end].hypothesis.sentence.size();
    return end;
}

void scoreInBatches(const FamilyTask& task, std::span<const Pair> pairs, ScoredPairs& scored,
                    const Work& work) {
    for (std::size_t first = 0, end = 0; first < pairs.size(); first = end) {
        work.throwIfStopped();
        end = batchEnd(pairs, first);
        std::vector<BySide<amr::Reading>> readings(end - first);
        if (task.family->domain == Domain::Graph)
            parallelFor(readings.size(), work.quiet(),
                        [&](std::size_t index) { readings[index] = readGraphs(pairs[first + index]); });
        std::vector<std::size_t> places;
        std::vector<MetricInput> inputs;
        for (std::size_t place = first; place < end; ++place) {
            const ScoreStatus ready = readiness(task.family->domain, pairs[place], readings[place - first]);
            if (ready != ScoreStatus::Exact) {
                task.record(pairs, place, {{}, ready}, scored);
                continue;
            }
            places.push_back(place);
            inputs.push_back(inputFor(pairs[place], readings[place - first], work));
        }
        const std::vector<Scores> scores =
            task.metric->scoreBatch(inputs, task.request, work.share(first, end - first, pairs.size()));
        for (std::size_t index = 0; index < places.size(); ++index)
            task.record(pairs, places[index], scores[index], scored);
        work.report(end, pairs.size());
    }
}

} // namespace

ExplainedPair ExplainedPair::pending(const Pair& pair, MetricId metric) {
    ExplainedPair explained{metric, {}, readGraphs(pair)};
    for (const Side side : bothSides)
        if (pair[side].sentence.size() <= limits::sentenceBytes) {
            explained.sentences[side] = pair[side].sentence;
            explained.comments[side] = pair[side].comments;
        }
    return explained;
}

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
    if (m_base && family.needs != Needs::WordNet)
        return m_base->load(family, work);
    const auto loaded = [&] {
        const std::scoped_lock brief(m_metricsMutex);
        return m_metrics[&family].get();
    };
    if (const Metric* metric = loaded())
        return *metric;
    const std::unique_lock lock = lockUnlessStopped(m_mutex, work);
    if (const Metric* loadedMeanwhile = loaded())
        return *loadedMeanwhile;
    if (m_base) {
        const std::unique_lock baseLock = lockUnlessStopped(m_base->m_mutex, work);
        m_resources.shareLexicons(m_base->m_resources, work);
    }
    std::unique_ptr<Metric> metric = family.make(m_resources, work);
    const std::scoped_lock brief(m_metricsMutex);
    return *(m_metrics[&family] = std::move(metric));
}

std::shared_ptr<Scorer> Scorer::withCover(const std::shared_ptr<Scorer>& scorer, const CoverSettings& cover) {
    MetricSettings settings = scorer->settings();
    settings.cover = cover;
    auto changed = std::make_shared<Scorer>(settings);
    changed->m_base = scorer->m_base ? scorer->m_base : scorer;
    return changed;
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

    const auto batched = std::ranges::stable_partition(
        tasks, [](const FamilyTask& task) { return !task.metric->prefersBatches(); });
    const std::span<const FamilyTask> plain(tasks.begin(), batched.begin());
    const std::size_t passes = batched.size() + (plain.empty() ? 0 : 1);
    std::size_t pass = 0;
    const auto nextPass = [&] {
        return work.share(pass++ * pairs.size(), pairs.size(), passes * pairs.size());
    };
    if (!plain.empty())
        scorePairByPair(plain, pairs, scored, nextPass());
    for (const FamilyTask& task : batched)
        scoreInBatches(task, pairs, scored, nextPass());
    return scored;
}

ExplainedPair Scorer::explain(const Pair& pair, MetricId metric, const Work& work) {
    ExplainedPair explained = ExplainedPair::pending(pair, metric);
    explained.status = readiness(metric.family->domain, pair, explained.readings);
    if (explained.status == ScoreStatus::Exact) {
        const Metric& loaded = load(*metric.family, work);
        explained.explanation = loaded.explain(inputFor(pair, explained.readings, work), metric.direction);
        if (explained.explanation.reasons.empty())
            explained.explanation.reasons = reasonsOfLedger(explained);
        explained.provenance = loaded.provenance();
        explained.status = doubtAbout(metric.family->domain, pair);
        if (explained.status != ScoreStatus::Exact)
            explained.explanation.unsure.prepend(describeStatus(explained.status));
    }
    return explained;
}

} // namespace subsume
