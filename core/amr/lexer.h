#pragma once

#include <string>
#include <string_view>

namespace subsume::amr {

enum class TokenKind { Open, Close, Slash, Role, Symbol, String, UnclosedString, Comment, End };

/// In `:ARG0~e.1 "Rex"~e.2` there are two tokens, `:ARG0` and `"Rex"`, each with a marker.
struct Token {
    TokenKind kind = TokenKind::End;
    std::string_view text = {};
    std::string_view marker = {};
};

/// Cuts PENMAN text into tokens, which point into that text.
class Lexer {
public:
    explicit Lexer(std::string_view text) : m_text(text) {}

    Token next();

private:
    void skipSpace();
    [[nodiscard]] bool startsComment() const;
    [[nodiscard]] bool symbolContinuesAt(std::size_t position, TokenKind kind) const;
    [[nodiscard]] std::size_t markerLengthAt(std::size_t position) const;
    Token take(TokenKind kind, std::size_t end);
    Token takeSymbol(TokenKind kind);
    Token takeString(std::string_view opening, std::string_view closing, std::string_view otherClosing);

    std::string_view m_text;
    std::size_t m_position = 0;
    TokenKind m_previous = TokenKind::End;
    bool m_atLineStart = true;
};

/// AMRBART writes `<pointer:0>` for a variable, and no slash after it.
bool isPointer(const Token& token);

/// A symbol as it is, and a string without its quotes and escapes.
std::string unquoted(const Token& token);

} // namespace subsume::amr
