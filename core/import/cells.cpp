#include "core/import/cells.h"

#include "core/support/strings.h"

#include <QJsonDocument>

#include <algorithm>
#include <cmath>

namespace subsume {
namespace {

/// Of the first cells that say anything.
template <typename Test>
bool mostly(const Cells& cells, Test test) {
    constexpr int sampleSize = 200;
    int sampled = 0;
    int passed = 0;
    for (auto cell = cells.begin(); cell != cells.end() && sampled < sampleSize; ++cell)
        if (!cell->empty() && (cell->size() > 8 || !meansUnlabelled(*cell))) {
            ++sampled;
            passed += test(*cell) ? 1 : 0;
        }
    return 2 * passed > sampled;
}

bool isNumber(std::string_view cell) {
    return parseNumber(cell).has_value();
}

} // namespace

bool mostlyNumbers(const Cells& cells) {
    return mostly(cells, isNumber);
}

bool mostlyLabels(const Cells& cells) {
    return mostly(cells, [](std::string_view cell) {
        const Cells items = itemsOf(cell.substr(0, 200));
        return !items.empty() && (labelFromWord(items[0]) || (classNumber(items[0]) && !isNumber(items[0])));
    });
}

bool holdsClassNumbers(const Cells& cells) {
    return mostlyNumbers(cells) && std::ranges::all_of(cells, [](std::string_view cell) {
               return classNumber(cell).value_or(3) < 3 || meansUnlabelled(cell);
           });
}

bool holdsSentences(const Cells& cells) {
    return listLength(cells) == 0 && !mostlyLabels(cells) &&
           mostly(cells, [](std::string_view cell) { return cell.find(' ') != std::string_view::npos; });
}

std::size_t listLength(const Cells& cells) {
    for (const std::size_t length : {3, 2})
        if (mostly(cells, [&](std::string_view cell) {
                const Cells items = itemsOf(cell.substr(0, 200));
                return items.size() == length && std::ranges::all_of(items, isNumber);
            }))
            return length;
    return 0;
}

std::optional<std::size_t> classNumber(std::string_view cell) {
    constexpr std::string_view prefix = "label_";
    if (std::ranges::equal(cell.substr(0, prefix.size()), prefix, {}, asciiLower))
        cell.remove_prefix(prefix.size());
    const std::optional<double> number = parseNumber(cell);
    if (!number || *number < 0 || *number > 100 || *number != std::floor(*number))
        return std::nullopt;
    return static_cast<std::size_t>(*number);
}

Cells itemsOf(std::string_view cell) {
    const std::size_t open = cell.find('[');
    const std::size_t close = cell.rfind(']');
    const bool isBracketed =
        open < close && close != std::string_view::npos && (open == 0 || cell[open - 1] == '(');
    if (!isBracketed && !isNumber(cell.substr(0, cell.find(' '))))
        return {cell};
    std::string_view rest = isBracketed ? cell.substr(open, close - open) : cell;
    const char* gaps = !isBracketed                                          ? " "
                       : rest.find_first_of("\"'") == std::string_view::npos ? "[], \t\n"
                                                                             : "[],\"'";
    Cells items;
    while (!rest.empty()) {
        const std::size_t end = std::min(rest.find_first_of(gaps), rest.size());
        if (const std::string_view item = trimmed(rest.substr(0, end)); !item.empty())
            items.push_back(item);
        rest.remove_prefix(std::min(end + 1, rest.size()));
    }
    return items;
}

bool isStructure(std::string_view cell) {
    if (cell.starts_with('[') && cell.ends_with(']'))
        cell = cell.substr(1, cell.size() - 2);
    return (cell.starts_with("{\"") || cell.starts_with("{'") || cell == "{}") && cell.ends_with('}');
}

std::string sentenceIn(const Table& table, int column, std::size_t row) {
    const std::string_view cell = table.columns[column][row];
    if (isStructure(cell))
        return {};
    if (table.format == TableFormat::Json && cell.starts_with("[\""))
        if (const QJsonDocument list = QJsonDocument::fromJson(QByteArray(cell.data(), std::ssize(cell)));
            list.isArray())
            return list.toVariant().toStringList().join(u' ').toStdString();
    return std::string(cell);
}

bool startsWithRowNumbers(const Table& table) {
    return table.names.size() > 1 && table.hasHeader &&
           (table.startsUnnamed || table.names.front() == "Unnamed: 0");
}

std::optional<std::size_t> placeOfHighest(const std::vector<double>& numbers) {
    const auto highest = std::ranges::max_element(numbers);
    return highest != numbers.end() && std::ranges::count(numbers, *highest) == 1
               ? std::optional(static_cast<std::size_t>(highest - numbers.begin()))
               : std::nullopt;
}

} // namespace subsume
