#pragma once

#include "core/corpus/corpus.h"
#include "core/metrics/scorer.h"
#include "core/variation/edit.h"

#include <set>

namespace subsume::variation {

struct Choices {
    static constexpr int mostPerPair = 100;

    std::set<EditKind> kinds = {}; ///< None stands for all.
    int perPair = 8;               ///< How many edits are tried.
    std::uint64_t seed = 1;
};

struct Variations {
    /// With graphs, Cover's labels, and the columns source_id, edit, side, from, to, labelled_by and basis.
    Corpus corpus;
    int misjudged = 0; ///< Pairs that were left alone, as Cover does not give them their gold label.
    int tried = 0;

    [[nodiscard]] QString summary() const;
};

/// Edits one side of each pair at a time, and keeps the pairs for which Cover is certain. The built-in parser
/// reads every sentence, since edits need its syntax.
Variations vary(std::span<const Pair> pairs, const QString& name, const Choices& choices, Scorer& scorer,
                const Work& work = {});

} // namespace subsume::variation
