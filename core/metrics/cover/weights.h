#pragma once

#include "core/metrics/cover/judgement.h"

#include <array>

namespace subsume::cover {

/// The kinds of shortfall that earn part of a full support's credit.
enum class Shortfall : std::uint8_t {
    LooseRole,
    LooseWord,
    MoreGeneral,
    RelatedWord,
    MissingModifier,
    MissingThing,
    MissingEvent,
    MissingRelation,
    OtherValue,
    MissingDetail,
};

inline constexpr std::array shortfallKeys{
    "loose-role",    "loose-word",    "more-general",     "related-word", "missing-modifier",
    "missing-thing", "missing-event", "missing-relation", "other-value",  "missing-detail"};

/// The credit of each shortfall, between 0 and 1.
using Weights = std::array<double, shortfallKeys.size()>;

/// As `subsume-cli fit-cover` finds them on SICK train.
const Weights& fittedWeights();

double creditOf(Outcome outcome, const Weights& weights);

/// The part of the score that the parts earn one by one. The rest is earned by all of them together,
/// since one unsupported part is enough to break an entailment.
inline constexpr double shareOfParts = 0.5;

/// All that a score depends on.
struct Tally {
    int supported = 0;
    int failed = 0; ///< Findings that earn nothing.
    std::array<int, shortfallKeys.size()> shortfalls = {};
    bool isContradicted = false;

    Tally() = default;
    explicit Tally(const Judgement& judgement);

    /// The mean of the findings' credits, and their product.
    [[nodiscard]] double meanCredit(const Weights& weights) const;
    [[nodiscard]] double jointCredit(const Weights& weights) const;
    [[nodiscard]] double score(const Weights& weights) const;
};

} // namespace subsume::cover
