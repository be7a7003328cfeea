#pragma once

#include "core/corpus/score_column.h"

#include <QMap>

#include <memory>

namespace subsume {

/// The thresholds that the user has moved, by column.
using MovedThresholds = QMap<QString, double>;

/// How one column calls a pair entailed. Columns share no scale, so each has a rule of its own.
struct DecisionRule {
    std::shared_ptr<const ScoreColumn> column;
    double threshold = 0.5;
    bool usesVerdicts = false; ///< The threshold then decides only the pairs that have no verdict.

    /// An import's scale is unknown, so its verdicts count, if it has any, until its threshold is moved.
    static DecisionRule of(const std::shared_ptr<const ScoreColumn>& column, const MovedThresholds& moved);
    static double thresholdOf(const QString& column, const MovedThresholds& moved);

    /// For a pair that has a score.
    [[nodiscard]] bool predictsEntailment(int pair) const;
    /// "TokP from 0.500" or "mine by its verdicts".
    [[nodiscard]] QString describe() const;
};

} // namespace subsume
