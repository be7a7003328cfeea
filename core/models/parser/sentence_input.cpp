#include "core/models/parser/sentence_input.h"

#include "core/support/strings.h"

#include <algorithm>

namespace subsume::parser {
namespace {

/// The encoder learnt these words whole, and never their contracted halves.
std::string_view spelledOut(std::string_view form) {
    return form == "n't" ? "not" : form == "ca" ? "can" : form == "wo" ? "will" : form;
}

std::vector<std::int64_t> casesOf(WordRange words, std::string_view text) {
    std::vector<std::int64_t> cases;
    bool hasSmallLetter = false;
    bool hasInnerCapital = false;
    bool isFirst = true;
    for (const Word& word : words) {
        const std::string_view written = word.span.in(text);
        const QString letters = toQString(written);
        const bool hasSmall = letters != letters.toUpper();
        const bool hasCapital = letters != letters.toLower() && word.form != "i";
        LetterCase kind = hasSmall ? LetterCase::Small : LetterCase::Unknown;
        if (hasCapital && !hasSmall && letters.size() > 1)
            kind = LetterCase::Capitals;
        else if (hasCapital)
            kind = isFirst ? LetterCase::Unknown : LetterCase::Capitalised;
        cases.push_back(static_cast<std::int64_t>(kind));
        hasSmallLetter = hasSmallLetter || hasSmall;
        hasInnerCapital = hasInnerCapital || kind > LetterCase::Small;
        isFirst = isFirst && !word.isAlphanumeric();
    }
    if (!hasSmallLetter || !hasInnerCapital)
        std::ranges::fill(cases, static_cast<std::int64_t>(LetterCase::Unknown));
    return cases;
}

} // namespace

SentenceInput SentenceInput::of(WordRange sentence, std::string_view text, const Tokenizer& tokenizer,
                                const Lexicon& lexicon) {
    // A long word is known by its start and its ending. Its label is made from all of it.
    constexpr std::ptrdiff_t leadingPieces = 3;
    constexpr std::ptrdiff_t trailingPieces = 2;
    SentenceInput input{
        sentence.size() > 1 && sentence.back().form == "." ? sentence.first(sentence.size() - 1) : sentence};
    const std::vector<Token> frame = tokenizer.encode("").tokens;
    input.pieces.push_back(frame.front().id);
    const Word* previous = nullptr;
    for (const Word& word : input.words) {
        std::vector<Token> tokens = tokenizer.encode(spelledOut(word.form)).tokens;
        std::erase_if(tokens, [](const Token& token) { return token.isFrame; });
        if (tokens.empty())
            tokens.push_back({tokenizer.unknownId()});
        if (std::ssize(tokens) > leadingPieces + trailingPieces)
            tokens.erase(tokens.begin() + leadingPieces, tokens.end() - trailingPieces);
        input.firstPieces.push_back(std::ssize(input.pieces));
        std::ranges::transform(tokens, std::back_inserter(input.pieces), &Token::id);
        input.lastPieces.push_back(std::ssize(input.pieces) - 1);
        input.touching.push_back(static_cast<std::int64_t>(previous != nullptr && previous->touches(word)));
        previous = &word;
    }
    input.pieces.push_back(frame.back().id);
    input.cases = casesOf(input.words, text);
    input.candidates = candidatesOf(input.words, lexicon);
    return input;
}

} // namespace subsume::parser
