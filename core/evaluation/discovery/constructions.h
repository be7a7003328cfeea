#pragma once

#include "core/annotation/word.h"
#include "core/evaluation/discovery/vocabulary.h"

#include <bitset>

namespace subsume::discovery {

enum class Construction : std::uint8_t {
    Passive,
    Negation,
    NegatedVerb,
    NegativeQuantifier,
    Quantifier,
    Universal,
    Numeral,
    Plural,
    PluralSubject,
    Past,
    Future,
    Progressive,
    Perfect,
    Modal,
    EmbeddedClause,
    RelativeClause,
    Conjunction,
    Disjunction,
    Existential,
    Comparison,
    Conditional,
    Question,
    // Classes of words.
    Name,
    Pronoun,
    Preposition,
    Adjective,
    Adverb,
    Colour,
    Animal,
    Food,
    Place,
    Motion,
    Count,
};

using Constructions = std::bitset<static_cast<std::size_t>(Construction::Count)>;

/// A sentence's words, with their facts.
struct ReadSentence {
    Words words;
    std::vector<const WordFacts*> facts;
    Constructions constructions = {};
    std::string subject = {}; ///< Its lemma; empty if none was found.

    /// It follows the parser's syntax if `comments` hold that, and else the order of the words.
    static ReadSentence of(std::string_view text, std::string_view comments, const Vocabulary& vocabulary);
};

} // namespace subsume::discovery
