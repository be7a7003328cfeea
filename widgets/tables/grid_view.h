#pragma once

#include "core/support/grid.h"

#include <QTableWidget>

namespace subsume {

/// A table of results. Its first column names the rows, and may carry check boxes.
class GridView : public QTableWidget {
    Q_OBJECT

public:
    explicit GridView(QWidget* parent = nullptr);

    /// Only the cells that differ are redrawn, so it can follow a slider.
    void setGrid(Grid grid);
    [[nodiscard]] const Grid& grid() const { return m_grid; }
    /// These columns then share the remaining width, and wrap their text. -1 is the last.
    void setProseColumns(const QList<int>& columns);
    /// Gives every row a check box, ticked for the rows with these names.
    void setTicked(const QStringList& names);
    void setBoldRow(const QString& name);

    [[nodiscard]] int rowNamed(const QString& name) const;
    /// What is shown in the row with that name, under that header.
    [[nodiscard]] QString shown(const QString& name, const QString& header) const;

signals:
    /// A cell was clicked, or Enter was pressed on it.
    void opened(int row, int column);
    void ticked(const QString& name, bool on);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] bool isProse(int column) const;

    Grid m_grid;
    QList<int> m_proseColumns;
};

} // namespace subsume
