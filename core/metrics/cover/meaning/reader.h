#pragma once

#include "core/metrics/cover/meaning/meaning.h"
#include "core/metrics/cover/words/lexicon.h"

namespace subsume::amr {
struct Graph;
}

namespace subsume::cover {

/// The sentence and the graph's comments may be empty. The result does not depend on variable names or the
/// order of branches.
Meaning readMeaning(const amr::Graph& graph, std::string_view sentence, std::string_view comments, Side side,
                    const Lexicon& lexicon);

} // namespace subsume::cover
