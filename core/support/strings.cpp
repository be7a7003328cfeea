#include "core/support/strings.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace subsume {
namespace {

constexpr std::array<std::string_view, 5> wideSpaces{"\u00a0", "\u202f", "\u3000", "\u200b", "\ufeff"};

std::size_t trailingSpaceLength(std::string_view text) {
    if (text.empty())
        return 0;
    if (static_cast<unsigned char>(text.back()) < 0x80)
        return isAsciiSpace(text.back()) ? 1 : 0;
    const auto* space = std::ranges::find_if(wideSpaces, [&](auto wide) { return text.ends_with(wide); });
    return space == wideSpaces.end() ? 0 : space->size();
}

} // namespace

bool isAscii(std::string_view text) {
    return std::ranges::all_of(text, [](char c) { return static_cast<unsigned char>(c) < 0x80; });
}

std::size_t leadingSpaceLength(std::string_view text) {
    if (text.empty())
        return 0;
    if (static_cast<unsigned char>(text.front()) < 0x80)
        return isAsciiSpace(text.front()) ? 1 : 0;
    const auto* space = std::ranges::find_if(wideSpaces, [&](auto wide) { return text.starts_with(wide); });
    return space == wideSpaces.end() ? 0 : space->size();
}

std::string_view trimmed(std::string_view text) {
    while (const std::size_t length = leadingSpaceLength(text))
        text.remove_prefix(length);
    while (const std::size_t length = trailingSpaceLength(text))
        text.remove_suffix(length);
    return text;
}

std::string lowerCase(std::string_view text) {
    if (!isAscii(text))
        return toQString(text).toLower().normalized(QString::NormalizationForm_C).toStdString();
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), asciiLower);
    return lower;
}

bool containsIgnoringCase(std::string_view text, std::string_view lowerNeedle) {
    if (!isAscii(lowerNeedle))
        return lowerCase(text).find(lowerNeedle) != std::string::npos;
    if (lowerNeedle.empty())
        return true;
    // Jumping to the needle's rarest character is several times as fast as trying every position.
    constexpr std::string_view commonestFirst = " eaoitnrslhdcgmupfwbyvkxjqz";
    const std::size_t anchor =
        std::ranges::max_element(lowerNeedle, {}, [&](char c) { return commonestFirst.find(c); }) -
        lowerNeedle.begin();
    const auto occursWith = [&](char c) {
        for (std::size_t at = text.find(c, anchor); at != std::string_view::npos; at = text.find(c, at + 1))
            if (std::ranges::equal(text.substr(at - anchor, lowerNeedle.size()), lowerNeedle, {}, asciiLower))
                return true;
        return false;
    };
    const char lower = lowerNeedle[anchor];
    return occursWith(lower) ||
           (lower >= 'a' && lower <= 'z' && occursWith(static_cast<char>(lower - 'a' + 'A')));
}

void splitTrimmed(std::string_view text, char separator, std::vector<std::string_view>& fields) {
    fields.clear();
    for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + 1)) {
        end = text.find(separator);
        fields.push_back(trimmed(text.substr(0, end)));
    }
}

std::string_view takeLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    return line;
}

std::optional<double> parseNumber(std::string_view text) {
    std::string digits(trimmed(text));
    if (digits.starts_with("\u2212"))
        digits.replace(0, std::string_view("\u2212").size(), "-");
    else if (digits.starts_with('+'))
        digits.erase(0, 1);
    std::ranges::replace(digits, ',', '.');
    double value = 0;
    const char* end = digits.data() + digits.size();
    const auto [stop, error] = std::from_chars(digits.data(), end, value);
    if (error != std::errc() || stop != end || !std::isfinite(value))
        return std::nullopt;
    return value;
}

QString inQuotes(std::string_view text) {
    constexpr qsizetype longest = 60;
    QString shown = toQString(text.substr(0, 8 * longest)).simplified();
    // A terminal would obey an escape character.
    std::ranges::replace_if(
        shown, [](QChar c) { return c.category() == QChar::Other_Control; },
        QChar(QChar::ReplacementCharacter));
    if (shown.size() > longest)
        shown = shown.left(longest) + u'…';
    return u'“' + shown + u'”';
}

} // namespace subsume
