#include "app/desktop/partial/matrix_panel.h"

#include "core/support/messages.h"
#include "widgets/layouts.h"
#include "widgets/tables/grid_view.h"
#include "widgets/theme.h"

#include <QLabel>

namespace subsume {

MatrixPanel::MatrixPanel(Listing& listing, const QString& name)
    : m_listing(listing), m_title(theme::plainLabel()), m_table(new GridView) {
    m_title->setObjectName(name + "Title");
    m_table->setObjectName(name);
    fillWith(this, {m_title, {m_table, 1}});
    connect(m_table, &GridView::opened, this, [this](int row, int column) {
        if (!m_matrix || column < 1 || column > std::ssize(allPartialClasses))
            return;
        const PartialClass first = allPartialClasses.at(row);
        const PartialClass second = allPartialClasses.at(column - 1);
        m_listing.open(OpenedList{fill(QStringLiteral("%1: %2; %3: %4"), m_rowName, partialClassKey(first),
                                       m_columnName, partialClassKey(second)),
                                  m_matrix->pairsIn(first, second)});
    });
}

void MatrixPanel::showMatrix(const partial::ClassMatrix& matrix, const Grid& grid, const QString& rowName,
                             const QString& columnName) {
    m_matrix = matrix;
    m_rowName = rowName;
    m_columnName = columnName;
    m_title->setText(grid.title);
    m_table->setGrid(grid);
}

void MatrixPanel::showNothing(const QString& why) {
    m_matrix.reset();
    m_title->setText(why);
    m_table->setGrid({});
}

void MatrixPanel::openDisagreements() {
    if (m_matrix)
        m_listing.open(
            OpenedList{fill(tr("%1 and %2 differ"), m_rowName, m_columnName), m_matrix->disagreements()});
}

} // namespace subsume
