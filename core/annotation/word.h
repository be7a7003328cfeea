#pragma once

#include "core/support/span.h"

#include <span>
#include <string>
#include <vector>

namespace subsume {

/// One word of an English text, as in Universal Dependencies. The splitter fills in the first three
/// members, and the parser the rest.
struct Word {
    Span span;
    std::string form; ///< As compared: lower case, straight quotation marks, no abbreviation's full stop.
    int sentence = 0;

    std::string lemma = {};
    std::string pos = {};      ///< Empty if the word is not tagged.
    std::string features = {}; ///< Such as "Number=Sing|Person=3".
    int head = -1;             ///< The index of a word of the text; -1 for a root.
    std::string relation = {};

    /// "Sing" for "Number"; empty if it has none.
    [[nodiscard]] std::string_view feature(std::string_view name) const;
    /// The relation without its subtype: "nsubj" for "nsubj:pass".
    [[nodiscard]] std::string_view baseRelation() const;
    [[nodiscard]] bool touches(const Word& next) const { return span.end() == next.span.offset; }
    /// Whether it has a letter or a digit.
    [[nodiscard]] bool isAlphanumeric() const;

    bool operator==(const Word&) const = default;
};

using Words = std::vector<Word>;
using WordRange = std::span<const Word>;

/// The form of a word, or nothing if `index` is outside the range.
inline std::string_view formAt(WordRange words, int index) {
    return index >= 0 && index < std::ssize(words) ? std::string_view(words[index].form) : std::string_view();
}

/// The words of each sentence.
std::vector<WordRange> sentencesOf(WordRange words);

} // namespace subsume
