#pragma once

#include "core/annotation/word.h"

namespace subsume {

/// The records of tagged words as one line of text, which docs/formats.md describes.
std::string writtenSyntax(WordRange words);

/// Gives the words their records. It changes nothing unless `written` is a tree for each of their sentences.
void readSyntax(std::string_view written, Words& words);

} // namespace subsume
