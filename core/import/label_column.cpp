#include "core/import/label_column.h"

#include "core/import/cells.h"
#include "core/support/messages.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace subsume {
namespace {

/// What the column's other words make of "n" and "no".
struct Vocabulary {
    const LabelOrder& order;
    bool hasY = false;
    bool hasUnknown = false;
    bool isDistribution = false;

    [[nodiscard]] std::optional<Label> ofItem(std::string_view item) const {
        if (const auto number = classNumber(item); number && *number < order.size())
            return order[*number];
        const std::string word = lowerCase(item);
        if (hasUnknown && (word == "no" || word == "false" || (hasY && word == "n")))
            return Label::Contradiction;
        if (hasY && (word == "y" || word == "n"))
            return word == "y" ? Label::Entailment : Label::NonEntailment;
        return labelFromWord(item);
    }

    /// `isUnderstood` is also true of a cell that says that there is no label.
    [[nodiscard]] std::optional<Label> ofCell(std::string_view cell, bool& isUnderstood) const {
        const Cells items = itemsOf(cell);
        const bool isWeighted = isDistribution && items.size() > 1;
        std::vector<double> weights(everyLabelOrNone.size() - 1);
        isUnderstood = !isWeighted || items.size() == order.size();
        for (std::size_t index = 0; index < items.size() && isUnderstood; ++index) {
            const std::optional<Label> label = isWeighted ? order[index] : ofItem(items[index]);
            const std::optional<double> weight = isWeighted ? parseNumber(items[index]) : 1;
            if (label && weight)
                weights[static_cast<std::size_t>(*label)] += *weight;
            else
                isUnderstood = meansUnlabelled(items[index]);
        }
        const std::optional<std::size_t> highest = placeOfHighest(weights);
        return isUnderstood && highest && weights[*highest] > 0 ? everyLabelOrNone.at(*highest)
                                                                : std::nullopt;
    }
};

} // namespace

std::size_t numberedClasses(const Table& table, int column) {
    const Cells& cells = table.columns[column];
    if (const std::size_t length = listLength(cells); length > 0)
        return length;
    std::size_t classes = 0;
    bool hasMinusOne = false;
    std::unordered_set<std::string_view> withDigits;
    for (const std::string_view cell : cells)
        if (!cell.empty() && (isAsciiDigit(cell.back()) || cell.back() == ']'))
            withDigits.insert(cell);
    for (const std::string_view cell : withDigits) {
        const Cells items = itemsOf(cell);
        if (const std::optional<std::size_t> number =
                items.size() == 1 ? classNumber(items[0]) : std::nullopt)
            classes = std::max<std::size_t>(classes, *number >= 2 ? 3 : 2);
        hasMinusOne = hasMinusOne || parseNumber(cell) == -1;
    }
    // Hugging Face's three-class sets mark an unlabelled pair with -1.
    return classes > 0 && hasMinusOne && table.names[column].contains("label", Qt::CaseInsensitive) ? 3
                                                                                                    : classes;
}

Labels readLabelColumn(const Table& table, int column, const LabelOrder& order, Problems& problems) {
    const Cells& cells = table.columns[column];
    std::unordered_map<std::string_view, std::uint32_t> numberOfText;
    std::vector<std::uint32_t> textOfRow(cells.size());
    std::vector<std::size_t> firstRows;
    // FraCaS has three answers, whether or not a part of it uses them all.
    Vocabulary vocabulary{.order = order,
                          .hasUnknown = table.names[column] == "fracas_answer",
                          .isDistribution = listLength(cells) > 0};
    for (std::size_t row = 0; row < cells.size(); ++row) {
        const auto [entry, isNew] = numberOfText.try_emplace(cells[row], firstRows.size());
        textOfRow[row] = entry->second;
        if (isNew) {
            firstRows.push_back(row);
            for (const std::string_view item : itemsOf(cells[row])) {
                vocabulary.hasY = vocabulary.hasY || lowerCase(item) == "y";
                vocabulary.hasUnknown |= item.size() > 1 && labelFromWord(item) == Label::Neutral;
            }
        }
    }

    Labels meanings;
    CappedProblems unknown(problems);
    for (const std::size_t row : firstRows) {
        bool isUnderstood = false;
        meanings.push_back(vocabulary.ofCell(cells[row], isUnderstood));
        if (!isUnderstood)
            unknown.add({Severity::Error,
                         fill(Tr::tr("%1 in the column %2 is not an entailment label; rows with it are left "
                                     "unlabelled"),
                              inQuotes(cells[row]), table.names[column]),
                         table.file, table.lines[row]});
    }
    Labels labels;
    labels.reserve(cells.size());
    for (const std::uint32_t text : textOfRow)
        labels.push_back(meanings[text]);
    return labels;
}

std::vector<std::optional<std::size_t>> classNumbersIn(const Table& table, int column) {
    std::vector<std::optional<std::size_t>> numbers(table.rowCount());
    std::ranges::transform(table.columns[column], numbers.begin(), classNumber);
    return numbers;
}

std::optional<LabelOrder> orderThatFits(const std::vector<std::optional<std::size_t>>& numbers,
                                        const Labels& labels, std::size_t classes) {
    std::vector<LabelOrder> orders = possibleOrders();
    std::erase_if(orders, [&](const LabelOrder& order) { return order.size() != classes; });
    for (std::size_t row = 0; row < numbers.size(); ++row)
        if (const auto [number, label] = std::pair(numbers[row], labels[row]); number && label)
            std::erase_if(orders, [place = *number, own = *label](const LabelOrder& order) {
                return place >= order.size() ||
                       !(verdictFits(own, order[place]) || verdictFits(order[place], own));
            });
    return orders.size() == 1 ? std::optional(orders.front()) : std::nullopt;
}

std::pair<int, int> agreementOf(const Labels& left, const Labels& right) {
    std::pair<int, int> counts;
    for (std::size_t row = 0; row < left.size(); ++row) {
        const std::optional<Label> one = left[row];
        const std::optional<Label> other = right[row];
        if (one && other) {
            ++counts.first;
            counts.second += verdictFits(one, *other) || verdictFits(other, *one) ? 1 : 0;
        }
    }
    return counts;
}

LabelOrder usualOrder(std::size_t classes) {
    return classes == 3 ? LabelOrder{Label::Entailment, Label::Neutral, Label::Contradiction}
                        : LabelOrder{Label::NonEntailment, Label::Entailment};
}

std::vector<LabelOrder> possibleOrders() {
    std::vector<LabelOrder> orders;
    for (LabelOrder order : {LabelOrder{Label::Entailment, Label::Neutral, Label::Contradiction},
                             LabelOrder{Label::Entailment, Label::NonEntailment}})
        do
            orders.push_back(order);
        while (std::ranges::next_permutation(order).found);
    return orders;
}

} // namespace subsume
