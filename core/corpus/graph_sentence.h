#pragma once

#include "core/corpus/pair.h"

#include <string>

// The sentence that a graph was made for, which its `::snt` comment records.
namespace subsume {

/// Parsers change spacing, letter case and quotation marks when they echo a sentence. Its key has none.
std::string sentenceKey(std::string_view sentence);
bool sameSentence(std::string_view left, std::string_view right);

/// Whether the statement's graph was made for a sentence other than the one that it has now.
bool isGraphOutdated(const Statement& statement);

/// A graph's comments, saying that it was made for `sentence`.
std::string commentsForSentence(std::string_view comments, std::string_view sentence);

} // namespace subsume
