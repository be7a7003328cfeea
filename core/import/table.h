#pragma once

#include "core/import/import_spec.h"
#include "core/support/text_store.h"
#include "core/support/work.h"

#include <QStringList>

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

namespace subsume {

enum class TableFormat { Delimited, Json, Xml, Workbook };

/// Named columns of text, whatever the file's format. A row that could not be read keeps its
/// position with empty cells.
struct Table {
    QString file;
    TableFormat format = TableFormat::Delimited;
    char separator = 0;
    QString sheet = {};
    QString encoding = {}; ///< Empty for UTF-8.
    bool hasHeader = true;
    bool startsUnnamed = false; ///< The header's first cell is empty.
    QStringList names = {};
    std::vector<std::vector<std::string_view>> columns = {};
    std::vector<int> lines = {}; ///< The line on which each row starts.
    std::vector<bool> broken = {};
    Problems problems = {};
    std::shared_ptr<TextStore> store = std::make_shared<TextStore>();

    [[nodiscard]] std::size_t rowCount() const { return lines.size(); }
    /// A column by name in any letter case, or by its number from 1.
    [[nodiscard]] std::optional<int> findColumn(const QString& nameOrNumber) const;

    /// The same, but throws InputError if there is none.
    [[nodiscard]] int requireColumn(const QString& nameOrNumber) const;

    int addColumn(const QString& name);
    void addRow(int line, bool isBroken = false);
    /// Sets a cell of the last row, adding the column if it is new, and copies the text.
    void setCell(const QString& name, std::string_view text);
};

/// Reads CSV, TSV, JSON, XML or an .xlsx workbook; the content tells which. Throws OpenQuestion if it needs
/// an encoding or a sheet.
Table readTable(const QString& path, const TableOptions& options = {}, const Work& work = {});
/// The same for a file that may also hold one score or label on each line.
Table readPredictionTable(const QString& path, const TableOptions& options = {}, const Work& work = {});
Table parseTable(std::string text, const QString& file, const TableOptions& options = {},
                 const Work& work = {});

bool isWorkbook(const QString& path);
QStringList sheetNames(const QString& path);

} // namespace subsume
