#pragma once

#include "core/lessons/worked_step.h"
#include "core/support/grid.h"

namespace subsume::lessons {

/// Which of several sentences entail which: Figure 1 of the AMR4NLI paper.
struct EntailmentMap {
    static constexpr qsizetype mostSentences = 12;

    QStringList sentences;
    std::vector<std::vector<Label>> verdicts = {}; ///< By premise, then hypothesis.

    /// Throws InputError for too few or too many sentences, or for one that gets no graph.
    static EntailmentMap of(QStringList sentences, const Tools& tools, const Work& work = {});

    /// From premise to hypothesis, without those that follow from a chain of others.
    [[nodiscard]] std::vector<std::pair<int, int>> arrows() const;
    /// Premises in rows, hypotheses from the second column on.
    [[nodiscard]] Grid table() const;
};

} // namespace subsume::lessons
