#pragma once

#include <QWidget>

class QComboBox;

namespace subsume {

/// Chooses a score column: a metric by its name in words, and its direction apart.
class ColumnChooser : public QWidget {
    Q_OBJECT

public:
    explicit ColumnChooser(const QString& name, const QString& purpose, QWidget* parent = nullptr);

    /// Emits nothing.
    void setColumns(const QStringList& names, const QString& current);
    [[nodiscard]] QString column() const;

signals:
    void chosen(const QString& column);

private:
    void listColumns();
    void showDirection();

    QComboBox* m_family; ///< Each item's data is a family's name, or a column's that is no metric's.
    QComboBox* m_direction;
    QStringList m_names;
};

} // namespace subsume
