#include "core/annotation/splitting.h"

#include "core/annotation/closed_words.h"
#include "core/annotation/sentence_ends.h"
#include "core/text/word_set.h"
#include "core/text/words.h"

#include <QList>

#include <algorithm>

namespace subsume {
namespace {

bool isDigits(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, isAsciiDigit);
}

bool isApostrophe(std::string_view token) {
    return token == "'" || token == "’" || token == "`" || token == "´";
}

bool isClitic(std::string_view form) {
    return form == "s" || form == "re" || form == "ve" || form == "ll" || form == "d" || form == "m";
}

/// Joins the tokens of splitTokens(), which are runs of letters and digits or single marks, into words.
class WordSplitter {
public:
    explicit WordSplitter(std::string_view text) : m_text(text), m_tokens(splitTokens(text)) {}

    Words split() && {
        m_words.reserve(m_tokens.size());
        for (int first = 0; first < std::ssize(m_tokens);) {
            const int end = endOfWord(first);
            addParts(between(first, end));
            first = end;
        }
        return std::move(m_words);
    }

private:
    [[nodiscard]] std::string_view between(int first, int end) const {
        return {m_tokens[first].data(), m_tokens[end - 1].data() + m_tokens[end - 1].size()};
    }

    /// The token, if no space stands before it.
    [[nodiscard]] std::string_view attached(int index) const {
        const bool touches =
            index > 0 && index < std::ssize(m_tokens) &&
            m_tokens[index - 1].data() + m_tokens[index - 1].size() == m_tokens[index].data();
        return touches ? m_tokens[index] : std::string_view();
    }

    static bool isRun(std::string_view token) {
        if (token.empty())
            return false;
        const auto first = static_cast<unsigned char>(token.front());
        return QChar::isLetterOrNumber(first < 0x80 ? first : toQString(token.substr(0, 4)).toUcs4().front());
    }

    [[nodiscard]] int endOfWord(int first) const {
        if (!isRun(m_tokens[first]))
            return endOfMarks(first);
        if (const int end = endOfAddress(first); end > first)
            return end;
        int end = first + 1;
        while (!attached(end).empty() && isRun(attached(end + 1)) && joins(first, end))
            end += 2;
        const bool isStop = attached(end) == "." && (attached(end + 1) != "." || attached(end + 2) != ".");
        return isStop && isAbbreviation(first, end) ? end + 1 : end;
    }

    [[nodiscard]] int endOfMarks(int first) const {
        const std::string_view mark = m_tokens[first];
        const std::string_view next = attached(first + 1);
        const bool followsSpace = attached(first).empty();
        if (isApostrophe(mark) && isClitic(lowerCase(next)) && !isApostrophe(attached(first + 2)))
            return first + 2;
        if (followsSpace && (mark == ":" || mark == ";") && (next == ")" || next == "("))
            return first + 2;
        if ((mark == ":" || mark == ";") && next == "-" &&
            (attached(first + 2) == ")" || attached(first + 2) == "("))
            return first + 3;
        if (followsSpace && mark == "." && isDigits(next))
            return first + 2;
        const auto isExclamation = [](std::string_view token) { return token == "!" || token == "?"; };
        const bool repeats = mark.size() == 1 && std::string_view(".-*=<>'`$+~").find(mark) != mark.npos;
        int end = first + 1;
        while ((repeats && attached(end) == mark) || (isExclamation(mark) && isExclamation(attached(end))))
            ++end;
        return end;
    }

    /// Of a web or mail address; `first` if none begins there.
    [[nodiscard]] int endOfAddress(int first) const {
        constexpr int longestMailbox = 8;
        if (attached(first + 1).empty())
            return first;
        const std::string start = lowerCase(m_tokens[first]);
        bool isAddress = ((start == "http" || start == "https") && attached(first + 2) == "/") ||
                         (start == "www" && attached(first + 1) == "." && isRun(attached(first + 2)));
        for (int next = first + 1; !isAddress && next < first + longestMailbox; ++next) {
            const std::string_view token = attached(next);
            isAddress = token == "@" && isRun(attached(next + 1));
            if (!isRun(token) && token != "." && token != "-")
                break;
        }
        int end = first;
        for (int next = first + 1; isAddress && !attached(next).empty(); ++next)
            if (isRun(m_tokens[next]) || m_tokens[next] == "/")
                end = next + 1;
        return end;
    }

    /// Whether the mark at `middle` binds the next run to the word so far.
    [[nodiscard]] bool joins(int first, int middle) const {
        static const WordSet prefixes =
            wordSetOf("e t x non un pre anti mid re co post multi pro ex semi sub neo micro intra inter");
        static const WordSet endings = wordSetOf("com org net edu gov doc xls pdf txt htm html jpg");
        const std::string_view mark = m_tokens[middle];
        const std::string_view before = m_tokens[middle - 1];
        const std::string_view after = m_tokens[middle + 1];
        if (isAsciiDigit(before.back()) && isAsciiDigit(after.front())) {
            const auto digits = std::ranges::find_if_not(after, isAsciiDigit) - after.begin();
            // A date or a telephone number has two hyphens, and a range one.
            const bool isSeries = (middle > first + 1 && m_tokens[middle - 2] == "-") ||
                                  (attached(middle + 2) == "-" && isDigits(attached(middle + 3)));
            return mark == "." || mark == ":" || mark == "/" || (mark == "," && digits == 3) ||
                   (mark == "-" && (isSeries || (before.size() == 3 && after.size() == 4)));
        }
        if (mark == ".")
            return (before.size() == 1 && after.size() == 1 && !isDigits(before)) ||
                   (middle > first + 1 && m_tokens[middle - 2] == "." && m_tokens[middle - 3].size() > 1) ||
                   (attached(middle + 2) == "." && isRun(attached(middle + 3)) && before.size() > 1 &&
                    after.size() > 1 && !isDigits(after)) ||
                   endings.contains(lowerCase(after)) || lowerCase(between(first, middle + 2)) == "ph.d";
        if (mark == "-")
            return middle == first + 1 && (prefixes.contains(lowerCase(before)) ||
                                           lowerCase(between(first, middle + 2)) == "no-one");
        return isApostrophe(mark) || (mark == "&" && before.size() <= 2 && after.size() <= 2);
    }

