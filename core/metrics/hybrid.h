#pragma once

#include "core/corpus/score_column.h"

namespace subsume {

/// The name of the hybrid's column in tables and JSON.
inline constexpr QStringView hybridName = u"Hybrid";

constexpr double mixScores(double graph, double text, double alpha) {
    return alpha * graph + (1 - alpha) * text;
}

/// "0.50 × WWLKP + 0.50 × TokP".
QString describeHybrid(const QString& graph, const QString& text, double alpha);

/// α·graph + (1−α)·text on the raw scores. A pair that lacks either part has no hybrid score, at
/// any α, so that every α is judged on the same pairs.
ScoreColumn hybridColumn(const ScoreColumn& graph, const ScoreColumn& text, double alpha);

/// A hybrid by the names of its parts.
struct HybridChoice {
    QString graph;
    QString text;
    double alpha = 0.5;

    /// A part among a data set's columns. One that the data set lacks has no scores.
    static std::shared_ptr<const ScoreColumn> part(const ColumnSet& columns, const QString& name);
    [[nodiscard]] std::shared_ptr<const ScoreColumn> mix(const ColumnSet& columns) const;
    bool operator==(const HybridChoice&) const = default;
};

} // namespace subsume
