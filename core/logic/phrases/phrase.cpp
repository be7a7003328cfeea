#include "core/logic/phrases/phrase.h"

#include <QString>

#include <map>

namespace subsume::logic {

Phrase* Text::copy(const Phrase& phrase) {
    // Copies within copies double a text at each level.
    constexpr std::size_t mostPhrases = 20'000;
    std::map<const Phrase*, Phrase*> copies;
    for (std::vector<const Phrase*> open{&phrase}; !open.empty();) {
        if (phrases.size() > mostPhrases)
            throw NoForm{Doubt::TooLarge};
        const Phrase* original = open.back();
        open.pop_back();
        Phrase& made = phrases.emplace_back(*original);
        made.id = phrases.size() - 1;
        copies[original] = &made;
        for (const Dependent& dependent : original->dependents)
            if (!dependent.isGap)
                open.push_back(dependent.phrase);
    }
    for (const auto& [original, made] : copies)
        for (Dependent& dependent : made->dependents)
            if (const auto found = copies.find(dependent.phrase); found != copies.end())
                dependent.phrase = found->second;
    return copies[&phrase];
}

Origin wholeOrigin(const Phrase& phrase) {
    Origin origin;
    visitUpwards(phrase, [&](const Phrase& below) { origin.add(below.origin); });
    return origin;
}

std::string spellingOf(const Phrase& phrase, const Phrase* without) {
    std::string text = phrase.determiner.word.empty() ? "" : phrase.determiner.word + ' ';
    if (const std::optional<Quantity>& quantity = phrase.determiner.quantity) {
        constexpr std::array bounds{"", "≥", ">", "≤", "<", "=", "≈"};
        text += bounds.at(indexOf(quantity->bound)) + QString::number(quantity->value).toStdString() + ' ';
    }
    text +=
        phrase.determiner.floor ? "≥" + QString::number(*phrase.determiner.floor).toStdString() + ' ' : "";
    constexpr std::array comparisons{"", "more ", "less ", "as ", "most ", "least "};
    constexpr std::array tenses{"", " (past)", "", " (future)", " (past)"};
    text += comparisons.at(indexOf(phrase.comparison)) + phrase.lemma + tenses.at(indexOf(phrase.tense));
    if (phrase.category == Category::Date) {
        for (const int part :
             {phrase.date.year, phrase.date.month, phrase.date.day, phrase.date.minutes.value_or(0)})
            text += part == 0 ? "" : ' ' + std::to_string(part);
        for (const std::string& name : phrase.date.names)
            text += ' ' + name;
    }
    for (const Dependent& dependent : phrase.dependents)
        if (dependent.phrase != without) {
            const std::string marker = dependent.function == Function::Subject ? "by" : dependent.marker;
            text += " [" + (marker.empty() ? "" : marker + ' ') +
                    (dependent.isGap ? dependent.phrase->lemma : spellingOf(*dependent.phrase, without)) +
                    ']';
        }
    return text;
}

} // namespace subsume::logic
