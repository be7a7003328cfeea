#pragma once

#include "core/corpus/dataset.h"

#include <array>
#include <span>
#include <vector>

namespace subsume {

enum class Gold : std::uint8_t {
    Entailed,
    NotEntailed,
    Unlabelled,
    Excluded, ///< Outside the subset or filter being evaluated.
};

/// Entailment is positive; neutral and contradiction are negative.
constexpr Gold goldOf(std::optional<Label> label) {
    if (!label)
        return Gold::Unlabelled;
    return label == Label::Entailment ? Gold::Entailed : Gold::NotEntailed;
}

std::vector<Gold> goldOf(std::span<const Pair> pairs);
std::vector<Gold> goldOf(const Dataset& dataset);

struct Interval {
    double low = 0;
    double high = 0;

    bool operator==(const Interval&) const = default;
};

/// A 95% interval reaches this many standard errors to each side.
inline constexpr double normalQuantile95 = 1.959963984540054;

/// The share of entailed pairs among the top p%. Where the cut falls among tied pairs, `expected`
/// is the mean over all their orders, and the range is that of the worst and the best order.
struct TopPrecision {
    double expected = 0;
    Interval range = {};
    double cutOff = 0; ///< The score of the last pair taken.
    int taken = 0;
    int tied = 0; ///< Pairs with exactly that score.
};

inline constexpr std::array precisionPercents{1, 2, 3, 4, 5, 7, 10, 15};

/// The labelled pairs of one column from the highest score down. The AUC, its interval, the curves
/// and the precision figures all come from this one object, so they cannot disagree.
class Ranking {
public:
    /// The pairs with one score, as running totals: those that score at least this much.
    struct Step {
        double score;
        int entailed;
        int notEntailed;
    };

    Ranking() = default;
    Ranking(const ScoreColumn& column, std::span<const Gold> gold);

    [[nodiscard]] const std::vector<Step>& steps() const { return m_steps; }
    [[nodiscard]] int entailed() const { return m_steps.empty() ? 0 : m_steps.back().entailed; }
    [[nodiscard]] int notEntailed() const { return m_steps.empty() ? 0 : m_steps.back().notEntailed; }
    [[nodiscard]] int size() const { return entailed() + notEntailed(); }
    /// Labelled pairs that are left out because they have no score.
    [[nodiscard]] int unscored() const { return m_unscored; }

    /// A tie counts one half. Undefined unless both classes are present.
    [[nodiscard]] std::optional<double> auc() const;
    /// DeLong's 95% interval. It needs two pairs of each class.
    [[nodiscard]] std::optional<Interval> aucInterval() const;
    /// Over the top floor(n·p/100) pairs; undefined when that is none.
    [[nodiscard]] std::optional<TopPrecision> precisionAt(int percent) const;

private:
    std::vector<Step> m_steps;
    int m_unscored = 0;
};

/// The precision as the paper's authors compute it, with tied pairs taken in file order.
double precisionInFileOrder(const TopPrecision& top, const ScoreColumn& column, std::span<const Gold> gold);

} // namespace subsume
