#pragma once

#include <QString>

#include <string>
#include <string_view>

namespace subsume {

/// The stem of a word from normalisedWord(): ours for Bengali, Snowball's English one for plain Latin
/// letters, and otherwise the word itself.
std::string stemOf(std::string_view word);

/// A key that a Bengali word shares with its other forms. It need not be a word.
QString bengaliStem(const QString& word);

/// In any case, and with or without emphasis.
bool isBengaliPronoun(const QString& word);
/// Whether it is a verb with না written onto it, as কাটবেনা is and ঘটনা is not.
bool endsInFusedNa(const QString& word);

} // namespace subsume
