#pragma once

#include "core/models/parser/parser_model.h"

namespace subsume::parser {

/// The words of one sentence with their whole records. Heads count from the sentence's first word.
Words taggedWords(WordRange sentence, std::string_view text, const WordScores& scores, const Model& model);

} // namespace subsume::parser
