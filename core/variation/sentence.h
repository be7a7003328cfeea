#pragma once

#include "core/annotation/word.h"
#include "core/logic/words/lexicon.h"

#include <map>

namespace subsume::variation {

/// New text for some words, by their index. An empty text takes its word out.
using Replacements = std::map<int, std::string>;

/// A parsed text that is to be edited.
class Sentence {
public:
    /// `words` are tagged.
    Sentence(std::string_view text, WordRange words, const logic::Lexicon& lexicon);

    [[nodiscard]] int size() const { return static_cast<int>(m_words.size()); }
    [[nodiscard]] const Word& operator[](int word) const { return m_words[word]; }
    [[nodiscard]] const logic::Lexicon& lexicon() const { return m_lexicon; }
    [[nodiscard]] const WordNet& wordNet() const { return m_lexicon.wordNet(); }

    /// The first dependent with one of the relations, which spaces part.
    [[nodiscard]] std::optional<int> dependent(int head, std::string_view relations) const;
    [[nodiscard]] const std::vector<int>& dependents(int head) const { return m_dependents[head]; }
    /// The first word of a word's phrase and the one past its last, unless other words interrupt it.
    [[nodiscard]] std::optional<std::pair<int, int>> phraseOf(int head) const;
    [[nodiscard]] bool hasForm(std::string_view forms) const;
    [[nodiscard]] bool isPlural(int noun) const;
    /// Whether it is written onto a neighbour, as with a hyphen.
    [[nodiscard]] bool isJoined(int word) const;

    /// As written, but without a capital that only begins the sentence.
    [[nodiscard]] std::string textOf(int first, int end) const;
    [[nodiscard]] std::string textOf(int word) const { return textOf(word, word + 1); }
    /// The whole text, with "a" or "an" and the first capital put right.
    [[nodiscard]] std::string with(const Replacements& replacements) const;

private:
    [[nodiscard]] bool beginsSentence(int word) const;

    std::string_view m_text;
    WordRange m_words;
    const logic::Lexicon& m_lexicon;
    std::vector<std::vector<int>> m_dependents;
};

/// Puts `text` in place of the words from `range.first` to before `range.second`.
void replaceRange(Replacements& replacements, std::pair<int, int> range, const std::string& text);

} // namespace subsume::variation
