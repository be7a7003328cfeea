// A file with one score, label or list of numbers on each line.

#include "core/import/cells.h"
#include "core/import/column_roles.h"
#include "core/import/table_formats.h"
#include "core/support/strings.h"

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
            if (!holdsPredictions({cell}) && !meansUnlabelled(cell)) {
                if (isTableHeader(cell))
                    return std::nullopt;
                continue;
            }
        }
        list.addRow(line);
        list.setCell("1", cell);
    }
    return holdsPredictions(list.columns.front()) ? std::optional(std::move(list)) : std::nullopt;
}

} // namespace subsume
