#include "core/evaluation/comparison.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace subsume {
namespace {

/// The share of the other class that a pair with this score is ranked rightly against.
double placement(const Ranking& ranking, double score, Gold gold) {
    const auto step = std::ranges::lower_bound(ranking.steps(), score, std::greater(), &Ranking::Step::score);
    const Ranking::Step above = step == ranking.steps().begin() ? Ranking::Step{0, 0, 0} : *(step - 1);
    if (gold == Gold::Entailed)
        return 1 - (above.notEntailed + step->notEntailed) / (2.0 * ranking.notEntailed());
    return (above.entailed + step->entailed) / (2.0 * ranking.entailed());
}

} // namespace

std::optional<AucDifference> compareAucs(const ScoreColumn& first, const ScoreColumn& second,
                                         std::span<const Gold> gold) {
    std::vector<Gold> shared(gold.begin(), gold.end());
    for (std::size_t pair = 0; pair < shared.size(); ++pair)
        if (!first.at(pair) || !second.at(pair))
            shared[pair] = Gold::Excluded;
    const Ranking before(first, shared);
    const Ranking after(second, shared);
    if (before.entailed() < 2 || before.notEntailed() < 2)
        return std::nullopt;

    AucDifference result{before.size(), before.auc().value_or(0), after.auc().value_or(0)};
    const double difference = result.second - result.first;
    double variance = 0;
    for (std::size_t pair = 0; pair < shared.size(); ++pair) {
        if (shared[pair] > Gold::NotEntailed)
            continue;
        const double count = shared[pair] == Gold::Entailed ? before.entailed() : before.notEntailed();
        const double deviation = placement(after, second.values[pair], shared[pair]) -
                                 placement(before, first.values[pair], shared[pair]) - difference;
        variance += deviation * deviation / (count * (count - 1));
    }
    const double error = std::sqrt(variance);
    result.interval = {difference - normalQuantile95 * error, difference + normalQuantile95 * error};
    result.pValue = difference == 0 ? 1 : std::erfc(std::abs(difference) / (error * std::numbers::sqrt2));
    return result;
}

} // namespace subsume
