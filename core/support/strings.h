#pragma once

#include <QString>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Corpus text is UTF-8 in std::string, which halves its memory; messages are QString.
namespace subsume {

inline QString toQString(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

constexpr bool isAsciiSpace(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

constexpr bool isAsciiDigit(char c) {
    return c >= '0' && c <= '9';
}

constexpr char asciiLower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

bool isAscii(std::string_view text);

/// The byte length of the white space character that `text` starts with, or 0. No-break spaces
/// and byte order marks count, because pasted and concatenated text brings them.
std::size_t leadingSpaceLength(std::string_view text);

std::string_view trimmed(std::string_view text);
std::string lowerCase(std::string_view text);

/// `lowerNeedle` comes from lowerCase().
bool containsIgnoringCase(std::string_view text, std::string_view lowerNeedle);

/// Puts the trimmed parts of `text` into `fields`, whose memory is used again.
void splitTrimmed(std::string_view text, char separator, std::vector<std::string_view>& fields);

/// Removes the first line from `text` and returns it without its line end.
std::string_view takeLine(std::string_view& text);

/// A finite number with a decimal point or comma, whatever the locale.
std::optional<double> parseNumber(std::string_view text);

/// `text` in quotation marks, cut to a length that suits a message.
QString inQuotes(std::string_view text);

/// Lets unordered containers with std::string keys be searched by std::string_view.
struct StringHash {
    using is_transparent = void;
    std::size_t operator()(std::string_view text) const { return std::hash<std::string_view>{}(text); }
};

} // namespace subsume
