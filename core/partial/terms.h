#pragma once

#include "core/support/span.h"

#include <string>
#include <vector>

namespace subsume::partial {

/// A word, number, hashtag or mention of a text.
struct Term {
    Span span;
    std::string form; ///< Normalised.
    std::string stem;
    bool isStopWord = false;
    bool isNegation = false;
    bool isNumber = false;
};

using Terms = std::vector<Term>;

Terms termsOf(std::string_view text);
/// One term for each stem that is not a stop word's, sorted by stem. A text of stop words alone keeps them.
Terms contentOf(const Terms& terms);

/// The cosine of two sets as binary vectors.
double binaryCosine(std::size_t shared, std::size_t left, std::size_t right);

} // namespace subsume::partial
