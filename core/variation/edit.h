#pragma once

#include "core/variation/sentence.h"

#include <QString>

namespace subsume::variation {

enum class EditKind : std::uint8_t {
    MoreGeneral,
    MoreSpecific,
    Opposite,
    ModifierAdded,
    ModifierDropped,
    Negation,
    Quantifier,
    SwappedArguments,
    Voice,
};

/// For files and the command line, in the order of EditKind.
inline constexpr std::array editKeys{"more-general",   "more-specific",     "opposite",
                                     "modifier-added", "modifier-dropped",  "negation",
                                     "quantifier",     "swapped-arguments", "voice"};

QString editName(EditKind kind);

/// One minimal change to a sentence.
struct Edit {
    EditKind kind;
    std::string from;
    std::string to;
    std::string sentence; ///< As it is afterwards.
};

/// Other words, modifiers and quantifiers.
std::vector<Edit> phraseEdits(const Sentence& sentence);
/// Negation, swapped arguments and voice.
std::vector<Edit> clauseEdits(const Sentence& sentence);

} // namespace subsume::variation
