#pragma once

#include "core/support/span.h"

#include <vector>

namespace subsume {

struct Token {
    int id;
    Span source = {};     ///< In the sentence that it came from.
    int segment = 0;      ///< The model's token type id.
    bool isFrame = false; ///< A start, separator or end token, which is in no sentence.
};

/// One input of a model.
struct TokenSequence {
    std::vector<Token> tokens;
    bool truncated = false;
};

} // namespace subsume
