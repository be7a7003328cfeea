#pragma once

#include "core/support/grid.h"

#include <QJsonObject>

namespace subsume::cli {

/// `format` is text, csv or latex.
void printGrids(const std::vector<Grid>& grids, const QString& format);

/// Prints rows one at a time as tsv, csv or a JSON array. A key that a row lacks is empty or null.
class RowPrinter {
public:
    RowPrinter(QStringList keys, const QString& format);

    void print(const QJsonObject& row);
    void finish() const;

private:
    QStringList m_keys;
    QChar m_separator; ///< Null for JSON.
    bool m_isFirst = true;
};

} // namespace subsume::cli
