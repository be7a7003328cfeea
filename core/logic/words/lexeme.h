#pragma once

#include "core/logic/words/lemma.h"

namespace subsume::logic {

enum class WordClass : std::uint8_t {
    Noun,
    Verb,
    Adjective, ///< Or adverb. It describes a state, whose subject is what it is said of.
    Compound,  ///< The "dog" of "dog house", which describes a state too and so gives no dog.
    Name,
    Guess,  ///< What a name probably names.
    Marker, ///< "plural", "many" or "he".
    Opaque, ///< Words that were not understood, and that only the same words support.
};

/// Against the time of speech.
enum class Tense : std::uint8_t {
    None,
    Past,
    Present,
    Future,
    Earlier, ///< Past, and before a change that the text tells of.
};

/// A word as it is used in one place.
struct Lexeme {
    const Lemma* lemma = nullptr; ///< It lives as long as the Lexicon.
    WordClass wordClass = WordClass::Noun;
    Tense tense = Tense::None;
    bool isProgressive = false;
    bool hasObject = false;
    bool hasEnd = false;       ///< The event has a goal that it may fail to reach.
    bool isDomain = false;     ///< The noun of "someone", "every", "no" or a number.
    int sense = 0;             ///< The number of its PropBank frame, if known.
    std::string standard = {}; ///< What it is relative to: small for an elephant.

    [[nodiscard]] const std::string& text() const { return lemma->text; }
    [[nodiscard]] bool describesEventuality() const {
        return wordClass >= WordClass::Verb && wordClass <= WordClass::Compound;
    }
    bool operator==(const Lexeme&) const = default;
};

/// The standard of a marker for a word that has no node.
inline constexpr std::string_view lostWord = "unplaced";

/// Grammatical functions, as in the active voice.
enum class Function : std::uint8_t {
    Subject,
    Object,
    Oblique, ///< With a preposition, or as an indirect object.
    Possessor,
    // These are no roles, and occur only while a text is read.
    Modifier,
    Compound,
    Relative,
    Apposition,
    Complement,
    Adverbial,
    Predicate,
    Standard,
    Conjunct,
};

/// A role is relative to its head: the subject of "buy" is not that of "sell".
struct RoleName {
    Lexeme head; ///< Without a lemma for "is in" and "has", where it only carries the tense.
    Function function = Function::Oblique;
    std::string preposition = {};
    std::string label = {};           ///< In a graph that came without syntax: "arg1", "location".
    bool isSpoken = true;             ///< The words show its function, and not the label alone.
    const Lemma* filler = nullptr;    ///< The noun or name of an oblique.
    bool qualifiesComparison = false; ///< "much" in "much taller": `preposition` spells the whole phrase.

    [[nodiscard]] bool isOfEventuality() const {
        return head.lemma != nullptr && head.describesEventuality();
    }
    /// "subject", "in" or "location".
    [[nodiscard]] std::string_view text() const {
        if (function != Function::Oblique)
            return function == Function::Subject  ? "subject"
                   : function == Function::Object ? "object"
                                                  : "owner";
        return !preposition.empty() ? preposition : label.empty() ? std::string_view("oblique") : label;
    }
    bool operator==(const RoleName&) const = default;
};

} // namespace subsume::logic
