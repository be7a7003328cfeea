#include "core/support/grid.h"

#include "core/support/latex.h"
#include "core/support/strings.h"

#include <QRegularExpression>

#include <algorithm>

namespace subsume {
namespace {

std::vector<Cell> headerCells(const Grid& grid) {
    std::vector<Cell> cells;
    for (const QString& name : grid.header)
        cells.push_back({name});
    return cells;
}

template <typename Write>
QString joinCells(const std::vector<Cell>& cells, const QString& separator, Write write) {
    QStringList written;
    for (const Cell& cell : cells)
        written << write(cell);
    return written.join(separator);
}

QString orDash(const Cell& cell) {
    return cell.isNumber && cell.text.isEmpty() ? QStringLiteral("–") : cell.text.simplified();
}

QString alignedText(const Grid& grid) {
    std::vector<std::vector<Cell>> lines = grid.rows;
    lines.insert(lines.begin(), headerCells(grid));
    std::vector<qsizetype> widths(grid.header.size());
    for (const auto& line : lines)
        for (std::size_t column = 0; column < line.size(); ++column)
            widths[column] = std::max(widths[column], orDash(line[column]).size());
    QString out = grid.title + u'\n';
    for (const auto& line : lines) {
        std::size_t column = 0;
        out += joinCells(line, "  ",
                         [&](const Cell& cell) {
                             const qsizetype width = widths[column];
                             return column++ == 0 ? orDash(cell).leftJustified(width)
                                                  : orDash(cell).rightJustified(width);
                         }) +
               u'\n';
    }
    return out;
}

QString latexTable(const Grid& grid) {
    const auto line = [](const std::vector<Cell>& cells) {
        return joinCells(cells, " & ", [](const Cell& cell) { return latexText(orDash(cell)); }) + " \\\\\n";
    };
    QString out = "\\begin{table}\n\\centering\n\\begin{tabular}{l" +
                  QString(std::max<qsizetype>(0, grid.header.size() - 1), u'r') + "}\n\\hline\n" +
                  line(headerCells(grid)) + "\\hline\n";
    for (const auto& row : grid.rows)
        out += line(row);
    return out + "\\hline\n\\end{tabular}\n\\caption{" + latexText(grid.title) + "}\n\\end{table}\n";
}

QString markdownTable(const Grid& grid) {
    static const QRegularExpression markup(R"(([\\`*_\[\]<>|&$~!#@:]))");
    const auto escaped = [](const Cell& cell) { return orDash(cell).replace(markup, R"(\\1)"); };
    const auto line = [&](const std::vector<Cell>& cells) {
        return "| " + joinCells(cells, " | ", escaped) + " |\n";
    };
    QString out = "**" + escaped({grid.title}) + "**\n\n" + line(headerCells(grid)) + "|---" +
                  QString("|--:").repeated(grid.header.size() - 1) + "|\n";
    for (const auto& row : grid.rows)
        out += line(row);
    return out;
}

QString htmlTable(const Grid& grid) {
    const auto line = [](const std::vector<Cell>& cells, const QString& tag) {
        return "<tr>" +
               joinCells(cells, {},
                         [&](const Cell& cell) {
                             const QString shade =
                                 cell.heat ? QStringLiteral(" style=\"background: rgba(230, 159, 0, %1)\"")
                                                 .arg(*cell.heat, 0, 'f', 2)
                                           : "";
                             return u'<' + tag + shade + u'>' + orDash(cell).toHtmlEscaped() + "</" + tag +
                                    u'>';
                         }) +
               "</tr>\n";
    };
    QString out =
        "<table>\n<caption>" + grid.title.toHtmlEscaped() + "</caption>\n" + line(headerCells(grid), "th");
    for (const auto& row : grid.rows)
        out += line(row, "td");
    return out + "</table>\n";
}

QString delimitedTable(const Grid& grid, QChar separator) {
    QString out = delimitedLine(headerCells(grid), separator);
    for (const auto& row : grid.rows)
        out += delimitedLine(row, separator);
    return out;
}

} // namespace

Cell Cell::number(std::optional<double> value, int decimals) {
    return {value ? QString::number(*value, 'f', decimals) : QString(), true};
}

Cell Cell::percent(std::optional<double> share) {
    return number(share ? std::optional(100 * *share) : std::nullopt, 1);
}

Cell Cell::percentChange(std::optional<double> share) {
    Cell cell = percent(share);
    if (share && !cell.text.startsWith(u'-'))
        cell.text.prepend(u'+');
    return cell;
}

std::string_view withoutFormulaGuard(std::string_view cell) {
    const std::size_t start = cell.find_first_not_of('\'');
    const bool isGuarded = start > 0 && start < cell.size() &&
                           std::string_view("=+-@").find(cell[start]) != std::string_view::npos;
    return cell.substr(isGuarded ? 1 : 0);
}

bool opensWithQuotation(std::string_view cell) {
    if (!cell.starts_with('\''))
        return false;
    static const QRegularExpression quotation(R"(^('++).*?[^\s']\1(?![\w']))",
                                              QRegularExpression::UseUnicodePropertiesOption);
    return toQString(cell).contains(quotation);
}

QString delimitedLine(const std::vector<Cell>& cells, QChar separator) {
    static const QRegularExpression formulaStart(R"(^(\s*'*[=+\-@]|[\t\r]))");
    return joinCells(cells, separator,
                     [&](const Cell& cell) {
                         if (cell.isNumber)
                             return cell.text;
                         QString text = cell.text.contains(formulaStart) ? u'\'' + cell.text : cell.text;
                         if (std::ranges::any_of(text, [&](QChar c) {
                                 return c == separator || c == u'"' || c == u'\n' || c == u'\r';
                             }))
                             text = u'"' + text.replace(u'"', "\"\"") + u'"';
                         return text;
                     }) +
           u'\n';
}

QString writeGrid(const Grid& grid, GridFormat format) {
    switch (format) {
    case GridFormat::Text:
        return alignedText(grid);
    case GridFormat::Csv:
        return delimitedTable(grid, u',');
    case GridFormat::Tsv:
        return delimitedTable(grid, u'\t');
    case GridFormat::Markdown:
        return markdownTable(grid);
    case GridFormat::Html:
        return htmlTable(grid);
    case GridFormat::Latex:
        return latexTable(grid);
    }
    return {};
}

} // namespace subsume
