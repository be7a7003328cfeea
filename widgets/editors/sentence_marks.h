#pragma once

#include "widgets/editors/marked_text_edit.h"

namespace subsume {

class WordNet;

/// The marks of one side's words: a text metric's own, and those of the nodes that they stand for.
std::vector<TextMark> sentenceMarks(const ExplainedPair& explained, const Marks& marks, Side side,
                                    const WordNet* wordNet, std::string_view comments = {});

} // namespace subsume
