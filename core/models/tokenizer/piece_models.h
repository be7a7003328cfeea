#pragma once

#include "core/models/tokenizer/steps.h"
#include "core/models/tokenizer/token.h"

namespace subsume::tokenizer {

struct PieceModel {
    int unknownId = -1; ///< The token for text that has no pieces; -1 if there is none.
    /// Splits one word into pieces of the vocabulary and appends them.
    std::function<void(CharacterView word, std::vector<Token>& tokens)> split = {};
};

/// WordPiece, BPE or Unigram (SentencePiece), from the "model" of a tokenizer.json.
PieceModel makePieceModel(const QJsonValue& model);

} // namespace subsume::tokenizer
