#include "core/evaluation/pair_lists.h"

#include "core/corpus/imported_column.h"
#include "core/evaluation/confusion.h"
#include "core/support/random.h"

#include <algorithm>
#include <cmath>

namespace subsume {
namespace {

/// The pairs to which `weigh` gives a weight, heaviest first.
template <typename Weigh>
PairList heaviestFirst(std::span<const Gold> gold, Weigh weigh) {
    std::vector<std::pair<double, int>> weighed;
    for (int pair = 0; pair < std::ssize(gold); ++pair)
        if (const std::optional<double> weight = gold[pair] == Gold::Excluded ? std::nullopt : weigh(pair))
            weighed.emplace_back(-*weight, pair);
    std::ranges::sort(weighed);
    PairList pairs(weighed.size());
    std::ranges::transform(weighed, pairs.begin(), &std::pair<double, int>::second);
    return pairs;
}

std::optional<double> onlyIf(bool condition, double weight) {
    return condition ? std::optional(weight) : std::nullopt;
}

bool isMistake(const ScoreColumn& column, std::span<const Gold> gold, int pair, double threshold) {
    return predictsEntailment(column.values[pair], threshold) != (gold[pair] == Gold::Entailed);
}

} // namespace

PairList pairsAtOrAbove(const ScoreColumn& column, std::span<const Gold> gold, double cutOff) {
    return heaviestFirst(gold, [&](int pair) {
        return onlyIf(gold[pair] != Gold::Unlabelled && column.at(pair) >= cutOff, column.values[pair]);
    });
}

PairList pairsInCell(const ScoreColumn& column, std::span<const Gold> gold, double threshold, Gold ofGold,
                     bool predictedEntailed) {
    return heaviestFirst(gold, [&](int pair) {
        return onlyIf(gold[pair] == ofGold && column.at(pair) &&
                          predictsEntailment(column.values[pair], threshold) == predictedEntailed,
                      std::abs(column.values[pair] - threshold));
    });
}

PairList mostConfidentMistakes(const ScoreColumn& column, std::span<const Gold> gold, double threshold) {
    return heaviestFirst(gold, [&](int pair) {
        return onlyIf(gold[pair] != Gold::Unlabelled && column.at(pair) &&
                          isMistake(column, gold, pair, threshold),
                      std::abs(column.values[pair] - threshold));
    });
}

PairList widestDisagreements(const ScoreColumn& first, const ScoreColumn& second,
                             std::span<const Gold> gold) {
    const ScoreColumn left = scaled(first, Scaling::Rank);
    const ScoreColumn right = scaled(second, Scaling::Rank);
    return heaviestFirst(gold, [&](int pair) {
        const double gap = std::abs(left.values[pair] - right.values[pair]);
        return onlyIf(left.at(pair) && right.at(pair) && gap > 0, gap);
    });
}

PairList flippedVerdicts(const ScoreColumn& first, const ScoreColumn& second, std::span<const Gold> gold,
                         double threshold) {
    return heaviestFirst(gold, [&](int pair) {
        return onlyIf(first.at(pair) && second.at(pair) &&
                          predictsEntailment(first.values[pair], threshold) !=
                              predictsEntailment(second.values[pair], threshold),
                      std::abs(first.values[pair] - second.values[pair]));
    });
}

Changes fixedAndBroken(const ScoreColumn& first, const ScoreColumn& second, std::span<const Gold> gold,
                       double threshold) {
    Changes changes;
    for (const int pair : flippedVerdicts(first, second, gold, threshold))
        if (gold[pair] != Gold::Unlabelled)
            (isMistake(first, gold, pair, threshold) ? changes.fixed : changes.broken).push_back(pair);
    return changes;
}

PairList samplePairs(PairList pairs, std::size_t count, std::uint64_t seed) {
    std::ranges::sort(pairs);
    count = std::min(count, pairs.size());
    StableRandom random(seed);
    for (std::size_t drawn = 0; drawn < count; ++drawn)
        std::swap(pairs[drawn], pairs[drawn + random.next() % (pairs.size() - drawn)]);
    pairs.resize(count);
    std::ranges::sort(pairs);
    return pairs;
}

} // namespace subsume
