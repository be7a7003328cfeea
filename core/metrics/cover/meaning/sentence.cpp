#include "core/metrics/cover/meaning/sentence.h"

#include "core/annotation/closed_words.h"
#include "core/annotation/splitting.h"
#include "core/metrics/cover/words/lexicon.h"
#include "core/metrics/cover/words/word_list.h"
#include "core/support/strings.h"

#include <algorithm>

namespace subsume::cover {
namespace {

/// Hints are for sentences; a whole document would only cost time.
constexpr std::size_t mostHintBytes = 1200;

constexpr std::string_view articleWords = "the a an some";
constexpr std::string_view determinerWords = "the a an no any some every all each this that these those my "
                                             "your his her its our their one two three four five";
constexpr std::string_view formsOfBe = "is are was were be been being";
constexpr std::string_view prepositionWords = "in into inside within on onto upon at to toward towards from "
                                              "off out outside with without by for through "
                                              "across along over above under below beneath near beside "
                                              "behind around up down against about before after";

} // namespace

Sentence::Sentence(std::string_view text, const Lexicon& lexicon) {
    const auto add = [&](const std::string& form) { m_words.push_back({form, &lexicon.baseForms(form)}); };
    std::vector<std::string_view> parts;
    for (const subsume::Word& word : splitWords(text.substr(0, mostHintBytes))) {
        if (word.form == "n't") {
            add("not");
        } else if (word.form == "." || word.form == ";") {
            add(".");
        } else if (word.isAlphanumeric()) {
            // A concept such as t-shirt is sought by its first part.
            splitTrimmed(word.form, '-', parts);
            for (const std::string_view part : parts)
                add(std::string(part));
        }
    }
}

bool Sentence::Token::isFormOf(std::string_view word) const {
    return form == word || std::ranges::find(*bases, word) != bases->end() ||
           (word == "person" && form == "people") ||
           (form.size() == word.size() + 2 && form.starts_with(word) && form.ends_with("ly"));
}

/// Of a phrase such as "pick-up" or "new york", the first word is sought.
int Sentence::position(std::string_view word, int from) const {
    word = word.substr(0, word.find_first_of("- "));
    const auto found = std::find_if(m_words.begin() + from, m_words.end(),
                                    [&](const Token& it) { return it.isFormOf(word); });
    return found == m_words.end() ? -1 : static_cast<int>(found - m_words.begin());
}

bool Sentence::hasSequence(std::string_view first, std::string_view second) const {
    return std::ranges::adjacent_find(m_words, [&](const Token& one, const Token& next) {
               return among(one.form, first) && among(next.form, second);
           }) != m_words.end();
}

std::string_view Sentence::determinerOf(std::string_view noun) const {
    constexpr int reach = 5;
    const int at = position(noun);
    for (int before = at - 1; before >= std::max(0, at - reach); --before) {
        const std::string& word = m_words[before].form;
        if (among(word, determinerWords))
            return word;
        if (among(word, ". not of") || among(word, formsOfBe) || among(word, prepositionWords))
            break;
    }
    return {};
}

bool Sentence::isPassiveAt(int verb) const {
    if (m_words[verb].form.ends_with("ing"))
        return false;
    int before = verb - 1;
    while (before >= 0 && (m_words[before].form == "not" || m_words[before].form.ends_with("ly")))
        --before;
    return before >= 0 && among(m_words[before].form, formsOfBe);
}

std::string_view Sentence::markerOf(std::string_view noun, std::string_view head, bool isVerb) const {
    constexpr int reach = 6;
    const int at = position(noun);
    const int headAt = position(head);
    if (at < 0 || position(noun, at + 1) >= 0)
        return {};
    const bool isPassive = isVerb && headAt >= 0 && isPassiveAt(headAt);
    if (at < headAt)
        return !isVerb ? "" : isPassive ? "object" : "subject";
    bool isPastDeterminer = false;
    for (int before = at - 1; before > headAt && before >= at - reach; --before) {
        const std::string& word = m_words[before].form;
        if (among(word, prepositionWords))
            return isPassive && word == "by" ? std::string_view("subject") : word;
        if (among(word, formsOfBe) || (isPastDeterminer && word != "of"))
            return {};
        isPastDeterminer = among(word, determinerWords);
    }
    return isVerb && headAt >= 0 && at - headAt <= reach ? "object" : "";
}

bool Sentence::precedesNot(std::string_view word) const {
    const int at = position(word);
    return at >= 0 && std::any_of(m_words.begin() + at, m_words.end(),
                                  [](const Token& later) { return among(later.form, "not never"); });
}

bool Sentence::opensWithPlural(std::string_view noun) const {
    const int at = position(noun);
    return at >= 0 && m_words[at].form != noun && (at == 0 || m_words[at - 1].form == ".");
}

int Sentence::negationCount() const {
    return static_cast<int>(std::ranges::count_if(m_words, [](const Token& word) {
        return english::isNegation(word.form) || among(word.form, "few fewer") ||
               word.form.starts_with("un") || word.form.ends_with("less");
    }));
}

bool Sentence::hasNegativeWord() const {
    return std::ranges::any_of(m_words, [](const Token& word) { return english::isNegation(word.form); });
}

bool Sentence::hasPlural(std::string_view noun) const {
    const int at = position(noun);
    return at >= 0 && m_words[at].form != noun;
}

bool Sentence::opensIndefinitely() const {
    return !isEmpty() && among(m_words.front().form, "a an one two three four five");
}

bool Sentence::sharesSpan(std::string_view one, std::string_view other, const Sentence& sentence,
                          SpanOptions options) const {
    const auto [first, last] = std::minmax({position(one), position(other)});
    const auto isRepeated = [&](std::string_view word) {
        return sentence.position(word, sentence.position(word) + 1) >= 0;
    };
    if (first < 0 || first == last || isRepeated(one) || isRepeated(other))
        return false;
    const auto contentOf = [&](auto begin, auto end) {
        std::vector<std::string_view> words;
        for (; begin != end; ++begin)
            if (!among(begin->form, articleWords) && !among(begin->form, "there is are") &&
                !(options.skipsNegation && among(begin->form, "no not")))
                words.push_back(begin->form);
        return words;
    };
    const bool isClause =
        options.isClause || std::any_of(m_words.begin() + first, m_words.begin() + last,
                                        [](const Token& it) { return among(it.form, formsOfBe); });
    const std::vector<std::string_view> whole = contentOf(sentence.m_words.begin(), sentence.m_words.end());
    const auto found = std::ranges::search(
        whole, contentOf(m_words.begin() + (isClause ? 0 : first), m_words.begin() + last + 1));
    return !found.empty() && (!isClause || found.begin() == whole.begin());
}

bool Sentence::sharesWord(std::string_view word, const Sentence& sentence) const {
    constexpr std::size_t shortestStem = 4;
    const std::string_view stem = word.size() > shortestStem ? word.substr(0, word.size() - 1) : word;
    const auto own = std::ranges::find_if(m_words, [&](const Token& it) {
        return it.isFormOf(word) || (stem.size() >= shortestStem && it.form.starts_with(stem));
    });
    return own != m_words.end() && std::ranges::count(sentence.m_words, own->form, &Token::form) > 0;
}

} // namespace subsume::cover
