#pragma once

#include "core/annotation/word.h"

namespace subsume {

/// Words that together give one number, time or date.
struct Numeral {
    enum class Kind { Cardinal, Ordinal, Fraction, Time, Decade, Date };

    Kind kind;
    int first;
    int end;
    /// As AMR writes it: 10000000, 3, 2/3, 15:00 or 1980. A date is YEAR-MONTH-DAY with no leading zeros.
    std::string value;

    bool operator==(const Numeral&) const = default;
};

/// In order, and never overlapping. "one" and "second" are listed although they may be other words.
std::vector<Numeral> readNumerals(WordRange words);

} // namespace subsume
