#include "core/metrics/cover/fitting.h"

#include "core/metrics/cover/weights.h"
#include "core/support/messages.h"
#include "core/support/problem.h"

#include <algorithm>
#include <utility>

namespace subsume {
namespace {

struct FittingCase {
    cover::Tally tally;
    bool isEntailed;
};

std::vector<FittingCase> fittingCases(const CoverMetric& metric, std::span<const Pair> pairs,
                                      const Work& work) {
    std::vector<std::optional<FittingCase>> all(pairs.size());
    parallelFor(pairs.size(), work, [&](std::size_t index) {
        const Pair& pair = pairs[index];
        const std::optional<amr::Graph> premise = amr::readGraph(pair.premise.penman).graph;
        const std::optional<amr::Graph> hypothesis = amr::readGraph(pair.hypothesis.penman).graph;
        if (pair.label && premise && hypothesis && !premise->nodes.empty() && !hypothesis->nodes.empty())
            all[index] = {metric.tally({{pair.premise.sentence, pair.hypothesis.sentence},
                                        {&*premise, &*hypothesis},
                                        {},
                                        {pair.premise.comments, pair.hypothesis.comments}}),
                          pair.label == Label::Entailment};
    });
    std::vector<FittingCase> usable;
    for (const std::optional<FittingCase>& one : all)
        if (one)
            usable.push_back(*one);
    return usable;
}

double squaredError(std::span<const FittingCase> cases, const cover::Weights& weights) {
    double sum = 0;
    for (const auto& [tally, isEntailed] : cases) {
        const double error = tally.jointCredit(weights) - (isEntailed ? 1 : 0);
        sum += error * error;
    }
    return sum;
}

/// Moves one weight by hundredths for as long as that helps, and returns whether it moved. It stays
/// below 1, so that a shortfall always shows in the score.
bool descend(std::span<const FittingCase> cases, cover::Weights& weights, std::size_t kind) {
    const double start = weights[kind];
    double least = squaredError(cases, weights);
    for (const int step : {1, -1})
        for (int hundredths = qRound(weights[kind] * 100) + step; hundredths >= 1 && hundredths <= 99;
             hundredths += step) {
            cover::Weights tried = weights;
            tried[kind] = hundredths / 100.0;
            const double error = squaredError(cases, tried);
            if (error >= least)
                break;
            least = error;
            weights = tried;
        }
    return weights[kind] != start;
}

} // namespace

std::vector<FittedWeight> fitCoverWeights(const CoverMetric& metric, std::span<const Pair> pairs,
                                          const Work& work) {
    const std::vector<FittingCase> cases = fittingCases(metric, pairs, work);
    if (const auto entailed = std::ranges::count_if(cases, &FittingCase::isEntailed);
        entailed == 0 || entailed == std::ssize(cases))
        throw InputError(Tr::tr("fitting needs labelled pairs with graphs, some entailed and some not"));
    cover::Weights weights;
    weights.fill(0.5);
    for (bool hasMoved = true; std::exchange(hasMoved, false);)
        for (std::size_t kind = 0; kind < weights.size(); ++kind) {
            work.throwIfStopped();
            hasMoved = descend(cases, weights, kind) || hasMoved;
        }
    std::vector<FittedWeight> fitted;
    for (std::size_t kind = 0; kind < weights.size(); ++kind) {
        const auto isAffected = [&](const FittingCase& it) { return it.tally.shortfalls[kind] > 0; };
        fitted.push_back({cover::shortfallKeys[kind], weights[kind], cover::fittedWeights()[kind],
                          static_cast<int>(std::ranges::count_if(cases, isAffected))});
    }
    return fitted;
}

} // namespace subsume
