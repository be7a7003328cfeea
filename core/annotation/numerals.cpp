#include "core/annotation/numerals.h"

#include "core/annotation/closed_words.h"
#include "core/support/strings.h"

#include <QDate>
#include <QLocale>

#include <unicode/rbnf.h>

#include <algorithm>
#include <cmath>
#include <map>

namespace subsume {
namespace {

using Kind = Numeral::Kind;

struct NumberWord {
    double value = 0;
    bool isOrdinal = false;

    [[nodiscard]] bool isScale() const { return value >= 100; }
};

/// The single words that numbers are made of, as ICU spells them.
std::optional<NumberWord> numberWord(std::string_view form) {
    static const auto known = [] {
        std::map<std::string, NumberWord, std::less<>> words;
        UErrorCode status = U_ZERO_ERROR;
        const icu::RuleBasedNumberFormat speller(icu::URBNF_SPELLOUT, icu::Locale::getEnglish(), status);
        for (std::int64_t value = 0; value <= 1'000'000'000'000;
             value = value < 20    ? value + 1
                     : value < 100 ? value + 10
                                   : value * (value == 100 ? 10 : 1000))
            for (const bool isOrdinal : {false, true}) {
                icu::UnicodeString spelt;
                icu::FieldPosition position;
                speller.format(value, isOrdinal ? u"%spellout-ordinal" : u"%spellout-cardinal", spelt,
                               position, status);
                std::string text;
                spelt.toUTF8String(text);
                words[text.substr(text.rfind(' ') + 1)] = {static_cast<double>(value), isOrdinal};
            }
        return words;
    }();
    const auto found = known.find(form);
    return found == known.end() ? std::nullopt : std::optional(found->second);
}

/// "1,200.5". A code such as 007, and more digits than a double holds, must stay as they are written.
std::optional<double> digitsValue(std::string_view form) {
    constexpr std::size_t mostDigits = 15;
    std::string digits(form);
    std::erase(digits, ',');
    const bool isCode = digits.size() > 2 && digits[0] == '0' && digits[1] != '.';
    if (isCode || digits.empty() || digits.size() > mostDigits ||
        digits.find_first_not_of("0123456789.") != digits.npos)
        return std::nullopt;
    return parseNumber(digits);
}

std::string written(double value) {
    constexpr int precision = 15;
    const double rounded = QString::number(value, 'g', precision).toDouble();
    return QString::number(rounded, 'f', QLocale::FloatingPointShortest).toStdString();
}

/// The whole numbers in "1984-03-12"; none if the text has anything else.
std::vector<int> fieldsOf(std::string_view form, char separator) {
    std::vector<int> fields;
    for (const QString& field : toQString(form).split(QChar::fromLatin1(separator))) {
        if (field.isEmpty() || field.size() > 4 || !std::ranges::all_of(field.toStdString(), isAsciiDigit))
            return {};
        fields.push_back(field.toInt());
    }
    return fields;
}

class NumeralReader {
public:
    explicit NumeralReader(WordRange words) : m_words(words) {}

    [[nodiscard]] std::optional<Numeral> at(int first) const {
        const std::string_view word = form(first);
        const bool hasDigit = isAsciiDigit(word.front()) || (word.size() > 1 && isAsciiDigit(word[1]));
        if (!hasDigit && !numberWord(word) && word != "dozen" && word != "half" && word != "quarter" &&
            word != "minus" && word != "-" && word != "−")
            return std::nullopt;
        for (const auto read : {&NumeralReader::date, &NumeralReader::time, &NumeralReader::spokenTime,
                                &NumeralReader::suffixed, &NumeralReader::fraction, &NumeralReader::number})
            if (std::optional<Numeral> numeral = (this->*read)(first))
                return numeral;
        return std::nullopt;
    }

private:
    struct Amount {
        double value;
        int end;
        bool isOrdinal = false;
    };

    [[nodiscard]] std::string_view form(int index) const { return formAt(m_words, index); }
    [[nodiscard]] int pastHyphen(int index) const { return form(index) == "-" ? index + 1 : index; }

    /// From "zero" to "ninety-nine".
    [[nodiscard]] std::optional<Amount> belowHundred(int first) const {
        const std::optional<NumberWord> word = numberWord(form(first));
        if (!word || word->isScale())
            return std::nullopt;
        const int next = pastHyphen(first + 1);
        const std::optional<NumberWord> ones = numberWord(form(next));
        // "A twenty second pause" is more common than the ordinal without its hyphen.
        if (word->value >= 20 && !word->isOrdinal && ones && ones->value > 0 && ones->value < 10 &&
            (form(next) != "second" || next > first + 1))
            return Amount{word->value + ones->value, next + 1, ones->isOrdinal};
        return Amount{word->value, first + 1, word->isOrdinal};
    }

    [[nodiscard]] std::optional<Amount> plain(int first) const {
        const std::optional<double> digits = digitsValue(form(first));
        return digits ? Amount{*digits, first + 1} : belowHundred(first);
    }

