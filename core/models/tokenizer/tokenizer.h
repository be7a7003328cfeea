#pragma once

#include "core/models/tokenizer/piece_models.h"

namespace subsume {

/// Turns text into a model's input as its tokenizer.json prescribes: WordPiece, byte-level BPE or
/// SentencePiece. It may be called from several threads.
class Tokenizer {
public:
    /// Throws InputError for a file that is damaged or describes another kind of tokenizer.
    Tokenizer(const QString& file, int mostTokens);

    /// With `spaceFirst`, byte-level BPE reads the first word as it does all others, after a space.
    [[nodiscard]] TokenSequence encode(std::string_view sentence, bool spaceFirst = false) const;
    /// If the two are too long together, the longer one is cut first.
    [[nodiscard]] TokenSequence encodePair(std::string_view first, std::string_view second) const;
    /// The id of text that the vocabulary cannot spell; -1 if it can spell everything.
    [[nodiscard]] int unknownId() const { return m_model.unknownId; }

private:
    /// Text such as "[MASK]" that is one token wherever it stands.
    struct AddedToken {
        std::u32string text;
        int id;
        bool takesSpaceBefore;
        bool takesSpaceAfter;
    };
    /// A frame token, or the place of the first (0) or second (1) sentence.
    struct Slot {
        int id;
        int segment;
        int sentence = -1;
    };
    using Frame = std::vector<Slot>;
    using TextHandler = std::function<void(tokenizer::CharacterView)>;

    void readAddedTokens(const QJsonValue& list);
    /// `key` is "single" or "pair".
    static Frame templateFrame(const QJsonValue& processor, const QString& key);
    void readFrames(const QJsonValue& processor);
    [[nodiscard]] tokenizer::Characters normalised(tokenizer::CharacterView text) const;
    static void splitAtAddedTokens(tokenizer::CharacterView text, const std::vector<AddedToken>& added,
                                   std::vector<Token>& tokens, const TextHandler& between);
    [[nodiscard]] TokenSequence pieces(std::string_view sentence, bool spaceFirst) const;
    [[nodiscard]] TokenSequence framed(const Frame& frame, std::array<TokenSequence, 2> sentences) const;

    int m_mostTokens;
    bool m_isByteLevel = false;
    std::vector<AddedToken> m_addedBeforeNormalising;
    std::vector<AddedToken> m_addedAfterNormalising;
    std::vector<tokenizer::Normaliser> m_normalisers;
    std::vector<tokenizer::WordSplitter> m_splitters;
    tokenizer::PieceModel m_model;
    Frame m_singleFrame{{0, 0, 0}};
    Frame m_pairFrame{{0, 0, 0}, {0, 1, 1}};
};

} // namespace subsume
