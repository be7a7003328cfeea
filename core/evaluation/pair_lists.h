#pragma once

#include "core/evaluation/decision_rule.h"
#include "core/evaluation/ranking.h"

#include <QUuid>

// The pairs behind a number. Each function returns their indices, the most telling first.
namespace subsume {

using PairList = std::vector<int>;

/// The pairs behind a number, opened from a table or menu.
struct OpenedList {
    QString title;
    PairList pairs;
    QUuid dataset = {};             ///< Null for the one that is selected.
    std::optional<int> chosen = {}; ///< The pair to begin at.
};

/// Labelled pairs that score at least `cutOff`, highest first.
PairList pairsAtOrAbove(const ScoreColumn& column, std::span<const Gold> gold, double cutOff);

/// One cell of the confusion matrix, furthest from the threshold first.
PairList pairsInCell(const ScoreColumn& column, std::span<const Gold> gold, double threshold, Gold ofGold,
                     bool predictedEntailed);

PairList mostConfidentMistakes(const DecisionRule& rule, std::span<const Gold> gold);

/// Pairs that one rule calls entailed and the other does not, the widest gap between their ranks first.
/// Ranks, because two columns need not share a scale.
PairList disagreements(const DecisionRule& first, const DecisionRule& second, std::span<const Gold> gold);

struct Changes {
    PairList fixed;  ///< Wrong in the first column and right in the second.
    PairList broken; ///< The reverse.
};

Changes fixedAndBroken(const DecisionRule& first, const DecisionRule& second, std::span<const Gold> gold);

/// `count` of the pairs, in the file's order. A seed draws the same ones on every machine, however
/// the list is sorted.
PairList samplePairs(PairList pairs, std::size_t count, std::uint64_t seed);

} // namespace subsume
