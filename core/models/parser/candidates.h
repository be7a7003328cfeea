#pragma once

#include "core/annotation/numerals.h"
#include "core/models/parser/parser_lexicon.h"

namespace subsume::parser {

/// The labels that are no concept. A constant's label is its value after `=`.
namespace label {
inline constexpr std::string_view none = "<none>";
inline constexpr std::string_view name = "<name>";          ///< The first word of a name.
inline constexpr std::string_view namePart = "<name-part>"; ///< A later one.
inline constexpr std::string_view same = "<same>";          ///< As a companion, the word's own concept again.
inline constexpr std::string_view negation = "=-";
} // namespace label

/// A label that one word may take. A word can take no other, so no concept is foreign to its word.
struct Candidate {
    std::string label;
    /// How it comes from the word, such as "inflected v -01". The network generalises by this.
    std::string rule;
    std::vector<int> alsoCovers = {}; ///< The "up" of look-up-05, and the "million" of ten million.
    int count = 0;                    ///< How often the word had this label in training.

    [[nodiscard]] bool isNegated() const { return rule.starts_with("negated"); }
};

struct WordCandidates {
    std::vector<Candidate> all; ///< The first three are none, name and namePart.
    int uses = 0;               ///< How often training had the word.
};

/// For each word of one sentence. Letter case plays no part.
std::vector<WordCandidates> candidatesOf(WordRange words, const Lexicon& lexicon);

} // namespace subsume::parser
