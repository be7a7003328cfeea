#pragma once

#include "core/evaluation/analyses.h"

namespace subsume {

/// What the hypotheses alone give away: naive Bayes on their words and pairs of words, in ten folds that
/// share no premise.
struct Artefacts {
    /// A word or two that go with one label more often than chance explains.
    struct Cue {
        std::string words;
        Label label;
        int withLabel;
        PairList pairs = {};
    };

    PairList easy; ///< The labelled pairs that the baseline gets right.
    PairList hard; ///< The rest of them.
    std::array<int, 4> labelCounts{};
    std::vector<Cue> cues;

    static Artefacts of(const Dataset& dataset, std::span<const Gold> gold, const Work& work = {});

    [[nodiscard]] int size() const { return static_cast<int>(easy.size() + hard.size()); }
    [[nodiscard]] double accuracy() const { return static_cast<double>(easy.size()) / size(); }
    [[nodiscard]] double shareOf(Label label) const;
    /// The accuracy of always giving the commonest label.
    [[nodiscard]] double majority() const;
    [[nodiscard]] Grid table() const;
};

/// A row for each cue, under the baseline's accuracy. It is of all labelled pairs, whatever the filter, or
/// evaluating the hard subset would change it.
Analysis analyseArtefacts(const EvaluationInput& input, std::span<const Gold> gold, const Focus& focus,
                          const Work& work);

} // namespace subsume
