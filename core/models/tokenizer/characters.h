#pragma once

#include "core/support/span.h"

#include <QString>

#include <span>
#include <string>
#include <vector>

class QRegularExpression;

namespace subsume::tokenizer {

/// A character that remembers, through every rewriting, which bytes of the user's text it came from.
struct Character {
    char32_t value;
    Span source;
};

using Characters = std::vector<Character>;
using CharacterView = std::span<const Character>;

Characters charactersOf(std::string_view text);
std::string utf8Of(CharacterView characters);
QString stringOf(CharacterView characters);
/// The bytes that a run of characters came from. The run must not be empty.
Span sourceOf(CharacterView characters);
void appendText(Characters& characters, const QString& text, Span source);

bool isWhiteSpace(char32_t character);
/// Takes ICU's U_GC_…_MASK bits. Characters newer than Unicode 8 are in no category, as in the
/// tables of the `tokenizers` package.
bool isInCategories(char32_t character, std::uint32_t categories);
/// The matches of a pattern that are not empty, as parts of `characters`.
std::vector<CharacterView> matchesIn(CharacterView characters, const QRegularExpression& pattern);

} // namespace subsume::tokenizer
