#pragma once

#include "core/annotation/word.h"

namespace subsume {

namespace english {
/// Whether a full stop after this form belongs to it: "dr", "u.s", "etc".
bool isAbbreviation(std::string_view form);
} // namespace english

/// Gives each word of `text` the number of its sentence. A sentence has at least one letter or digit.
void numberSentences(Words& words, std::string_view text);

} // namespace subsume
