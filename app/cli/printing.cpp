#include "app/cli/printing.h"

#include "app/cli/command.h"

namespace subsume::cli {

void printGrids(const std::vector<Grid>& grids, const QString& format) {
    const GridFormat forFiles = format == "csv" ? GridFormat::Csv : GridFormat::Latex;
    QStringList written;
    for (const Grid& grid : grids)
        written << writeGrid(grid, format == "text" ? GridFormat::Text : forFiles);
    print(written.join(u'\n'));
}

RowPrinter::RowPrinter(QStringList keys, const QString& format) : m_keys(std::move(keys)) {
    if (format == "json") {
        cli::print("[");
        return;
    }
    m_separator = format == "csv" ? u',' : u'\t';
    std::vector<Cell> cells;
    for (const QString& key : m_keys)
        cells.push_back({key});
    cli::print(delimitedLine(cells, m_separator));
}

void RowPrinter::print(const QJsonObject& row) {
    if (m_separator.isNull()) {
        QJsonObject whole = row;
        for (const QString& key : m_keys)
            if (!whole.contains(key))
                whole[key] = QJsonValue();
        cli::print((std::exchange(m_isFirst, false) ? "\n" : ",\n") +
                   QString::fromUtf8(QJsonDocument(whole).toJson(QJsonDocument::Compact)));
        return;
    }
    std::vector<Cell> cells;
    for (const QString& key : m_keys)
        cells.push_back(row[key].isDouble() ? Cell::number(row[key].toDouble(), 4)
                                            : Cell{row[key].toString()});
    cli::print(delimitedLine(cells, m_separator));
}

void RowPrinter::finish() const {
    if (m_separator.isNull())
        cli::print("\n]\n");
}

} // namespace subsume::cli
