#include "core/import/distributions.h"

#include "core/import/cells.h"
#include "core/import/column_roles.h"
#include "core/support/strings.h"

#include <QRegularExpression>

#include <cmath>
#include <numeric>

namespace subsume {
namespace {

/// A column's name without its class, and that class: "e", "n", "c", "x" for non-entailment, or a digit.
std::optional<std::pair<QString, QChar>> splitAtClass(const QString& name) {
    static const QRegularExpression word(
        "^(.*?)(no[nt]?entail(?:ment|ed)?|entail(?:ment|ed|s)?|neutral|contradict(?:ion|s)?)(.*)$");
    static const QRegularExpression letter("^(|.*(?:p|probs?|probability|logits?|scores?|label|dist|count|"
                                           "counter))([enc012])(|p|probs?|probability|logits?|scores?)$");
    static const QRegularExpression digit("^(|.*\\D)([012])()$");
    const QString plain = toQString(plainColumnName(name.toStdString()));
    for (const QRegularExpression* pattern : {&word, &letter, &digit})
        if (const QRegularExpressionMatch match = pattern->match(plain); match.hasMatch())
            return std::pair(match.captured(1) + match.captured(3),
                             match.captured(2).startsWith("no") ? QChar(u'x') : match.captured(2).front());
    return std::nullopt;
}

} // namespace

std::vector<double> Distribution::at(const Table& table, std::size_t row) const {
    std::vector<double> numbers;
    for (const int column : columns)
        for (const std::string_view item : itemsOf(table.columns[column][row]))
            if (const std::optional<double> number = parseNumber(item))
                numbers.push_back(*number);
    return numbers;
}

std::size_t Distribution::classCount(const Table& table) const {
    return columns.size() == 1 ? listLength(table.columns[columns.front()]) : columns.size();
}

bool Distribution::holdsProbabilities(const Table& table) const {
    const std::size_t count = classCount(table);
    return std::ranges::any_of(std::array{1.0, 100.0}, [&](double whole) {
        for (std::size_t row = 0; row < table.rowCount(); ++row)
            if (const std::vector<double> numbers = at(table, row);
                !numbers.empty() && numbers.size() == count &&
                (std::ranges::min(numbers) < 0 ||
                 std::abs(std::reduce(numbers.begin(), numbers.end()) / whole - 1) > 0.02))
                return false;
        return true;
    });
}

std::vector<std::optional<std::size_t>> Distribution::winners(const Table& table) const {
    std::vector<std::optional<std::size_t>> places(table.rowCount());
    for (std::size_t row = 0; row < places.size(); ++row)
        places[row] = placeOfHighest(at(table, row));
    return places;
}

std::vector<Distribution> findDistributions(const Table& table) {
    std::vector<Distribution> found;
    std::map<QString, std::map<QChar, int>> groups;
    for (int column = startsWithRowNumbers(table) ? 1 : 0; column < table.names.size(); ++column)
        if (listLength(table.columns[column]) > 0)
            found.push_back({{column}, {}, toQString(plainColumnName(table.names[column].toStdString()))});
        else if (const auto split = splitAtClass(table.names[column]);
                 split && mostlyNumbers(table.columns[column]))
            groups[split->first].try_emplace(split->second, column);
    for (const auto& [stem, members] : groups)
        for (const auto& [keys, classes] : {std::pair("enc", "e,n,c"), std::pair("ex", "yes,no"),
                                            std::pair("012", ""), std::pair("01", "")}) {
            Distribution group{{}, parseLabelOrder(classes).value_or(LabelOrder()), stem};
            for (const QChar key : QString(keys))
                if (members.contains(key))
                    group.columns.push_back(members.at(key));
            // model0 and model1 are more likely two models than two classes.
            if (group.columns.size() == std::string_view(keys).size() &&
                (!group.classes.empty() || nameMatches(stem, "^p?$|prob|logit|score|label|class|pred") ||
                 group.holdsProbabilities(table))) {
                found.push_back(std::move(group));
                break;
            }
        }
    return found;
}

} // namespace subsume
