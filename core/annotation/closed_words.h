#pragma once

#include "core/annotation/word.h"

#include <optional>
#include <string_view>

// The closed classes of English. Each function takes a Word's form.
namespace subsume::english {

/// "not", "never", "nobody", "without".
bool isNegation(std::string_view form);
/// A negation that AMR writes as a concept, with no `:polarity -`: "nobody".
bool isNegativeConcept(std::string_view form);
/// Quantifiers, pronouns, modals and words such as "only", whose loss would change what follows.
bool isOperator(std::string_view form);
/// Articles, auxiliaries, prepositions and the like, which AMR may write as a role or not at all.
bool isFunctionWord(std::string_view form);
bool isPreposition(std::string_view form);
bool isDeterminer(std::string_view form);
/// What can follow a verb to make a phrasal one.
bool isParticle(std::string_view form);
/// Whether the word is in a phrase that only does grammatical work: "going to", "in order to".
bool isGrammaticalPhrase(WordRange words, int index);
bool isWeekday(std::string_view form);
/// From 1; 0 if the word names no month.
int monthNumber(std::string_view form);

struct Unit {
    std::string_view name;     ///< Its concept: "kilometer".
    std::string_view quantity; ///< The concept of what it measures: "distance-quantity".
};
std::optional<Unit> unitOf(std::string_view form);

/// "i" for "me" and "my"; empty if the word is no personal pronoun.
std::string_view pronounConcept(std::string_view form);
/// The concepts, parted by spaces, that AMR writes for a word that is spelt unlike them.
std::string_view conceptsOf(std::string_view form);

} // namespace subsume::english
