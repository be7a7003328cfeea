#include "core/models/tokenizer/steps.h"

#include <QRegularExpression>

#include <unicode/uchar.h>

#include <algorithm>

namespace subsume::tokenizer {
namespace {

bool isPunctuation(char32_t c) {
    return c < 0x80 ? c > U' ' && c < 0x7f && !QChar::isLetterOrNumber(c) : isInCategories(c, U_GC_P_MASK);
}

WordSplitter spaceSplitter(bool isolatesPunctuation) {
    return [isolatesPunctuation](CharacterView text, std::vector<Characters>& words) {
        bool inWord = false;
        for (const Character& character : text) {
            const bool isSpace = isWhiteSpace(character.value);
            const bool standsAlone = isolatesPunctuation && isPunctuation(character.value);
            if (!isSpace && (!inWord || standsAlone))
                words.emplace_back();
            if (!isSpace)
                words.back().push_back(character);
            inWord = !isSpace && !standsAlone;
        }
    };
}

/// GPT-2 spells each byte as a printable character: itself if it is one, else the next from U+0100.
constexpr std::array<char32_t, 256> byteSpellings = [] {
    std::array<char32_t, 256> spellings{};
    for (char32_t byte = 0, spare = 0x100; byte < spellings.size(); ++byte)
        spellings[byte] = (byte > 0x20 && byte < 0x7f) || (byte > 0xa0 && byte != 0xad) ? byte : spare++;
    return spellings;
}();

Characters withSpaceFirst(CharacterView text) {
    Characters spaced(text.begin(), text.end());
    if (text.front().value != U' ')
        spaced.insert(spaced.begin(), {U' ', {text.front().source.offset, 0}});
    return spaced;
}

WordSplitter byteLevelSplitter(const QJsonValue& step) {
    const QString gpt2Words =
        QStringLiteral(R"('s|'t|'re|'ve|'m|'ll|'d| ?\p{L}+| ?\p{N}+| ?[^%1\p{L}\p{N}]+|)"
                       R"([%1]+(?![^%1])|[%1]+)")
            .arg(uR"(\t-\r\x{85}\p{Z})");
    return
        [pattern = QRegularExpression(step["use_regex"].toBool(true) ? gpt2Words : "(?s).+"),
         addsSpace = step["add_prefix_space"].toBool()](CharacterView text, std::vector<Characters>& words) {
            const Characters spaced = addsSpace ? withSpaceFirst(text) : Characters(text.begin(), text.end());
            for (const CharacterView match : matchesIn(spaced, pattern))
                spellAsBytes(match, words);
        };
}

/// `scheme` says which texts get a mark in front: "always", "first" or "never".
WordSplitter metaspaceSplitter(const QJsonValue& step, const QString& scheme, bool splits) {
    if (scheme != u"always" && scheme != u"first" && scheme != u"never")
        refuseStep(step);
    return [scheme, splits,
            mark = static_cast<char32_t>(step["replacement"].toString().toUcs4().value(0, U'▁'))](
               CharacterView text, std::vector<Characters>& words) {
        const Character& first = text.front();
        words.emplace_back();
        if ((scheme == u"always" || (scheme == u"first" && first.source.offset == 0)) &&
            first.value != U' ' && first.value != mark)
            words.back().push_back({mark, {first.source.offset, 0}});
        for (const auto& [value, source] : text) {
            const bool isMark = value == U' ' || value == mark;
            if (isMark && splits && !words.back().empty())
                words.emplace_back();
            words.back().push_back({isMark ? mark : value, source});
        }
    };
}

/// Each run of white space between two words becomes one mark, and that around them is dropped.
WordSplitter spaceMarker(const QJsonValue& step) {
    return [markFirst = metaspaceSplitter(step, step["prepend"].toString(), false),
            markLater = metaspaceSplitter(step, "always", false),
            split = spaceSplitter(false)](CharacterView text, std::vector<Characters>& words) {
        std::vector<Characters> plain;
        split(text, plain);
        std::vector<Characters> marked;
        for (const Characters& word : plain)
            (marked.empty() ? markFirst : markLater)(word, marked);
        if (!marked.empty())
            words.emplace_back();
        for (const Characters& word : marked)
            words.back().insert(words.back().end(), word.begin(), word.end());
    };
}

WordSplitter patternSplitter(const QJsonValue& step) {
    const bool startsWord = step["behavior"] == "MergedWithNext" && !step["invert"].toBool();
    if (!startsWord && step["behavior"].toString("Isolated") != "Isolated")
        refuseStep(step);
    return [pattern = patternOf(step), startsWord](CharacterView text, std::vector<Characters>& words) {
        auto next = text.begin();
        const auto endWordAt = [&](CharacterView::iterator end) {
            if (next != end)
                words.emplace_back(std::exchange(next, end), end);
        };
        for (const CharacterView match : matchesIn(text, pattern)) {
            endWordAt(match.begin());
            if (!startsWord)
                endWordAt(match.end());
        }
        endWordAt(text.end());
    };
}

} // namespace

void spellAsBytes(CharacterView word, std::vector<Characters>& words) {
    Characters& spelled = words.emplace_back();
    for (const Character& character : word)
        for (const unsigned char byte : utf8Of({&character, 1}))
            spelled.push_back({byteSpellings[byte], character.source});
}

WordSplitter makePieceNormaliser(const QJsonValue& step) {
    if (step["type"] == "PrefixSpace")
        return
            [](CharacterView text, std::vector<Characters>& words) { words.push_back(withSpaceFirst(text)); };
    if (step["type"] == "Metaspace" && step["whitespace_match"] == "only_space")
        return metaspaceSplitter(step, step["prepend"].toString(), false);
    if (step["type"] == "Metaspace" && step["whitespace_match"] == "any_unicode")
        return spaceMarker(step);
    refuseStep(step);
}

WordSplitter makeWordSplitter(const QJsonValue& step) {
    const QString type = step["type"].toString();
    if (type == "BertPreTokenizer" || type == "WhitespaceSplit")
        return spaceSplitter(type == "BertPreTokenizer");
    if (type == "ByteLevel")
        return byteLevelSplitter(step);
    if (type == "Metaspace")
        return metaspaceSplitter(
            step, step["prepend_scheme"].toString(step["add_prefix_space"].toBool(true) ? "always" : "never"),
            step["split"].toBool(true));
    if (type == "Split")
        return patternSplitter(step);
    refuseStep(step);
}

} // namespace subsume::tokenizer
