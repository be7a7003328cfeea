#include "core/annotation/sentence_ends.h"

#include "core/annotation/closed_words.h"
#include "core/annotation/splitting.h"
#include "core/text/word_set.h"

#include <algorithm>

namespace subsume {
namespace {

/// Abbreviations that a name or more words must follow.
bool leadsOn(std::string_view form) {
    static const WordSet words = wordSetOf("mr mrs ms dr prof mt gen gov sen rep rev lt col sgt capt maj adm "
                                           "messrs vs v e.g i.e p.s cf approx esp");
    return words.contains(form);
}

/// A line that ends so was only wrapped.
bool awaitsMore(std::string_view form) {
    static const WordSet words = wordSetOf(
        ", - a an the every my your our their its and or but if than of to from with at by for into");
    return words.contains(form);
}

bool isSmallLetter(char c) {
    return c >= 'a' && c <= 'z';
}

bool opensSentence(std::string_view form) {
    static const WordSet words =
        wordSetOf("i you he she it we they there if but so then most many few both nobody everyone someone");
    return words.contains(form) || english::isDeterminer(form);
}

bool isStop(std::string_view form) {
    return form == "." || form == "।" || form == "。" || form.find_first_not_of("?!") == form.npos;
}

bool isCloser(std::string_view form) {
    return form == "\"" || form == "'" || form == "''" || form == ")" || form == "]";
}

class SentenceEnds {
public:
    SentenceEnds(WordRange words, std::string_view text)
        : m_words(words), m_text(text), m_hasSmallLetters(std::ranges::any_of(text, isSmallLetter)) {}

    /// Whether the sentence that begins at `first` ends just before `next`.
    [[nodiscard]] bool endsBefore(int first, int next) const {
        constexpr int mostClosers = 3;
        if (m_words[next - 1].touches(m_words[next]) && (isCloser(form(next)) || isStop(form(next))))
            return false;
        int last = next - 1;
        while (last > first && last > next - 1 - mostClosers && isCloser(form(last)))
            --last;
        if (form(next) == "," || form(next) == ";" || form(next) == ")")
            return false;
        if (isStop(form(last))) {
            const bool isListNumber = last == first + 1 && form(first).size() <= 2 &&
                                      std::ranges::all_of(form(first), isAsciiDigit);
            // "Why?" he asked.
            const bool isQuoted = form(last) != "." && (last + 1 < next || isCloser(form(next)));
            const int word = isCloser(form(next)) && next + 1 < std::ssize(m_words) ? next + 1 : next;
            return !isListNumber &&
                   (!isQuoted || (m_hasSmallLetters && hasCapital(word) && form(word) != "i"));
        }
        const int gap = m_words[next - 1].span.end();
        // Whoever began the first line without a capital may begin the next so too.
        if (m_text.substr(gap, m_words[next].span.offset - gap).find('\n') != m_text.npos)
            return (hasCapital(next) || !hasCapital(first) || !isSmallLetter(form(next).front())) &&
                   !leadsOn(form(last)) && !awaitsMore(form(last));
        return hasCapital(next) && m_words[last].span.in(m_text).ends_with('.') &&
               m_words[last].isAlphanumeric() && endsAtAbbreviation(last, next);
    }

private:
    [[nodiscard]] std::string_view form(int index) const { return m_words[index].form; }
    [[nodiscard]] bool hasCapital(int index) const { return isCapitalised(m_words[index].span.in(m_text)); }

    [[nodiscard]] bool endsAtAbbreviation(int last, int next) const {
        const bool isInitial = formAt(m_words, next).size() == 1 && m_words[next].span.length == 2;
        if (leadsOn(form(last)) || isInitial)
            return false;
        // A zone such as GMT has no small letter.
        const bool isName =
            m_hasSmallLetters && m_words[next].span.in(m_text).substr(1) ==
                                     form(next).substr(std::min<std::size_t>(1, form(next).size()));
        const bool endsPhrase = form(last) == "a.m" || form(last) == "p.m" || form(last) == "etc";
        return opensSentence(form(next)) || (endsPhrase && isName && !english::isWeekday(form(next)) &&
                                             english::monthNumber(form(next)) == 0);
    }

    WordRange m_words;
    std::string_view m_text;
    bool m_hasSmallLetters;
};

} // namespace

bool english::isAbbreviation(std::string_view form) {
    static const WordSet words =
        wordSetOf("st jr sr inc corp co ltd bros dept ext ave blvd etc ph.d jan feb apr "
                  "aug sep sept oct nov dec calif fla");
    const bool isInitials = form.size() >= 3 && form[form.size() - 2] == '.' && !isAsciiDigit(form.back());
    return isInitials || leadsOn(form) || words.contains(form);
}

void numberSentences(Words& words, std::string_view text) {
    const SentenceEnds ends(words, text);
    int lastWord = static_cast<int>(words.size()) - 1;
    while (lastWord >= 0 && !words[lastWord].isAlphanumeric())
        --lastWord;
    bool hasWord = false;
    for (int next = 0, first = 0, sentence = 0; next < std::ssize(words); ++next) {
        if (hasWord && next <= lastWord && ends.endsBefore(first, next)) {
            ++sentence;
            first = next;
            hasWord = false;
        }
        words[next].sentence = sentence;
        hasWord = hasWord || words[next].isAlphanumeric();
    }
}

} // namespace subsume
