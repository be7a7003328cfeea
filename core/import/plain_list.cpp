// A file with one score, label or list of numbers on each line.

#include "core/import/cells.h"
#include "core/import/column_roles.h"
#include "core/import/table_formats.h"
#include "core/support/strings.h"

#include <set>

namespace subsume {
namespace {

bool holdsPredictions(const Cells& cells) {
    return mostlyNumbers(cells) || mostlyLabels(cells) || listLength(cells) > 0;
}

/// Under "id,score" the line "7,1" is two cells, not a decimal comma. In a title, a space follows a comma.
bool isTableHeader(std::string_view line) {
    if (const std::size_t comma = line.find(',');
        comma != std::string_view::npos &&
        (isKnownColumnName(line.substr(0, comma)) || (comma + 1 < line.size() && line[comma + 1] != ' ')))
        return true;
    return isIdColumnName(line) || plainColumnName(line).starts_with("pred") ||
           plainColumnName(line) == "label" || line.find('\t') != std::string_view::npos;
}

/// "3,1" is a row's number and a class, and no decimal, where the rows are numbered through.
bool numbersItsRows(const Cells& cells) {
    std::set<double> numbers;
    for (const std::string_view cell : cells)
        if (const std::size_t comma = cell.find(',');
            comma + 2 == cell.size() && comma != std::string_view::npos)
            numbers.insert(parseNumber(cell.substr(0, comma)).value_or(-1));
    return cells.size() > 3 && numbers.size() == cells.size() && *numbers.begin() >= 0 &&
           *numbers.rbegin() <= static_cast<double>(cells.size());
}

} // namespace

std::optional<Table> readPlainList(std::string_view text, const QString& path) {
    Table list{.file = path, .hasHeader = false};
    list.addColumn("1");
    for (int line = 1; !text.empty(); ++line) {
        const std::string_view cell = trimmed(takeLine(text));
        if (cell.empty())
            continue;
        if (list.rowCount() == 0) {
            // JSON is one value for the whole file, or has objects on its lines.
            if (cell.starts_with('{') || cell.starts_with("[{") || cell.starts_with("[[") ||
                (cell.starts_with('[') && (!cell.ends_with(']') || trimmed(text).empty())))
                return std::nullopt;
            std::string_view below = trimmed(text);
            const bool headsNumbers = labelFromWord(cell.substr(0, 40)) && parseNumber(takeLine(below));
            if (headsNumbers || (!holdsPredictions({cell}) && !meansUnlabelled(cell))) {
                if (isTableHeader(cell))
                    return std::nullopt;
                list.hasHeader = plainColumnName(cell).starts_with("score");
                continue;
            }
        }
        list.addRow(line);
        list.setCell("1", cell);
    }
    if (list.hasHeader)
        list.names = QStringList{"score"};
    if (!holdsPredictions(list.columns.front()) || numbersItsRows(list.columns.front()))
        return std::nullopt;
    return list;
}

} // namespace subsume
