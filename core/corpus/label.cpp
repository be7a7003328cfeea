#include "core/corpus/label.h"

#include "core/support/messages.h"

#include <QStringList>

#include <algorithm>
#include <array>

namespace subsume {

std::string_view labelKey(Label label) {
    constexpr std::array<std::string_view, 4> keys{"entailment", "neutral", "contradiction",
                                                   "non-entailment"};
    return keys.at(static_cast<std::size_t>(label));
}

QJsonValue labelToJson(std::optional<Label> label) {
    return label ? toQString(labelKey(*label)) : QJsonValue();
}

QString labelName(std::optional<Label> label) {
    if (!label)
        return Tr::tr("unlabelled");
    const std::array names{Tr::tr("entailment"), Tr::tr("neutral"), Tr::tr("contradiction"),
                           Tr::tr("non-entailment")};
    return names.at(static_cast<std::size_t>(*label));
}

std::optional<Label> labelFromWord(std::string_view word) {
    using enum Label;
    static constexpr auto spellings = std::to_array<std::pair<std::string_view, Label>>({
        {"entailment", Entailment},
        {"neutral", Neutral},
        {"contradiction", Contradiction},
        {"entails", Entailment},
        {"entail", Entailment},
        {"entailed", Entailment},
        {"yes", Entailment},
        {"true", Entailment},
        {"e", Entailment},
        {"unknown", Neutral},
        {"n", Neutral},
        {"contradicts", Contradiction},
        {"contradict", Contradiction},
        {"contradictory", Contradiction},
        {"c", Contradiction},
        {"nonentailment", NonEntailment},
        {"notentailment", NonEntailment},
        {"noentailment", NonEntailment},
        {"notentailed", NonEntailment},
        {"nonentailed", NonEntailment},
        {"no", NonEntailment},
        {"false", NonEntailment},
    });
    std::string letters = lowerCase(trimmed(word));
    std::erase_if(letters, [](char c) { return c == '-' || c == '_' || c == ' '; });
    for (const auto& [spelling, label] : spellings)
        if (spelling == letters)
            return label;
    return std::nullopt;
}

bool meansUnlabelled(std::string_view cell) {
    constexpr auto spellings =
        std::to_array<std::string_view>({"", "-", "–", "—", "?", "-1", "-1.0", "hidden", "undef", "none",
                                         "null", "nan", "na", "n/a", "#n/a"});
    return std::ranges::find(spellings, lowerCase(trimmed(cell))) != spellings.end();
}

std::optional<LabelOrder> parseLabelOrder(std::string_view text) {
    LabelOrder order;
    for (const QString& word : toQString(text).split(u',')) {
        const std::optional<Label> label = labelFromWord(word.toStdString());
        if (!label)
            return std::nullopt;
        order.push_back(*label);
    }
    return order.size() >= 2 ? std::optional(order) : std::nullopt;
}

QString describeLabelOrder(const LabelOrder& order) {
    QStringList parts;
    for (const Label label : order)
        parts << QString::number(parts.size()) + " = " + labelName(label);
    return parts.join(", ");
}

} // namespace subsume
