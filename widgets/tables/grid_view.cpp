#include "widgets/tables/grid_view.h"

#include "widgets/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>

namespace subsume {

GridView::GridView(QWidget* parent) : QTableWidget(parent) {
    setEditTriggers(QAbstractItemView::NoEditTriggers);
    // A highlight would outlast the list that the cell opened; the chip says what is listed.
    setSelectionMode(QAbstractItemView::NoSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setAlternatingRowColors(true);
    setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5);
    horizontalHeader()->setHighlightSections(false);
    connect(this, &QTableWidget::cellClicked, this, &GridView::opened);
    connect(this, &QTableWidget::itemChanged, this,
            [this](QTableWidgetItem* cell) { emit ticked(cell->text(), cell->checkState() == Qt::Checked); });
}

void GridView::setGrid(Grid grid) {
    const QSignalBlocker quiet(this);
    bool needsResizing = grid.header != m_grid.header || grid.rows.size() != m_grid.rows.size();
    m_grid = std::move(grid);
    if (needsResizing) {
        setColumnCount(static_cast<int>(m_grid.header.size()));
        setRowCount(static_cast<int>(m_grid.rows.size()));
        setHorizontalHeaderLabels(m_grid.header);
        setAccessibleName(m_grid.title);
    }
    for (int row = 0; row < rowCount(); ++row)
        for (int column = 0; column < columnCount(); ++column) {
            const Cell& cell = m_grid.rows[row][column];
            if (item(row, column) == nullptr)
                setItem(row, column, new QTableWidgetItem);
            QTableWidgetItem* shownCell = item(row, column);
            const QString text = cell.isNumber && cell.text.isEmpty() ? QStringLiteral("–") : cell.text;
            needsResizing |= text.size() > shownCell->text().size() + 1;
            shownCell->setText(text);
            shownCell->setBackground(cell.heat ? theme::heat(*cell.heat, palette()) : QBrush());
            shownCell->setToolTip(theme::plainTooltip(cell.note));
            shownCell->setData(
                Qt::TextAlignmentRole,
                static_cast<int>(Qt::AlignVCenter |
                                 (column == 0 || isProse(column) ? Qt::AlignLeft : Qt::AlignHCenter)));
        }
    if (!needsResizing)
        return;
    resizeColumnsToContents();
    constexpr int widest = 320;
    for (int column = 0; column < columnCount(); ++column) {
        horizontalHeader()->setSectionResizeMode(column, isProse(column) ? QHeaderView::Stretch
                                                                         : QHeaderView::Interactive);
        setColumnWidth(column, std::min(widest, columnWidth(column) + (column == 0 ? 30 : 10)));
    }
}

bool GridView::isProse(int column) const {
    return m_proseColumns.contains(column) || m_proseColumns.contains(column - columnCount());
}

void GridView::setProseColumns(const QList<int>& columns) {
    m_proseColumns = columns;
    setWordWrap(true);
    verticalHeader()->setMinimumSectionSize(fontMetrics().height() + 10);
    verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
}

void GridView::setTicked(const QStringList& names) {
    const QSignalBlocker quiet(this);
    for (int row = 0; row < rowCount(); ++row)
        item(row, 0)->setCheckState(names.contains(item(row, 0)->text()) ? Qt::Checked : Qt::Unchecked);
}

void GridView::setBoldRow(const QString& name) {
    const QSignalBlocker quiet(this);
    for (int row = 0; row < rowCount(); ++row) {
        QFont weight = font();
        weight.setBold(item(row, 0)->text() == name);
        for (int column = 0; column < columnCount(); ++column)
            item(row, column)->setFont(weight);
    }
}

int GridView::rowNamed(const QString& name) const {
    const auto row =
        std::ranges::find_if(m_grid.rows, [&](const auto& cells) { return cells.front().text == name; });
    return row == m_grid.rows.end() ? -1 : static_cast<int>(row - m_grid.rows.begin());
}

QString GridView::shown(const QString& name, const QString& header) const {
    const int row = rowNamed(name);
    const auto column = static_cast<int>(m_grid.header.indexOf(header));
    return row < 0 || column < 0 ? QString() : item(row, column)->text();
}

void GridView::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy))
        QApplication::clipboard()->setText(writeGrid(m_grid, GridFormat::Tsv));
    else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentItem() != nullptr)
        emit opened(currentRow(), currentColumn());
    else
        QTableWidget::keyPressEvent(event);
}

} // namespace subsume
