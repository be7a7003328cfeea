#include "core/models/tokenizer/characters.h"

#include <QRegularExpression>

#include <unicode/uchar.h>
#include <unicode/utf8.h>

namespace subsume::tokenizer {

Characters charactersOf(std::string_view text) {
    Characters characters;
    characters.reserve(text.size());
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    const auto size = static_cast<std::int32_t>(text.size());
    for (std::int32_t next = 0; next < size;) {
        const std::int32_t start = next;
        UChar32 decoded = 0;
        U8_NEXT_OR_FFFD(bytes, next, size, decoded);
        characters.push_back({static_cast<char32_t>(decoded), {start, next - start}});
    }
    return characters;
}

std::string utf8Of(CharacterView characters) {
    std::string text(characters.size() * U8_MAX_LENGTH, '\0');
    std::size_t size = 0;
    for (const Character& character : characters)
        U8_APPEND_UNSAFE(text, size, character.value);
    text.resize(size);
    return text;
}

QString stringOf(CharacterView characters) {
    QString text;
    for (const Character& character : characters)
        text += QStringView(QChar::fromUcs4(character.value));
    return text;
}

Span sourceOf(CharacterView characters) {
    const int start = characters.front().source.offset;
    return {start, characters.back().source.end() - start};
}

void appendText(Characters& characters, const QString& text, Span source) {
    for (const char32_t value : text.toUcs4())
        characters.push_back({value, source});
}

bool isWhiteSpace(char32_t character) {
    return u_isUWhiteSpace(static_cast<UChar32>(character)) != 0;
}

bool isInCategories(char32_t character, std::uint32_t categories) {
    if ((U_GET_GC_MASK(static_cast<UChar32>(character)) & categories) == 0)
        return false;
    UVersionInfo age{};
    u_charAge(static_cast<UChar32>(character), age);
    return age[0] <= 8;
}

std::vector<CharacterView> matchesIn(CharacterView characters, const QRegularExpression& pattern) {
    std::vector<CharacterView> matches;
    auto next = characters.begin();
    qsizetype codeUnits = 0;
    const auto advanceTo = [&](qsizetype position) {
        while (codeUnits < position)
            codeUnits += QChar::requiresSurrogates(next++->value) ? 2 : 1;
        return next;
    };
    for (const QRegularExpressionMatch& match : pattern.globalMatch(stringOf(characters)))
        if (match.capturedLength() > 0) {
            const auto first = advanceTo(match.capturedStart());
            matches.emplace_back(first, advanceTo(match.capturedEnd()));
        }
    return matches;
}

} // namespace subsume::tokenizer
