#pragma once

#include "core/evaluation/ranking.h"

// The pairs behind a number. Each function returns their indices, the most telling first.
namespace subsume {

using PairList = std::vector<int>;

/// Labelled pairs that score at least `cutOff`, highest first.
PairList pairsAtOrAbove(const ScoreColumn& column, std::span<const Gold> gold, double cutOff);

/// One cell of the confusion matrix, furthest from the threshold first.
PairList pairsInCell(const ScoreColumn& column, std::span<const Gold> gold, double threshold, Gold ofGold,
                     bool predictedEntailed);

PairList mostConfidentMistakes(const ScoreColumn& column, std::span<const Gold> gold, double threshold);

/// Pairs whose ranks under the two columns differ, the widest gap first. Ranks, because two
/// metrics need not share a scale.
PairList widestDisagreements(const ScoreColumn& first, const ScoreColumn& second, std::span<const Gold> gold);

/// Pairs that are on one side of the threshold in one column and on the other side in the other.
PairList flippedVerdicts(const ScoreColumn& first, const ScoreColumn& second, std::span<const Gold> gold,
                         double threshold);

struct Changes {
    PairList fixed;  ///< Wrong in the first column and right in the second.
    PairList broken; ///< The reverse.
};

Changes fixedAndBroken(const ScoreColumn& first, const ScoreColumn& second, std::span<const Gold> gold,
                       double threshold);

/// `count` of the pairs, in the file's order. A seed draws the same ones on every machine, however
/// the list is sorted.
PairList samplePairs(PairList pairs, std::size_t count, std::uint64_t seed);

} // namespace subsume
