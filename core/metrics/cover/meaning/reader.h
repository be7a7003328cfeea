#pragma once

#include "core/metrics/cover/meaning/meaning.h"
#include "core/metrics/cover/words/lexicon.h"

namespace subsume::amr {
struct Graph;
}

namespace subsume::cover {

/// The sentence may be empty. The result does not depend on variable names or the order of branches.
Meaning readMeaning(const amr::Graph& graph, std::string_view sentence, Side side, const Lexicon& lexicon);

} // namespace subsume::cover
