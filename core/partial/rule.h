#pragma once

#include "core/corpus/partial_class.h"
#include "core/partial/features.h"
#include "core/partial/settings.h"

namespace subsume::partial {

/// How much of each side the other has: Cover's scores where there are graphs, else shares of words.
struct Coverage {
    BySide<double> of;
    bool isFromGraphs = false;

    /// Nothing for a pair that has neither two graphs nor two sentences.
    static std::optional<Coverage> in(const Features& features);

    /// The class, with no training.
    [[nodiscard]] PartialClass classify(const Thresholds& thresholds) const;
    /// In PTE-II, the side that holds all of the other and more.
    [[nodiscard]] Side fullerSide() const {
        return of.hypothesis >= of.premise ? Side::Premise : Side::Hypothesis;
    }
    [[nodiscard]] QString describe(PartialClass partialClass) const;
};

} // namespace subsume::partial
