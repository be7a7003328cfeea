#include "core/logic/phrases/determiners.h"

#include "core/text/word_list.h"

namespace subsume::logic {

bool DeterminerBuilder::addBound(std::string_view word, std::string_view kind) {
    const Bound bound = kind == "at-least"    ? Bound::AtLeast
                        : kind == "more-than" ? Bound::MoreThan
                        : kind == "at-most"   ? Bound::AtMost
                        : kind == "less-than" ? Bound::LessThan
                        : kind == "exactly"   ? Bound::Exactly
                                              : Bound::About;
    const bool followsAmount = word.starts_with("or ");
    if (followsAmount != m_result.quantity.has_value() || m_result.isPartitive)
        return false;
    // The "only" of "only about ten" adds nothing.
    m_bound = bound;
    m_isAlmost = kind == "almost";
    m_isPlainBound = word.starts_with("at ") || word.ends_with(" than") || word == "exactly";
    m_awaitsAmount = !followsAmount;
    return true;
}

bool DeterminerBuilder::addWord(std::string_view word) {
    if (m_isClosed)
        return false;
    std::optional<Quantity>& quantity = m_result.quantity;
    if (among(word, "percent % pct") && quantity && !quantity->isShare) {
        *quantity = {quantity->bound, quantity->value / 100, true};
        return true;
    }
    // "Over a wall" is no amount, but "more than an hour" is.
    if (among(word, "a an") && m_awaitsAmount && m_isPlainBound)
        return addNumber(1);
    if (word == "between" && m_result.isEmpty() && !m_awaitsAmount)
        return m_isRange = m_awaitsAmount = true;
    if (word == "and" && m_isRange && quantity && !m_result.floor) {
        m_result.floor = std::exchange(quantity, {})->value;
        m_bound = Bound::AtMost;
        return m_awaitsAmount = true;
    }
    const std::string_view known = m_english.kind(English::Determiners, m_result.word);
    const bool isArticle = known == "definite" || among(m_result.word, "a an");
    if (word == "out" && m_result.quantity)
        return true;
    if (word == "of")
        return isComplete() && (quantity || !isArticle) && !std::exchange(m_result.isPartitive, true);
    const English::Row* row = m_english.find(English::Determiners, word);
    if (row == nullptr)
        return false;
    const std::string& kind = row->cells.front();
    if (among(kind, "at-least more-than at-most less-than exactly about almost"))
        return addBound(word, kind);
    if (kind == "definite" && !m_result.isEmpty()) {
        const bool fits =
            m_result.isPartitive || among(known, "every both") || (quantity && quantity->isShare);
        m_result.isPartitive = m_result.isPartitive || fits;
        return fits;
    }
    if (m_result.isPartitive)
        return false;
    if (kind == "number" || kind == "share" || kind == "most") {
        // "The most" is a superlative.
        if ((word == "most" && isArticle) || !addNumber(valueOf(row->cells[1]).value_or(0), kind != "number"))
            return false;
        if (kind == "most" || (word.ends_with("s of") && m_bound == Bound::Bare))
            m_bound = kind == "most" ? Bound::MoreThan : Bound::AtLeast;
    } else if (quantity || (!m_result.word.empty() && (!isArticle || kind != "vague")) ||
               (m_awaitsAmount && !(m_isAlmost ? among(kind, "every no any") : kind == "vague"))) {
        return false;
    } else {
        m_result.word = word;
        m_awaitsAmount = false;
        m_isClosed = among(word, "more fewer less");
    }
    m_result.isPartitive = word.ends_with(" of");
    return true;
}

bool DeterminerBuilder::addNumber(double value, bool isShare) {
    if (m_isClosed || m_result.total)
        return false;
    if (m_result.isPartitive && !isShare)
        m_result.total = value;
    else if (m_result.quantity && isShare && m_result.quantity->value == 1)
        m_result.quantity = {Bound::Bare, value, true};
    else if (m_result.quantity)
        return false;
    else
        m_result.quantity = {Bound::Bare, value, isShare};
    m_awaitsAmount = false;
    return true;
}

Determiner DeterminerBuilder::result() const {
    constexpr double nearlyAll = 0.8;
    Determiner determiner = m_result;
    const std::string_view kind = m_english.kind(English::Determiners, determiner.word);
    if (determiner.quantity)
        determiner.quantity->bound = m_bound;
    if (m_isAlmost && kind == "no")
        determiner.word = "few";
    else if (m_isAlmost && !determiner.quantity)
        determiner = {{}, Quantity{Bound::MoreThan, nearlyAll, true}};
    return determiner;
}

int entryLength(const English& english, English::Table table, WordRange words, int first) {
    constexpr int longestEntry = 4;
    int length = 0;
    std::string entry;
    for (int end = first; end < std::min<int>(first + longestEntry, static_cast<int>(words.size())); ++end) {
        entry += (end > first ? " " : "") + words[end].form;
        if (english.find(table, entry) != nullptr)
            length = end + 1 - first;
    }
    return length;
}

std::string joinedForms(WordRange words, int first, int end) {
    std::string joined;
    for (int word = first; word < end; ++word)
        joined += (word > first ? " " : "") + words[word].form;
    return joined;
}

std::optional<double> valueOf(std::string_view numeral) {
    const std::size_t slash = numeral.find('/');
    if (slash == std::string_view::npos)
        return parseNumber(numeral);
    const std::optional<double> above = parseNumber(numeral.substr(0, slash));
    const std::optional<double> below = parseNumber(numeral.substr(slash + 1));
    return above && below && *below != 0 ? std::optional(*above / *below) : std::nullopt;
}

} // namespace subsume::logic
