#include "core/text/words.h"

#include <QChar>

#include <unicode/utf8.h>

namespace subsume {
namespace {

bool attachesToPrevious(char32_t character) {
    constexpr char32_t zeroWidthNonJoiner = 0x200c;
    constexpr char32_t zeroWidthJoiner = 0x200d;
    return character >= 0x300 &&
           (QChar::isMark(character) || character == zeroWidthNonJoiner || character == zeroWidthJoiner);
}

} // namespace

std::vector<std::string_view> splitTokens(std::string_view sentence) {
    std::vector<std::string_view> tokens;
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(sentence.data());
    const auto size = static_cast<std::int32_t>(sentence.size());
    bool inToken = false;
    bool inWord = false;
    for (std::int32_t next = 0; next < size;) {
        const std::int32_t start = next;
        UChar32 decoded = 0;
        U8_NEXT_OR_FFFD(bytes, next, size, decoded);
        const auto character = static_cast<char32_t>(decoded);
        if (QChar::isSpace(character)) {
            inToken = inWord = false;
            continue;
        }
        const bool isWordCharacter = QChar::isLetterOrNumber(character) || character == U'_';
        if ((inWord && isWordCharacter) || (inToken && attachesToPrevious(character))) {
            tokens.back() = {tokens.back().data(), sentence.data() + next};
        } else {
            tokens.push_back(sentence.substr(start, next - start));
            inToken = true;
            inWord = isWordCharacter;
        }
    }
    return tokens;
}

} // namespace subsume
