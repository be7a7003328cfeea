#include "core/import/label_column.h"

#include "core/import/column_roles.h"
#include "core/support/messages.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace subsume {
namespace {

std::optional<std::size_t> classNumber(std::string_view cell) {
    const std::optional<double> number = parseNumber(cell);
    if (!number || *number < 0 || *number > 100 || *number != std::floor(*number))
        return std::nullopt;
    return static_cast<std::size_t>(*number);
}

/// Hugging Face numbers entailment 0, in two-class sets too. Other files of 0 and 1 mean no and yes.
LabelOrder usualOrder(const Table& table, int column, bool moreThanTwoClasses) {
    if (moreThanTwoClasses)
        return {Label::Entailment, Label::Neutral, Label::Contradiction};
    const bool fromHuggingFace = plainColumnName(table.names[column].toStdString()) == "label" &&
                                 (table.format == TableFormat::Json || table.findColumn("idx"));
    if (fromHuggingFace)
        return {Label::Entailment, Label::NonEntailment};
    return {Label::NonEntailment, Label::Entailment};
}

} // namespace

LabelColumn readLabelColumn(const Table& table, int column, const LabelOrder& order, Problems& problems) {
    const std::vector<std::string_view>& cells = table.columns[column];
    std::unordered_map<std::string_view, std::optional<Label>> meanings;
    std::vector<std::size_t> firstRows;
    for (std::size_t row = 0; row < cells.size(); ++row)
        if (meanings.try_emplace(cells[row]).second)
            firstRows.push_back(row);
    const auto anyCell = [&](auto test) {
        return std::ranges::any_of(firstRows, [&](std::size_t row) { return test(cells[row]); });
    };

    LabelColumn result;
    if (anyCell([](auto cell) { return classNumber(cell).has_value(); })) {
        // Hugging Face's three-class sets mark an unlabelled pair with -1.
        const bool mayBeTheirs = table.names[column].contains("label", Qt::CaseInsensitive);
        const bool threeWay = anyCell(
            [&](auto cell) { return classNumber(cell) >= 2U || (parseNumber(cell) == -1 && mayBeTheirs); });
        result.integerOrder = order.empty() ? usualOrder(table, column, threeWay) : order;
        if (order.empty())
            problems.push_back({Severity::Note,
                                fill(Tr::tr("the labels are integers, and this order is assumed: %1"),
                                     describeLabelOrder(result.integerOrder)),
                                table.file});
    }

    // Beside "y", "n" is no; beside "e" and "c" it is neutral.
    const bool yesAndNo = anyCell([](auto cell) { return lowerCase(cell) == "y"; });
    CappedProblems unknown(problems);
    for (const std::size_t row : firstRows) {
        const std::string_view cell = cells[row];
        std::optional<Label>& meaning = meanings[cell];
        if (const auto number = classNumber(cell); number && *number < result.integerOrder.size())
            meaning = result.integerOrder[*number];
        else if (yesAndNo && (lowerCase(cell) == "y" || lowerCase(cell) == "n"))
            meaning = lowerCase(cell) == "y" ? Label::Entailment : Label::NonEntailment;
        else
            meaning = labelFromWord(cell);
        if (!meaning && !meansUnlabelled(cell))
            unknown.add({Severity::Error,
                         fill(Tr::tr("%1 in the column %2 is not an entailment label; rows with it are left "
                                     "unlabelled"),
                              inQuotes(cell), table.names[column]),
                         table.file, table.lines[row]});
    }
    result.labels.reserve(cells.size());
    for (const std::string_view cell : cells)
        result.labels.push_back(meanings[cell]);
    return result;
}

} // namespace subsume
