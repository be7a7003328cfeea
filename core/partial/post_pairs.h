#pragma once

#include "core/corpus/corpus.h"
#include "core/import/table.h"

namespace subsume::partial {

struct PairingOptions {
    QString textColumn = {}; ///< Empty finds it by name.
    QString topicColumn = {};
    int fewestWords = 4;
    double cosine = 0.30; ///< A pair is kept if its cosine is above this.

    static constexpr std::size_t mostPairs = 2'000'000;
};

/// The paper's way to a corpus: drops retweets, repeats and very short posts, and pairs the rest within each
/// topic. The pairs have the columns "topic" and "cosine". `problems` is told what was dropped.
Corpus pairPosts(const Table& posts, const PairingOptions& options, Problems& problems,
                 const Work& work = {});

} // namespace subsume::partial