    /// What the word multiplies by. Alone, "m" is a metre.
    [[nodiscard]] std::optional<NumberWord> scale(int index, int first) const {
        const std::string_view word = form(index);
        const std::optional<english::Unit> before = english::unitOf(form(first - 1));
        if (word == "dozen")
            return NumberWord{12};
        if (index > first && (word == "bn" || word == "mn" || (word == "m" && before)))
            return NumberWord{word == "bn" ? 1e9 : 1e6};
        if (index > first && word == "k" && m_words[index - 1].touches(m_words[index]))
            return NumberWord{1e3};
        const std::optional<NumberWord> known = numberWord(word);
        return known && known->isScale() ? known : std::nullopt;
    }

    /// A number times its scales, all below `limit`: "two hundred and five thousand".
    [[nodiscard]] std::optional<Amount> amount(int first, double limit) const {
        std::optional<Amount> sum = plain(first);
        if (!sum && limit == HUGE_VAL && scale(first, first))
            sum = Amount{1, first};
        double lastScale = 0;
        while (sum && !sum->isOrdinal) {
            if (form(sum->end) == "and" && form(sum->end + 1) == "a" && form(sum->end + 2) == "half") {
                sum = Amount{sum->value + std::max(lastScale, 1.0) / 2, sum->end + 3};
                continue;
            }
            const int next = sum->end == first ? first : pastHyphen(sum->end);
            const std::optional<NumberWord> factor = scale(next, first);
            if (!factor || factor->value <= lastScale)
                break;
            if (factor->value >= limit)
                return limit == 100 && factor->value > limit ? sum : std::nullopt;
            sum = Amount{sum->value * factor->value, next + 1, factor->isOrdinal};
            lastScale = factor->value;
            const int rest = form(sum->end) == "and" ? sum->end + 1 : sum->end;
            if (lastScale < 100 || sum->isOrdinal || !numberWord(form(rest)) || form(first - 1) == "between")
                continue;
            if (const std::optional<Amount> more = amount(rest, lastScale); more && more->value < lastScale)
                sum = Amount{sum->value + more->value, more->end, more->isOrdinal};
        }
        return sum;
    }

    [[nodiscard]] std::optional<Numeral> number(int first) const {
        const bool isDash = (form(first) == "-" || form(first) == "−") && first + 1 < std::ssize(m_words) &&
                            m_words[first].touches(m_words[first + 1]) && digitsValue(form(first + 1)) &&
                            (first == 0 || !m_words[first - 1].touches(m_words[first]));
        const bool isSign = isDash || (form(first) == "minus" && !plain(first - 1));
        if (form(first) == "half") {
            const std::optional<NumberWord> factor = scale(first + 2, first + 2);
            if (form(first + 1) != "a" || !factor)
                return std::nullopt;
            return Numeral{Kind::Cardinal, first, first + 3, written(factor->value / 2)};
        }
        std::optional<Amount> read = amount(isSign ? first + 1 : first, HUGE_VAL);
        if (!read)
            return std::nullopt;
        // A year: "nineteen eighty-four".
        if (const std::optional<Amount> rest = belowHundred(read->end);
            rest && rest->value >= 10 && !rest->isOrdinal && read->end == first + 1 &&
            numberWord(form(first)) && !read->isOrdinal && read->value >= 15 && read->value <= 20)
            read = Amount{read->value * 100 + rest->value, rest->end};
        if (form(read->end) == "point" && numberWord(form(first)))
            read = withDecimals(*read);
        return Numeral{read->isOrdinal ? Kind::Ordinal : Kind::Cardinal, first, read->end,
                       written(isSign ? -read->value : read->value)};
    }

    /// "Three point one four", "two point five million".
    [[nodiscard]] Amount withDecimals(Amount whole) const {
        double place = 1;
        for (int next = whole.end + 1; const std::optional<NumberWord> word = numberWord(form(next));
             ++next) {
            if (word->isScale() && place < 1)
                return {whole.value * word->value, next + 1};
            if (word->value > 9 || word->isOrdinal)
                break;
            whole = {whole.value + word->value * (place /= 10), next + 1};
        }
        return whole;
    }

    /// "3rd" and "1980s".
    [[nodiscard]] std::optional<Numeral> suffixed(int first) const {
        const std::string_view word = form(first);
        const std::size_t digits = word.find_first_not_of("0123456789");
        if (digits == 0 || digits == word.npos)
            return std::nullopt;
        const std::string_view suffix = word.substr(digits);
        const std::string value(word.substr(0, digits));
        if (suffix == "st" || suffix == "nd" || suffix == "rd" || suffix == "th")
            return Numeral{Kind::Ordinal, first, first + 1, value};
        if (suffix == "s" && digits == 4 && value.back() == '0')
            return Numeral{Kind::Decade, first, first + 1, value};
        return std::nullopt;
    }

