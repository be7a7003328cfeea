#pragma once

#include "core/models/parser/draft.h"
#include "core/models/parser/parser_model.h"

namespace subsume::parser {

/// One sentence, with all that is known of its words.
struct TaggedSentence {
    std::string_view text; ///< The whole text, into which the words' spans point.
    SentenceInput input;
    WordScores scores;
    Words words;

    [[nodiscard]] std::string_view written(int word) const { return words[word].span.in(text); }
};

struct Labelling {
    Draft draft;                ///< With no edges but those that a rule fixes.
    std::vector<int> overruled; ///< The words that the network would have left without a node.
};

/// Gives a node to every content word, number, quantifier and negation, and to what else the network chooses.
Labelling labelWords(const TaggedSentence& sentence, const Model& model);

} // namespace subsume::parser
