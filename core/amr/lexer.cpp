#include "core/amr/lexer.h"

#include "core/support/strings.h"

#include <algorithm>
#include <array>

namespace subsume::amr {
namespace {

// Word processors turn typed quotes into these.
constexpr std::string_view curlyOpening = "“";
constexpr std::string_view curlyClosing = "”";

// AMRBART's markup: `( <pointer:0> name :op1 <lit> New York </lit> )`.
constexpr std::string_view literalOpening = "<lit>";
constexpr std::string_view literalClosing = "</lit>";

std::size_t pointerLength(std::string_view text) {
    constexpr std::string_view opening = "<pointer:";
    const std::size_t end =
        text.starts_with(opening) ? text.find_first_not_of("0123456789", opening.size()) : 0;
    return end > opening.size() && end < text.size() && text[end] == '>' ? end + 1 : 0;
}

std::size_t wrapperLength(std::string_view text) {
    for (const std::string_view tag : {"<AMR>", "</AMR>", "</s>", "<pad>"})
        if (text.starts_with(tag))
            return tag.size();
    return 0;
}

/// Whether a value may end before this text.
bool mayFollowValue(std::string_view text) {
    const std::size_t next = text.find_first_not_of(" \t");
    return next == std::string_view::npos ||
           std::string_view(":)~\n").find(text[next]) != std::string_view::npos;
}

constexpr auto alwaysInSymbol = [] {
    std::array<bool, 256> table{};
    for (int c = '!'; c < 0x7f; ++c)
        table.at(c) = std::string_view("()\"/:~").find(static_cast<char>(c)) == std::string_view::npos;
    return table;
}();

} // namespace

void Lexer::skipSpace() {
    while (m_position < m_text.size()) {
        const char c = m_text[m_position];
        if (c == ' ' || c == '\n') {
            m_atLineStart |= c == '\n';
            ++m_position;
            continue;
        }
        const std::size_t length = c == '<' && m_previous != TokenKind::Role && m_previous != TokenKind::Slash
                                       ? wrapperLength(m_text.substr(m_position))
                                   : c > ' ' && c < 0x7f ? 0
                                                         : leadingSpaceLength(m_text.substr(m_position));
        if (length == 0)
            return;
        m_position += length;
    }
}

bool Lexer::startsComment() const {
    // Parsers write hashtags as bare values: `:op1 #nlp`.
    const bool valueExpected = m_previous == TokenKind::Role || m_previous == TokenKind::Slash;
    return m_atLineStart || !valueExpected || leadingSpaceLength(m_text.substr(m_position + 1)) > 0;
}

std::size_t Lexer::markerLengthAt(std::size_t position) const {
    const auto at = [&](std::size_t index) { return index < m_text.size() ? m_text[index] : ' '; };
    if (at(position) != '~')
        return 0;
    std::size_t end = position + 1;
    if (const char letter = asciiLower(at(end)); letter >= 'a' && letter <= 'z')
        end += at(end + 1) == '.' ? 2 : 1;
    if (!isAsciiDigit(at(end)))
        return 0;
    while (isAsciiDigit(at(end)) || (at(end) == ',' && isAsciiDigit(at(end + 1))))
        ++end;
    return alwaysInSymbol[static_cast<unsigned char>(at(end))] ? 0 : end - position;
}

bool Lexer::symbolContinuesAt(std::size_t position, TokenKind kind) const {
    const char c = m_text[position];
    if (c == '~')
        return markerLengthAt(position) == 0;
    if (c == '/' || c == ':') {
        // Parsers leave 10:30, 1/2 and the concept and/or unquoted.
        if (kind != TokenKind::Symbol || m_previous == TokenKind::Open)
            return false;
        const bool betweenDigits = isAsciiDigit(m_text[position - 1]) && position + 1 < m_text.size() &&
                                   isAsciiDigit(m_text[position + 1]);
        return betweenDigits || (c == '/' && m_previous == TokenKind::Slash);
    }
    return c != '(' && c != ')' && c != '"' && leadingSpaceLength(m_text.substr(position)) == 0;
}

Token Lexer::take(TokenKind kind, std::size_t end) {
    Token token{kind, m_text.substr(m_position, end - m_position)};
    if (kind == TokenKind::Role || kind == TokenKind::Symbol || kind == TokenKind::String)
        token.marker = m_text.substr(end, markerLengthAt(end));
    m_position = end + token.marker.size();
    m_atLineStart = false;
    if (kind != TokenKind::Comment)
        m_previous = kind;
    return token;
}

Token Lexer::takeSymbol(TokenKind kind) {
    std::size_t end = m_position + 1;
    while (end < m_text.size() &&
           (alwaysInSymbol[static_cast<unsigned char>(m_text[end])] || symbolContinuesAt(end, kind)))
        ++end;
    return take(kind, end);
}

Token Lexer::takeString(std::string_view opening, std::string_view closing, std::string_view otherClosing) {
    std::size_t end = m_position + opening.size();
    std::size_t otherEnd = 0;
    for (bool escaped = false; end < m_text.size() && m_text[end] != '\n'; ++end) {
        const std::string_view rest = m_text.substr(end);
        if (!escaped && rest.starts_with(closing))
            return take(TokenKind::String, otherEnd > 0 && !mayFollowValue(rest.substr(closing.size()))
                                               ? otherEnd
                                               : end + closing.size());
        // A mark of the other kind closes the string where the next role follows, or none of its own does.
        if (!escaped && otherEnd == 0 && rest.starts_with(otherClosing) &&
            mayFollowValue(rest.substr(otherClosing.size()))) {
            otherEnd = end + otherClosing.size();
            if (m_text.substr(otherEnd).starts_with(" :"))
                break;
        }
        escaped = !escaped && m_text[end] == '\\';
    }
    return otherEnd > 0 ? take(TokenKind::String, otherEnd) : take(TokenKind::UnclosedString, end);
}

Token Lexer::next() {
    skipSpace();
    if (m_position == m_text.size())
        return take(TokenKind::End, m_position);
    switch (m_text[m_position]) {
    case '(':
        return take(TokenKind::Open, m_position + 1);
    case ')':
        return take(TokenKind::Close, m_position + 1);
    case '/':
        return take(TokenKind::Slash, m_position + 1);
    case ':':
        return takeSymbol(TokenKind::Role);
    case '"':
        return takeString("\"", "\"", curlyClosing);
    case '<':
        if (const std::size_t length = pointerLength(m_text.substr(m_position)); length > 0)
            return take(TokenKind::Symbol, m_position + length);
        if (m_text.substr(m_position).starts_with(literalOpening))
            return takeString(literalOpening, literalClosing, literalClosing);
        return takeSymbol(TokenKind::Symbol);
    case '#':
        if (startsComment())
            return take(TokenKind::Comment, std::min(m_text.find('\n', m_position), m_text.size()));
        return takeSymbol(TokenKind::Symbol);
    default:
        if (m_text.substr(m_position).starts_with(curlyOpening) ||
            m_text.substr(m_position).starts_with(curlyClosing))
            return takeString(curlyOpening, curlyClosing, "\"");
        return takeSymbol(TokenKind::Symbol);
    }
}

bool isPointer(const Token& token) {
    return pointerLength(token.text) > 0;
}

std::string unquoted(const Token& token) {
    if (token.kind != TokenKind::String)
        return std::string(token.text);
    std::string_view inner = token.text;
    if (inner.starts_with(literalOpening))
        return std::string(trimmed(inner.substr(literalOpening.size(), inner.size() - literalOpening.size() -
                                                                           literalClosing.size())));
    inner.remove_prefix(inner.starts_with('"') ? 1 : curlyOpening.size());
    inner.remove_suffix(inner.ends_with('"') ? 1 : curlyClosing.size());
    std::string text;
    for (std::size_t i = 0; i < inner.size(); ++i) {
        if (inner[i] == '\\' && i + 1 < inner.size() && (inner[i + 1] == '"' || inner[i + 1] == '\\'))
            ++i;
        text += inner[i];
    }
    return text;
}

} // namespace subsume::amr
