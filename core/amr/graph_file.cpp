#include "core/amr/graph_file.h"

#include "core/amr/diagnostic.h"
#include "core/amr/lexer.h"
#include "core/amr/metadata.h"
#include "core/support/messages.h"

#include <algorithm>
#include <array>

namespace subsume::amr {
namespace {

/// A place in the token stream, which can be copied to look ahead.
class Cursor {
public:
    explicit Cursor(std::string_view text) : m_lexer(text), m_text(text), m_previousEnd(text.data()) {
        m_token = m_lexer.next();
    }

    void advance() {
        m_previousEnd = end();
        if (!at(TokenKind::Comment))
            m_afterRole = at(TokenKind::Role);
        m_token = m_lexer.next();
    }

    /// `bracket` is a closing one further on.
    void jumpTo(const char* bracket) {
        m_lexer = Lexer(m_text.substr(bracket - m_text.data()));
        m_token = m_lexer.next();
    }

    [[nodiscard]] std::string_view rest() const { return m_text.substr(begin() - m_text.data()); }
    [[nodiscard]] bool at(TokenKind kind) const { return m_token.kind == kind; }
    [[nodiscard]] std::string_view text() const { return m_token.text; }
    [[nodiscard]] const char* begin() const { return m_token.text.data(); }
    [[nodiscard]] const char* end() const { return begin() + m_token.text.size() + m_token.marker.size(); }
    [[nodiscard]] bool afterRole() const { return m_afterRole; }
    [[nodiscard]] bool startsLine() const { return lineEndsBefore() > 0 || m_previousEnd == m_text.data(); }
    [[nodiscard]] bool startsParagraph() const { return lineEndsBefore() > 1; }
    [[nodiscard]] bool unindented() const { return begin() == m_text.data() || *(begin() - 1) == '\n'; }

private:
    [[nodiscard]] std::ptrdiff_t lineEndsBefore() const { return std::count(m_previousEnd, begin(), '\n'); }

    Lexer m_lexer;
    std::string_view m_text;
    const char* m_previousEnd;
    Token m_token;
    bool m_afterRole = false;
};

/// The bracket that closes the graph at the start of `text`. It is several times as fast as the
/// lexer, to which it leaves anything unusual by returning null.
const char* closeOfPlainGraph(std::string_view text) {
    static constexpr auto matters = [] {
        std::array<bool, 256> table{};
        for (int c = 0; c < 256; ++c)
            table.at(c) = c >= 0x80 || c == '(' || c == ')' || c == '"' || c == '#' || c == '<';
        return table;
    }();
    int depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (!matters[static_cast<unsigned char>(text[at])])
            continue;
        if (text[at] == ')') {
            if (--depth == 0)
                return &text[at];
        } else if (text[at] == '(') {
            // After a role and one space, a bracket cannot be the first thing on its line.
            if (depth++ > 0 && (at < 2 || text[at - 1] != ' ' || text[at - 2] <= ' '))
                return nullptr;
        } else if (text[at] == '"') {
            at = text.find_first_of("\"\\\n\xe2", at + 1);
            if (at == std::string_view::npos || text[at] != '"')
                return nullptr;
        } else {
            return nullptr;
        }
    }
    return nullptr;
}

bool namesAGraph(std::string_view comments) {
    return metadataValue(comments, "id") || metadataValue(comments, "snt");
}

class GraphSplitter {
public:
    GraphSplitter(std::string_view text, const QString& file, Problems& problems)
        : m_cursor(text),
          m_counted(text.data()),
          m_brokenUntil(text.data()),
          m_file(file),
          m_strayText(problems) {}

    std::vector<Entry> split(const Work& work) {
        while (!m_cursor.at(TokenKind::End)) {
            work.throwIfStopped();
            if (m_cursor.at(TokenKind::Comment))
                readComment();
            else if (m_cursor.at(TokenKind::Open))
                readGraphText();
            else
                readStrayText();
        }
        closeComments();
        return std::move(m_entries);
    }

private:
    void countUpTo(const char* position) {
        std::string_view passed(m_counted, position);
        for (std::size_t lineEnd = passed.find('\n'); lineEnd != std::string_view::npos;
             lineEnd = passed.find('\n')) {
            ++m_line;
            m_column = 1;
            passed.remove_prefix(lineEnd + 1);
        }
        m_column += characterCount(passed);
        m_counted = position;
    }

    void addEntry(std::string_view penman) {
        countUpTo(penman.data());
        m_entries.push_back({m_comments, penman, m_line, m_column});
        forgetComments();
    }

    void forgetComments() {
        m_comments = {};
        m_hasId = m_hasSentence = false;
    }

    /// Comments that name a graph which never comes still hold its position.
    void closeComments() {
        if (m_hasId || m_hasSentence)
            m_entries.push_back({m_comments, m_comments.substr(0, 0), m_commentsLine, m_commentsColumn});
        forgetComments();
    }

