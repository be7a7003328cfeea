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

bool isMistake(const DecisionRule& rule, std::span<const Gold> gold, int pair) {
    return rule.predictsEntailment(pair) != (gold[pair] == Gold::Entailed);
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

PairList mostConfidentMistakes(const DecisionRule& rule, std::span<const Gold> gold) {
    const ScoreColumn& column = *rule.column;
    return heaviestFirst(gold, [&](int pair) {
        const double margin = column.values[pair] - rule.threshold;
        return onlyIf(gold[pair] != Gold::Unlabelled && column.at(pair) && isMistake(rule, gold, pair),
                      gold[pair] == Gold::Entailed ? -margin : margin);
    });
}

PairList disagreements(const DecisionRule& first, const DecisionRule& second, std::span<const Gold> gold) {
    const ScoreColumn left = scaled(*first.column, Scaling::Rank);
    const ScoreColumn right = scaled(*second.column, Scaling::Rank);
    return heaviestFirst(gold, [&](int pair) {
        return onlyIf(left.at(pair) && right.at(pair) &&
                          first.predictsEntailment(pair) != second.predictsEntailment(pair),
                      std::abs(left.values[pair] - right.values[pair]));
    });
}

Changes fixedAndBroken(const DecisionRule& first, const DecisionRule& second, std::span<const Gold> gold) {
    Changes changes;
    for (const int pair : disagreements(first, second, gold))
        if (gold[pair] != Gold::Unlabelled)
            (isMistake(first, gold, pair) ? changes.fixed : changes.broken).push_back(pair);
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
