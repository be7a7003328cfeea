#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace subsume::cover {

class Lexicon;

/// The few things that AMR drops and an English sentence still shows: articles, prepositions and the
/// place of "not". An empty sentence answers no to every question.
class Sentence {
public:
    Sentence() = default;
    Sentence(std::string_view text, const Lexicon& lexicon);

    [[nodiscard]] bool isEmpty() const { return m_words.empty(); }
    /// Whether it has this word, perhaps inflected.
    [[nodiscard]] bool mentions(std::string_view word) const { return position(word) >= 0; }
    /// Whether one of the words in `first` comes right before one of those in `second`.
    [[nodiscard]] bool hasSequence(std::string_view first, std::string_view second) const;
    /// The word before the first mention of a noun and its adjectives, if it is a determiner.
    [[nodiscard]] std::string_view determinerOf(std::string_view noun) const;
    /// How the sentence ties a noun to its head: a preposition, or for a verb "subject" or "object".
    /// Empty if it does not show.
    [[nodiscard]] std::string_view markerOf(std::string_view noun, std::string_view head, bool isVerb) const;
    /// Whether the word is mentioned before a "not" or "never".
    [[nodiscard]] bool precedesNot(std::string_view word) const;
    /// Whether the noun is first mentioned as a plural that opens a sentence, as in "Whales are…".
    [[nodiscard]] bool opensWithPlural(std::string_view noun) const;
    /// Negative words and affixes.
    [[nodiscard]] int negationCount() const;
    [[nodiscard]] bool hasNegativeWord() const;
    [[nodiscard]] bool hasPlural(std::string_view noun) const;
    /// Whether it opens with "a" or a number, and so introduces its subject.
    [[nodiscard]] bool opensIndefinitely() const;

    struct SpanOptions {
        bool isClause = false; ///< It must open both sentences: "the aunt of Bo ran" is not "Bo ran".
        bool skipsNegation = false;
    };
    /// Whether the other sentence has, in a row, all this one's words from `one` to `other`.
    [[nodiscard]] bool sharesSpan(std::string_view one, std::string_view other, const Sentence& sentence,
                                  SpanOptions options) const;
    /// Whether the other sentence has the very form that this one has for the word, or derives from it.
    [[nodiscard]] bool sharesWord(std::string_view word, const Sentence& sentence) const;

private:
    struct Token {
        std::string form;
        const std::vector<std::string>* bases = nullptr;

        [[nodiscard]] bool isFormOf(std::string_view word) const;
    };

    [[nodiscard]] int position(std::string_view word, int from = 0) const;
    [[nodiscard]] bool isPassiveAt(int verb) const;

    std::vector<Token> m_words;
};

} // namespace subsume::cover