    [[nodiscard]] bool isAbbreviation(int first, int end) const {
        const std::string form = lowerCase(between(first, end));
        const bool isLast = end + 1 == std::ssize(m_tokens);
        if (form == "no")
            return !isLast && isAsciiDigit(m_tokens[end + 1].front());
        if (form.size() == 1)
            return !isLast && form != "i" && !isAsciiDigit(form[0]) &&
                   (first == 0 || !isAsciiDigit(m_tokens[first - 1].back()));
        return english::isAbbreviation(form);
    }

    /// Where "n't", "'s" or the unit of "5kg" begins; 0 if the word is whole.
    static std::size_t startOfSuffix(std::string_view word) {
        static const WordSet unmarked = wordSetOf(
            "dont doesnt didnt isnt arent wasnt werent hasnt havent hadnt cant couldnt wont wouldnt shouldnt "
            "mustnt neednt aint gonna wanna gotta outta ive youre theyre");
        static const WordSet unmarkedShort = wordSetOf("im hes shes thats theres whats");
        static const WordSet afterNumbers = wordSetOf("am pm a.m p.m k bn mn million billion");
        const std::string form = formOf(word);
        if (form == "cannot" || unmarked.contains(form))
            return word.size() - (form == "cannot" ? 3 : 2);
        if (unmarkedShort.contains(form))
            return word.size() - 1;
        if (const std::size_t mark = form.rfind('\''); mark != form.npos && mark > 0) {
            const std::string_view clitic = std::string_view(form).substr(mark + 1);
            const std::string_view stem = word.substr(0, word.size() - std::min(word.size(), clitic.size()));
            const std::size_t markBytes = stem.ends_with("’") ? 3 : stem.ends_with("´") ? 2 : 1;
            if (form.ends_with("n't"))
                return stem.size() - markBytes - 1;
            return isClitic(clitic) && isAscii(word.substr(stem.size())) ? stem.size() - markBytes : 0;
        }
        const std::size_t letters = form.find_first_not_of("0123456789.,:");
        if (!isAsciiDigit(word.front()) || letters == form.npos || !isAscii(word))
            return 0;
        const std::string_view suffix = std::string_view(form).substr(letters);
        return afterNumbers.contains(suffix) || english::unitOf(suffix) ? letters : 0;
    }

    void addParts(std::string_view word) {
        constexpr std::size_t mostSuffixes = 2; // As in "shouldn't've".
        const auto place = std::ssize(m_words);
        for (std::size_t count = 0, start = 1; start > 0; ++count) {
            start = count < mostSuffixes ? startOfSuffix(word) : 0;
            const std::string_view part = word.substr(start);
            std::string form = formOf(part);
            if (start > 0 && !isAsciiDigit(word[start - 1]) && (form == "nt" || isClitic(form)))
                form.insert(form == "nt" ? 1 : 0, "'"); // It was typed without its apostrophe.
            m_words.insert(m_words.begin() + place, {Span::of(part, m_text), std::move(form)});
            word = word.substr(0, start);
        }
    }

    std::string_view m_text;
    std::vector<std::string_view> m_tokens;
    Words m_words;
};

} // namespace

Words splitWords(std::string_view text) {
    Words words = WordSplitter(text).split();
    numberSentences(words, text);
    return words;
}

std::string formOf(std::string_view written) {
    std::string form = lowerCase(written);
    if (!isAscii(form)) {
        QString plain = toQString(form).normalized(QString::NormalizationForm_C);
        for (QChar& character : plain)
            if (QStringView(u"’‘´").contains(character))
                character = u'\'';
            else if (QStringView(u"“”„«»").contains(character))
                character = u'"';
        form = plain.toStdString();
    }
    std::ranges::replace(form, '`', '\'');
    if (form.size() > 1 && form.back() == '.' && form.front() != '.')
        form.pop_back();
    return form;
}

bool isCapitalised(std::string_view written) {
    return !written.empty() && QChar::isUpper(toQString(written.substr(0, 4)).toUcs4().value(0));
}

std::string onOneLine(std::string_view text) {
    std::string joined;
    std::size_t copied = 0;
    const Words words = text.find('\n') == text.npos ? Words() : splitWords(text);
    for (std::size_t index = 1; index < words.size(); ++index)
        if (const Word& last = words[index - 1]; last.sentence != words[index].sentence &&
                                                 last.isAlphanumeric() &&
                                                 !last.span.in(text).ends_with('.')) {
            joined.append(text.substr(copied, last.span.end() - copied)) += '.';
            copied = last.span.end();
        }
    return toQString(joined.append(text.substr(copied))).simplified().toStdString();
}

} // namespace subsume
