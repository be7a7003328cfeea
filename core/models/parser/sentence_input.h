#pragma once

#include "core/models/parser/candidates.h"
#include "core/models/tokenizer/tokenizer.h"

namespace subsume::parser {

/// What a word's capitals say. They say nothing in a sentence that has them on every word or on none but
/// the first, so such sentences are read alike.
enum class LetterCase { Unknown, Small, Capitalised, Capitals };

/// All that the networks are told of one sentence, in training and in use.
struct SentenceInput {
    /// Without a final full stop, so that one makes no difference.
    WordRange words;
    std::vector<std::int64_t> pieces = {};
    std::vector<std::int64_t> firstPieces = {};
    std::vector<std::int64_t> lastPieces = {};
    std::vector<std::int64_t> cases = {};
    std::vector<std::int64_t> touching = {}; ///< 1 where no space stands before the word.
    std::vector<WordCandidates> candidates = {};

    static SentenceInput of(WordRange sentence, std::string_view text, const Tokenizer& tokenizer,
                            const Lexicon& lexicon);
};

} // namespace subsume::parser
