#include "core/evaluation/ranking.h"

#include "core/support/work.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace subsume {
namespace {

/// Scores are spread over a range, so dealing them into narrow bands first leaves little to compare.
void sortDescending(std::vector<double>& scores) {
    constexpr std::size_t bands = 1 << 14;
    const auto [lowest, highest] = scores.empty() ? std::ranges::minmax({0.0}) : std::ranges::minmax(scores);
    const double scale = (bands - 1) / (highest - lowest);
    if (scores.size() < bands || !std::isnormal(scale)) {
        std::ranges::sort(scores, std::greater());
        return;
    }
    const auto bandOf = [scale, top = highest](double score) {
        return static_cast<int>((top - score) * scale);
    };
    std::vector<int> places(bands + 1);
    for (const double score : scores)
        ++places[bandOf(score) + 1];
    std::partial_sum(places.begin(), places.end(), places.begin());
    std::vector<double> dealt(scores.size());
    for (const double score : scores)
        dealt[places[bandOf(score)]++] = score;
    for (auto first = dealt.begin(); const int end : places) {
        if (!std::is_sorted(first, dealt.begin() + end, std::greater()))
            std::sort(first, dealt.begin() + end, std::greater());
        first = dealt.begin() + end;
    }
    scores = std::move(dealt);
}

} // namespace

std::vector<Gold> goldOf(std::span<const Pair> pairs) {
    std::vector<Gold> gold(pairs.size());
    for (std::size_t pair = 0; pair < pairs.size(); ++pair)
        gold[pair] = goldOf(pairs[pair].label);
    return gold;
}

std::vector<Gold> goldOf(const Dataset& dataset) {
    std::vector<Gold> gold = goldOf(dataset.corpus->pairs);
    gold.resize(dataset.size());
    for (auto edit = dataset.edits.begin(); edit != dataset.edits.end(); ++edit)
        gold[edit.key()] = goldOf(edit->label);
    return gold;
}

Ranking::Ranking(const ScoreColumn& column, std::span<const Gold> gold) {
    std::array<std::vector<double>, 2> scores; // Indexed by Gold.
    for (std::vector<double>& ofClass : scores)
        ofClass.reserve(gold.size());
    for (std::size_t pair = 0; pair < gold.size(); ++pair) {
        if (gold[pair] > Gold::NotEntailed)
            continue;
        if (hasValue(column.statuses[pair]))
            scores[static_cast<std::size_t>(gold[pair])].push_back(column.values[pair]);
        else
            ++m_unscored;
    }
    constexpr std::size_t worthAThread = 50'000;
    parallelFor(scores.size(), {gold.size() < worthAThread ? 1 : 2},
                [&](std::size_t index) { sortDescending(scores.at(index)); });

    const auto& [positives, negatives] = scores;
    Step step{0, 0, 0};
    const auto next = [](const std::vector<double>& sorted, int taken) {
        return taken < std::ssize(sorted) ? sorted[taken] : -HUGE_VAL;
    };
    while (step.entailed < std::ssize(positives) || step.notEntailed < std::ssize(negatives)) {
        step.score = std::max(next(positives, step.entailed), next(negatives, step.notEntailed));
        while (next(positives, step.entailed) == step.score)
            ++step.entailed;
        while (next(negatives, step.notEntailed) == step.score)
            ++step.notEntailed;
        m_steps.push_back(step);
    }
}

std::optional<double> Ranking::auc() const {
    if (entailed() == 0 || notEntailed() == 0)
        return std::nullopt;
    std::int64_t doubledArea = 0;
    Step before{0, 0, 0};
    for (const Step& step : m_steps) {
        doubledArea +=
            std::int64_t{step.notEntailed - before.notEntailed} * (step.entailed + before.entailed);
        before = step;
    }
    return static_cast<double>(doubledArea) / (2.0 * entailed() * notEntailed());
}

std::optional<Interval> Ranking::aucInterval() const {
    const std::optional<double> area = auc();
    if (!area || entailed() < 2 || notEntailed() < 2)
        return std::nullopt;
    // A pair's placement is the share of the other class that it is ranked rightly against.
    const double positives = entailed();
    const double negatives = notEntailed();
    double positiveSquares = 0;
    double negativeSquares = 0;
    Step before{0, 0, 0};
    for (const Step& step : m_steps) {
        const double ofPositive = 1 - (step.notEntailed + before.notEntailed) / (2 * negatives) - *area;
        const double ofNegative = (step.entailed + before.entailed) / (2 * positives) - *area;
        positiveSquares += (step.entailed - before.entailed) * ofPositive * ofPositive;
        negativeSquares += (step.notEntailed - before.notEntailed) * ofNegative * ofNegative;
        before = step;
    }
    const double margin = normalQuantile95 * std::sqrt(positiveSquares / (positives * (positives - 1)) +
                                                       negativeSquares / (negatives * (negatives - 1)));
    return Interval{std::max(0.0, *area - margin), std::min(1.0, *area + margin)};
}

std::optional<TopPrecision> Ranking::precisionAt(int percent) const {
    const auto taken = static_cast<int>(std::int64_t{size()} * percent / 100);
    if (taken <= 0 || taken > size())
        return std::nullopt;
    const auto cut = std::ranges::lower_bound(
        m_steps, taken, {}, [](const Step& step) { return step.entailed + step.notEntailed; });
    const Step above = cut == m_steps.begin() ? Step{0, 0, 0} : *(cut - 1);
    const int tiedPositives = cut->entailed - above.entailed;
    const int tiedNegatives = cut->notEntailed - above.notEntailed;
    const int tied = tiedPositives + tiedNegatives;
    const int places = taken - above.entailed - above.notEntailed;
    const auto share = [&](double fromTies) { return (above.entailed + fromTies) / taken; };
    return TopPrecision{share(static_cast<double>(places) * tiedPositives / tied),
                        {share(std::max(0, places - tiedNegatives)), share(std::min(places, tiedPositives))},
                        cut->score,
                        taken,
                        tied};
}

double precisionInFileOrder(const TopPrecision& top, const ScoreColumn& column, std::span<const Gold> gold) {
    int taken = 0;
    int entailed = 0;
    for (const bool atCutOff : {false, true})
        for (std::size_t pair = 0; pair < gold.size() && taken < top.taken; ++pair) {
            const std::optional<double> score = column.at(pair);
            if (score && gold[pair] <= Gold::NotEntailed &&
                (atCutOff ? *score == top.cutOff : *score > top.cutOff)) {
                ++taken;
                entailed += static_cast<int>(gold[pair] == Gold::Entailed);
            }
        }
    return static_cast<double>(entailed) / taken;
}

} // namespace subsume