    void readComment() {
        const bool hasId = metadataValue(m_cursor.text(), "id").has_value();
        const bool hasSentence = metadataValue(m_cursor.text(), "snt").has_value();
        const bool isFileHeader = m_cursor.startsParagraph() && !m_hasId && !m_hasSentence;
        if (isFileHeader || (hasId && m_hasId) || (hasSentence && m_hasSentence))
            closeComments();
        if (m_comments.empty()) {
            // Counted now, since counting cannot go back once a caption after them has been passed.
            countUpTo(m_cursor.begin());
            m_commentsLine = m_line;
            m_commentsColumn = m_column;
        }
        m_hasId |= hasId;
        m_hasSentence |= hasSentence;
        m_comments = {m_comments.empty() ? m_cursor.begin() : m_comments.data(), m_cursor.end()};
        m_cursor.advance();
    }

    /// Moves past a graph whose brackets balance and after which no stray part of it follows.
    bool skipBalancedGraph(const char*& end) {
        Cursor ahead = m_cursor;
        int depth = 0;
        if (const char* close = closeOfPlainGraph(ahead.rest())) {
            ahead.jumpTo(close);
            depth = 1;
        }
        do {
            const bool startsAnother =
                depth > 0 && ahead.at(TokenKind::Open) && !ahead.afterRole() && ahead.startsLine();
            if (startsAnother || ahead.at(TokenKind::End)) {
                m_brokenUntil = ahead.begin();
                return false;
            }
            depth +=
                static_cast<int>(ahead.at(TokenKind::Open)) - static_cast<int>(ahead.at(TokenKind::Close));
            end = ahead.end();
            ahead.advance();
        } while (depth > 0);

        const bool cleanEnd = ahead.at(TokenKind::Open) || ahead.at(TokenKind::Comment) ||
                              ahead.at(TokenKind::End) || (ahead.at(TokenKind::Symbol) && ahead.startsLine());
        if (cleanEnd && !(ahead.at(TokenKind::Comment) && continuesAfterComments(ahead))) {
            m_cursor = ahead;
            return true;
        }
        return false;
    }

    static bool continuesAfterComments(Cursor ahead) {
        while (ahead.at(TokenKind::Comment))
            ahead.advance();
        return ahead.at(TokenKind::Role) || ahead.at(TokenKind::Close);
    }

    /// Where brackets cannot be trusted, the layout tells where the next graph starts.
    [[nodiscard]] bool atNextGraph() const {
        if (m_cursor.at(TokenKind::Comment))
            return m_cursor.startsLine() && namesAGraph(m_cursor.text());
        return m_cursor.at(TokenKind::End) ||
               (m_cursor.at(TokenKind::Open) && (m_cursor.unindented() || m_cursor.startsParagraph()));
    }

    const char* skipByLayout() {
        const char* end = nullptr;
        do {
            if (!m_cursor.at(TokenKind::Comment))
                end = m_cursor.end();
            m_cursor.advance();
        } while (!atNextGraph());
        return end;
    }

    void readGraphText() {
        const char* begin = m_cursor.begin();
        const char* end = nullptr;
        // Text already searched in vain for a closing bracket is not searched again.
        if (begin < m_brokenUntil || !skipBalancedGraph(end))
            end = skipByLayout();
        addEntry({begin, end});
    }

    /// A title or a sentence with no hash sign is passed over. Anything that stands where a graph
    /// should, such as a parser's "FAILED", is a bad graph.
    void readStrayText() {
        const char* begin = m_cursor.begin();
        const char* end = nullptr;
        bool graphLike = false;
        do {
            graphLike |= m_cursor.at(TokenKind::Role) && m_cursor.text().size() > 1 &&
                         !isAsciiDigit(m_cursor.text()[1]);
            end = m_cursor.end();
            m_cursor.advance();
        } while (!atNextGraph() && !m_cursor.startsParagraph());

        const bool isNamed = m_hasId || m_hasSentence;
        const bool isTitle = m_entries.empty() && !isNamed;
        const bool isCaption = !m_cursor.at(TokenKind::End) && !m_cursor.startsParagraph() &&
                               (m_cursor.at(TokenKind::Open) || !isNamed);
        if (graphLike || !(isTitle || isCaption)) {
            addEntry({begin, end});
            return;
        }
        countUpTo(begin);
        m_strayText.add({Severity::Warning,
                         fill(Tr::tr("%1 is neither a graph nor a # comment, and is passed over"),
                              inQuotes({begin, end})),
                         m_file, m_line, m_column});
    }

    Cursor m_cursor;
    const char* m_counted;
    const char* m_brokenUntil;
    int m_line = 1;
    int m_column = 1;
    std::string_view m_comments;
    int m_commentsLine = 1;
    int m_commentsColumn = 1;
    bool m_hasId = false;
    bool m_hasSentence = false;
    std::vector<Entry> m_entries;
    const QString& m_file;
    CappedProblems m_strayText;
};

} // namespace

std::vector<Entry> splitGraphs(std::string_view text, const QString& file, Problems& problems,
                               const Work& work) {
    return GraphSplitter(text, file, problems).split(work);
}

Entry splitComments(std::string_view text) {
    Cursor cursor(text);
    while (cursor.at(TokenKind::Comment))
        cursor.advance();
    const std::string_view comments(text.data(), cursor.begin());
    return {trimmed(comments), trimmed(text.substr(comments.size())),
            1 + static_cast<int>(std::ranges::count(comments, '\n'))};
}

} // namespace subsume::amr
