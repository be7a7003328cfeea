#include "core/import/table.h"

#include "core/import/table_formats.h"
#include "core/support/limits.h"
#include "core/support/messages.h"

namespace subsume {

std::optional<int> Table::findColumn(const QString& nameOrNumber) const {
    for (int column = 0; column < names.size(); ++column)
        if (names[column].compare(nameOrNumber.trimmed(), Qt::CaseInsensitive) == 0)
            return column;
    const int number = nameOrNumber.toInt();
    return number >= 1 && number <= names.size() ? std::optional(number - 1) : std::nullopt;
}

int Table::requireColumn(const QString& nameOrNumber) const {
    if (const std::optional<int> column = findColumn(nameOrNumber))
        return *column;
    throw InputError(fill(Tr::tr("has no column %1; its columns are: %2"),
                          inQuotes(nameOrNumber.toStdString()), names.join(", ")),
                     file);
}

int Table::addColumn(const QString& name) {
    if (columns.size() == limits::tableColumns)
        throw InputError(fill(Tr::tr("has more columns than the limit of %1"), limits::tableColumns), file);
    names << name;
    columns.emplace_back(rowCount());
    return static_cast<int>(columns.size()) - 1;
}

void Table::addRow(int line, bool isBroken) {
    lines.push_back(line);
    broken.push_back(isBroken);
    for (auto& column : columns)
        column.emplace_back();
}

void Table::setCell(const QString& name, std::string_view text) {
    const qsizetype known = names.indexOf(name);
    columns[known < 0 ? addColumn(name) : known].back() = store->copy(trimmed(text));
}

Problem titleNote(std::string_view title, const Table& table, int line) {
    return {Severity::Note, fill(Tr::tr("%1 stands above the table and is passed over"), inQuotes(title)),
            table.file, line};
}

} // namespace subsume
