#pragma once

#include <QStringList>

#include <optional>
#include <vector>

namespace subsume {

/// Text, or a number with the way it is shown. Only text is ever escaped.
struct Cell {
    QString text;
    bool isNumber = false;
    QString note = {};               ///< A tooltip in the window.
    std::optional<double> heat = {}; ///< From 0 to 1, for a cell of a heat map.

    /// A missing number is empty.
    static Cell number(std::optional<double> value, int decimals);
    static Cell percent(std::optional<double> share);
    static Cell percentChange(std::optional<double> share);
};

/// A table of results, as shown in the window and written in every format.
struct Grid {
    QString title;
    QStringList header;
    std::vector<std::vector<Cell>> rows = {};
};

enum class GridFormat { Text, Csv, Tsv, Markdown, Latex, Html };

QString writeGrid(const Grid& grid, GridFormat format);

/// One line of CSV or TSV, in which text that a spreadsheet would run as a formula stays text.
QString delimitedLine(const std::vector<Cell>& cells, QChar separator);
/// Takes off the apostrophe by which delimitedLine() does that.
std::string_view withoutFormulaGuard(std::string_view cell);
/// Whether the apostrophe at a cell's start is closed again, as in `'-ing' is a suffix`.
bool opensWithQuotation(std::string_view cell);

} // namespace subsume
