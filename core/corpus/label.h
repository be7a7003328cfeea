#pragma once

#include <QJsonValue>
#include <QString>

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace subsume {

/// NonEntailment is the label of two-class corpora, which do not tell neutral from contradiction.
enum class Label : std::uint8_t { Entailment, Neutral, Contradiction, NonEntailment };

inline constexpr std::array<std::optional<Label>, 5> everyLabelOrNone{
    Label::Entailment, Label::Neutral, Label::Contradiction, Label::NonEntailment, std::nullopt};

/// The name used in files and JSON, which is never translated.
std::string_view labelKey(Label label);
QString labelName(std::optional<Label> label);

/// Its key, or null.
QJsonValue labelToJson(std::optional<Label> label);

/// Non-entailment takes in neutral and contradiction.
constexpr bool verdictFits(std::optional<Label> verdict, Label wanted) {
    return wanted == Label::NonEntailment ? verdict && verdict != Label::Entailment : verdict == wanted;
}

/// Reads a label written as a word: "ENTAILMENT", "not_entailment", "YES", "c" and so on.
std::optional<Label> labelFromWord(std::string_view word);

/// Whether a cell says that the pair has no label: empty, "-", "-1", "hidden" and so on.
bool meansUnlabelled(std::string_view cell);

/// The labels that the integers 0, 1, 2 stand for.
using LabelOrder = std::vector<Label>;

/// Reads "entailment,neutral,contradiction" or "e,n,c".
std::optional<LabelOrder> parseLabelOrder(std::string_view text);
QString describeLabelOrder(const LabelOrder& order);

} // namespace subsume
