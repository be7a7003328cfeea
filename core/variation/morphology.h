#pragma once

#include "core/lexicon/wordnet.h"

// From a lemma to its forms. WordNet's lists of exceptions say where a consonant doubles.
namespace subsume::variation {

enum class VerbForm : std::uint8_t { Base, ThirdPerson, Past, Participle, Gerund };

std::string pluralOf(const std::string& noun, const WordNet& wordNet);
std::string inflected(const std::string& verb, VerbForm form, const WordNet& wordNet);
/// "a" or "an".
std::string_view articleBefore(std::string_view word);

} // namespace subsume::variation