    /// "2/3" and "two thirds".
    [[nodiscard]] std::optional<Numeral> fraction(int first) const {
        if (fieldsOf(form(first), '/').size() == 2)
            return Numeral{Kind::Fraction, first, first + 1, std::string(form(first))};
        const std::optional<Amount> parts = belowHundred(first);
        if (!parts || parts->isOrdinal)
            return std::nullopt;
        const int next = pastHyphen(parts->end);
        std::string_view name = form(next);
        if (name.ends_with('s'))
            name.remove_suffix(1);
        else if (parts->value != 1 && next == parts->end)
            return std::nullopt;
        const std::optional<NumberWord> whole = name == "quarter" ? NumberWord{4, true} : numberWord(name);
        if (!whole || !whole->isOrdinal || whole->value < 3 || whole->value <= parts->value)
            return std::nullopt;
        return Numeral{Kind::Fraction, first, next + 1, written(parts->value) + '/' + written(whole->value)};
    }

    /// "1984-03-12", and "12/25/1984" or "25.12.1984" where only one order makes a date.
    [[nodiscard]] std::optional<Numeral> date(int first) const {
        for (const char separator : {'-', '/', '.'}) {
            const std::vector<int> fields = fieldsOf(form(first), separator);
            if (fields.size() != 3 || std::max(fields[0], fields[2]) < 1000)
                continue;
            const QDate monthFirst(fields[2], fields[0], fields[1]);
            const QDate dayFirst(fields[2], fields[1], fields[0]);
            const QDate day = fields[0] >= 1000 ? QDate(fields[0], fields[1], fields[2])
                              : !dayFirst.isValid() || dayFirst == monthFirst ? monthFirst
                              : !monthFirst.isValid()                         ? dayFirst
                                                                              : QDate();
            if (day.isValid())
                return Numeral{Kind::Date, first, first + 1, day.toString(u"yyyy-M-d").toStdString()};
        }
        return std::nullopt;
    }

    /// Takes in a following "o'clock" and "pm". Without either, it is a time only if `isEvident`.
    [[nodiscard]] std::optional<Numeral> clock(int first, int end, int hour, int minute,
                                               bool isEvident) const {
        if (form(end) == "o'clock") {
            ++end;
            isEvident = true;
        }
        const bool isMorning = form(end) == "am" || form(end) == "a.m";
        if ((isMorning || form(end) == "pm" || form(end) == "p.m") && hour <= 24) {
            hour = hour > 12 ? hour : hour % 12 + (isMorning ? 0 : 12);
            ++end;
        } else if (!isEvident) {
            return std::nullopt;
        }
        if (hour > 24 || minute > 59)
            return std::nullopt;
        if (minute < 0) {
            hour = hour == 0                 ? 23
                   : hour == 1 && !isMorning ? 12
                                             : hour - 1; // "Quarter to one" is not at night.
            minute += 60;
        }
        return Numeral{Kind::Time, first, end, QString::asprintf("%d:%02d", hour, minute).toStdString()};
    }

    /// "9:30", "3 pm", "9.30 am", "six thirty pm".
    [[nodiscard]] std::optional<Numeral> time(int first) const {
        const std::string_view word = form(first);
        for (const char separator : {':', '.'})
            if (const std::vector<int> fields = fieldsOf(word, separator);
                fields.size() == 2 && word.size() > 3 && word[word.size() - 3] == separator)
                return clock(first, first + 1, fields[0], fields[1], separator == ':');
        const std::optional<Amount> hour = plain(first);
        if (!hour || hour->isOrdinal || hour->value > 24 || hour->value != std::floor(hour->value))
            return std::nullopt;
        const std::optional<Amount> minutes = belowHundred(pastHyphen(hour->end));
        if (minutes && minutes->value >= 10 && !minutes->isOrdinal)
            return clock(first, minutes->end, static_cast<int>(hour->value), static_cast<int>(minutes->value),
                         form(first - 1) == "at");
        return clock(first, hour->end, static_cast<int>(hour->value), 0, false);
    }

    /// "Half past three" and "quarter to five".
    [[nodiscard]] std::optional<Numeral> spokenTime(int first) const {
        const bool isPast = form(first + 1) == "past";
        const bool isQuarter = form(first) == "quarter";
        const std::optional<Amount> hour = plain(first + 2);
        if (!hour || hour->isOrdinal || hour->value < 1 || hour->value > 12 ||
            !((form(first) == "half" && isPast) || (isQuarter && (isPast || form(first + 1) == "to"))))
            return std::nullopt;
        return clock(first, hour->end, static_cast<int>(hour->value),
                     !isQuarter ? 30
                     : isPast   ? 15
                                : -15,
                     true);
    }

    WordRange m_words;
};

} // namespace

std::vector<Numeral> readNumerals(WordRange words) {
    const NumeralReader reader(words);
    std::vector<Numeral> numerals;
    for (int first = 0; first < std::ssize(words);) {
        const std::optional<Numeral> numeral = reader.at(first);
        first = numeral ? numerals.emplace_back(*numeral).end : first + 1;
    }
    return numerals;
}

} // namespace subsume
