#pragma once

#include "core/corpus/label.h"
#include "core/corpus/score_column.h"

#include <QMap>

namespace subsume {

struct Dataset;

/// How scores are brought into [0, 1], so that they can be mixed with a metric. None of these
/// changes their order.
enum class Scaling : std::uint8_t { None, MinMax, Logistic, Rank };

inline constexpr std::array allScalings{Scaling::None, Scaling::MinMax, Scaling::Logistic, Scaling::Rank};

/// "none", "minmax", "logistic" or "rank".
QString scalingKey(Scaling scaling);
std::optional<Scaling> scalingFromKey(const QString& key);
QString describeScaling(Scaling scaling);
bool leavesUnitRange(const ScoreColumn& column);
ScoreColumn scaled(ScoreColumn column, Scaling scaling);

/// Predictions from outside, such as the user's own model's. They hold for the text that was scored:
/// an edit makes a pair's prediction stale, and undoing the edit brings it back.
struct ImportedColumn {
    struct Rescored {
        std::uint64_t fingerprint; ///< Of the edited text that was scored.
        double score;
        std::optional<Label> label;
    };

    ScoreColumn original; ///< For the pairs as they were read.
    QMap<int, Rescored> rescored = {};
    Scaling scaling = Scaling::None;

    [[nodiscard]] const QString& name() const { return original.name; }
    /// For the pairs as they are now, scaled.
    [[nodiscard]] ScoreColumn current(const Dataset& dataset) const;
    /// Takes in predictions made for the pairs as they are now.
    void update(const ScoreColumn& fresh, const Dataset& dataset);
    /// A first import, which is taken to be for the pairs as they were read.
    static ImportedColumn first(const ScoreColumn& fresh, const Dataset& dataset);
};

} // namespace subsume
