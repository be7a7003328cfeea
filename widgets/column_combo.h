#pragma once

#include <QComboBox>

namespace subsume {

/// Chooses a score column by name. Each metric has its one-sentence tooltip.
class ColumnCombo : public QComboBox {
    Q_OBJECT

public:
    explicit ColumnCombo(const QString& name, const QString& purpose, QWidget* parent = nullptr);

    /// Emits nothing.
    void setColumns(const QStringList& names, const QString& current);
};

} // namespace subsume
