#include "widgets/column_combo.h"

#include "core/metrics/hybrid.h"
#include "core/metrics/registry.h"
#include "widgets/theme.h"

namespace subsume {

ColumnCombo::ColumnCombo(const QString& name, const QString& purpose, QWidget* parent) : QComboBox(parent) {
    setObjectName(name);
    setAccessibleName(purpose);
    setMaxVisibleItems(30);
    setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(8);
}

void ColumnCombo::setColumns(const QStringList& names, const QString& current) {
    const QSignalBlocker quiet(this);
    if (names != property("names").toStringList()) {
        setProperty("names", names);
        clear();
        for (const QString& name : names) {
            const std::optional<MetricId> metric = findMetric(name);
            const QString other =
                name == hybridName ? tr("A mix of two scores, weighted by α.") : tr("Imported scores");
            addItem(name);
            setItemData(count() - 1, theme::plainTooltip(metric ? metric->summary() : other),
                        Qt::ToolTipRole);
        }
    }
    setCurrentIndex(std::max(0, static_cast<int>(names.indexOf(current))));
    setToolTip(currentData(Qt::ToolTipRole).toString());
}

} // namespace subsume
