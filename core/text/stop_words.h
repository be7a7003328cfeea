#pragma once

#include <string_view>

namespace subsume {

/// Whether a lower-case, normalised English or Bengali word only does grammatical work. The lists are
/// model-written. Negations are not among them, since they change what a sentence entails.
bool isStopWord(std::string_view word);
bool isBengaliNegation(std::string_view word);

} // namespace subsume
