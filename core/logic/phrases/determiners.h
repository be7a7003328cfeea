#pragma once

#include "core/annotation/numerals.h"
#include "core/logic/phrases/phrase.h"
#include "core/logic/words/english.h"

namespace subsume::logic {

/// Builds a determiner up from its parts, as "at most" + "half" + "of" + "the".
class DeterminerBuilder {
public:
    explicit DeterminerBuilder(const English& english) : m_english(english) {}

    /// These two return false, and change nothing, for what cannot come next.
    bool addWord(std::string_view word);
    bool addNumber(double value, bool isShare = false);

    /// Whether the parts so far make a determiner, which "at most" alone does not.
    [[nodiscard]] bool isComplete() const {
        return !m_result.isEmpty() && !m_awaitsAmount && m_isRange == m_result.floor.has_value();
    }
    [[nodiscard]] Determiner result() const;

private:
    bool addBound(std::string_view word, std::string_view kind);

    const English& m_english;
    Determiner m_result;
    Bound m_bound = Bound::Bare;
    bool m_isAlmost = false;
    bool m_isPlainBound = false;
    bool m_isRange = false;
    bool m_awaitsAmount = false;
    bool m_isClosed = false;
};

/// How many words from `first` on make the longest entry of a table; 0 if none does.
int entryLength(const English& english, English::Table table, WordRange words, int first);
/// Their forms, with spaces between.
std::string joinedForms(WordRange words, int first, int end);
/// The value of "3", "2.5" or "2/3".
std::optional<double> valueOf(std::string_view numeral);

} // namespace subsume::logic
