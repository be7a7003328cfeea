#pragma once

#include "core/annotation/word.h"

namespace subsume {

/// Splits English into sentences and words as the English Web Treebank does: "do", "n't", "well", "-",
/// "known", "3", "pm". Every character but white space is in exactly one word.
Words splitWords(std::string_view text);

/// A text of several lines as one, with a full stop where only a line's end closed a sentence.
std::string onOneLine(std::string_view text);

/// What a Word has as its form.
std::string formOf(std::string_view written);

/// Whether a word begins with a capital letter.
bool isCapitalised(std::string_view written);

} // namespace subsume
