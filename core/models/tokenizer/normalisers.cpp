#include "core/models/tokenizer/steps.h"

#include <QRegularExpression>

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>

#include <algorithm>

namespace subsume::tokenizer {
namespace {

bool isChinese(char32_t c) {
    constexpr auto blocks = std::to_array<std::pair<char32_t, char32_t>>({{0x3400, 0x4dbf},
                                                                          {0x4e00, 0x9fff},
                                                                          {0xf900, 0xfaff},
                                                                          {0x20000, 0x2a6df},
                                                                          {0x2a700, 0x2b81f},
                                                                          {0x2b920, 0x2ceaf},
                                                                          {0x2f800, 0x2fa1f}});
    return std::ranges::any_of(blocks, [c](auto block) { return c >= block.first && c <= block.second; });
}

Characters inNormalForm(CharacterView text, const char* name, UNormalization2Mode mode) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2* form = icu::Normalizer2::getInstance(nullptr, name, mode, status);
    Characters result;
    for (auto first = text.begin(); first != text.end();) {
        const auto last = std::find_if(first + 1, text.end(), [&](const Character& character) {
            return form->hasBoundaryBefore(static_cast<UChar32>(character.value));
        });
        const CharacterView cluster(first, last);
        if (cluster.size() == 1 && first->value < 0x80) {
            result.push_back(*first);
        } else {
            const icu::UnicodeString normal =
                form->normalize(icu::UnicodeString::fromUTF8(utf8Of(cluster)), status);
            appendText(result, QStringView(normal.getBuffer(), normal.length()).toString(),
                       sourceOf(cluster));
        }
        first = last;
    }
    return result;
}

/// One character at a time, so that a final sigma is an ordinary one.
Characters inLowerCase(CharacterView text) {
    constexpr char32_t dottedCapitalI = 0x130;
    Characters result;
    for (const Character& character : text)
        if (character.value == dottedCapitalI)
            appendText(result, QStringLiteral("i\u0307"), character.source);
        else
            result.push_back(
                {static_cast<char32_t>(u_tolower(static_cast<UChar32>(character.value))), character.source});
    return result;
}

Characters withoutCategories(Characters text, std::uint32_t categories) {
    std::erase_if(text,
                  [&](const Character& character) { return isInCategories(character.value, categories); });
    return text;
}

Normaliser bertNormaliser(const QJsonValue& step) {
    const bool lowers = step["lowercase"].toBool();
    return
        [lowers, cleans = step["clean_text"].toBool(), spacesChinese = step["handle_chinese_chars"].toBool(),
         stripsAccents = step["strip_accents"].toBool(lowers)](CharacterView text) {
            Characters result;
            for (const auto& [value, source] : text) {
                const bool isControl = isInCategories(value, U_GC_CC_MASK | U_GC_CF_MASK | U_GC_CO_MASK) &&
                                       value != U'\t' && value != U'\n' && value != U'\r';
                if (cleans && (isControl || value == QChar::ReplacementCharacter))
                    continue;
                if (spacesChinese && isChinese(value))
                    result.insert(result.end(), {{U' ', source}, {value, source}, {U' ', source}});
                else
                    result.push_back({cleans && isWhiteSpace(value) ? U' ' : value, source});
            }
            if (stripsAccents)
                result = withoutCategories(inNormalForm(result, "nfc", UNORM2_DECOMPOSE), U_GC_MN_MASK);
            return lowers ? inLowerCase(result) : result;
        };
}

Normaliser stripper(const QJsonValue& step) {
    return [left = step["strip_left"].toBool(), right = step["strip_right"].toBool()](CharacterView text) {
        while (left && !text.empty() && isWhiteSpace(text.front().value))
            text = text.subspan(1);
        while (right && !text.empty() && isWhiteSpace(text.back().value))
            text = text.first(text.size() - 1);
        return Characters(text.begin(), text.end());
    };
}

Normaliser replacer(const QJsonValue& step) {
    return [pattern = patternOf(step), replacement = step["content"].toString()](CharacterView text) {
        Characters result;
        auto copied = text.begin();
        for (const CharacterView match : matchesIn(text, pattern)) {
            result.insert(result.end(), copied, match.begin());
            appendText(result, replacement, sourceOf(match));
            copied = match.end();
        }
        result.insert(result.end(), copied, text.end());
        return result;
    };
}

} // namespace

Normaliser makeNormaliser(const QJsonValue& step) {
    const QString type = step["type"].toString();
    if (type == "BertNormalizer")
        return bertNormaliser(step);
    if (type == "Precompiled")
        return makePrecompiledNormaliser(
            QByteArray::fromBase64(step["precompiled_charsmap"].toString().toLatin1()));
    if (type == "Strip")
        return stripper(step);
    if (type == "Replace")
        return replacer(step);
    if (type == "Lowercase")
        return inLowerCase;
    if (type == "StripAccents")
        return [](CharacterView text) { return withoutCategories({text.begin(), text.end()}, U_GC_M_MASK); };
    if (QStringList{"NFC", "NFD", "NFKC", "NFKD"}.contains(type))
        return [name = type.contains(u'K') ? "nfkc" : "nfc",
                mode = type.endsWith(u'C') ? UNORM2_COMPOSE : UNORM2_DECOMPOSE](CharacterView text) {
            return inNormalForm(text, name, mode);
        };
    refuseStep(step);
}

} // namespace subsume::tokenizer
