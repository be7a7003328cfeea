#pragma once

#include "app/desktop/state/listing.h"
#include "core/partial/class_matrix.h"

#include <QWidget>

class QLabel;

namespace subsume {

class GridView;

/// A matrix of the four classes under its title. Each count opens its pairs.
class MatrixPanel : public QWidget {
    Q_OBJECT

public:
    MatrixPanel(Listing& listing, const QString& name);

    [[nodiscard]] GridView* table() const { return m_table; }
    /// `grid` is one of the matrix's own tables.
    void showMatrix(const partial::ClassMatrix& matrix, const Grid& grid, const QString& rowName,
                    const QString& columnName);
    void showNothing(const QString& why);
    void openDisagreements();

private:
    Listing& m_listing;
    QLabel* m_title;
    GridView* m_table;
    std::optional<partial::ClassMatrix> m_matrix;
    QString m_rowName;
    QString m_columnName;
};

} // namespace subsume
