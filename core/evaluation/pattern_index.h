#pragma once

#include "core/amr/pattern.h"
#include "core/corpus/corpus.h"
#include "core/support/memo.h"

namespace subsume {

/// The graphs of the corpus that was last asked about, read once for any number of patterns. Any thread may
/// ask.
class PatternIndex {
public:
    void prepare(const std::shared_ptr<const Corpus>& corpus, const Work& work) { blocksOf(corpus, work); }
    /// For each pair, whether the pattern occurs on that side or, with none, on either.
    std::vector<char> occurrences(const std::shared_ptr<const Corpus>& corpus, const amr::Pattern& pattern,
                                  std::optional<Side> side, const Work& work);

private:
    using Blocks = std::shared_ptr<const std::vector<amr::PackedGraphs>>;

    Blocks blocksOf(const std::shared_ptr<const Corpus>& corpus, const Work& work);

    Memo<std::shared_ptr<const Corpus>, Blocks> m_blocks;
};

} // namespace subsume
