#pragma once

#include "app/desktop/state/workbench.h"
#include "core/support/grid.h"

#include <QWidget>

class QLabel;

namespace subsume {

class GridView;

/// A table that is worked out in the background, only while it is shown, and whose cells open pairs.
class AnalysisTab : public QWidget {
    Q_OBJECT

public:
    struct Analysis {
        Grid grid;
        /// The pairs behind a cell, by row and column; null or nothing where there are none.
        std::function<std::optional<OpenedList>(int row, int column)> pairsAt = {};
    };
    using Task = std::function<Analysis(const Work&)>;

    AnalysisTab(Workbench& bench, const QString& name, QWidget* parent = nullptr);

    /// What works the table out for the present state, on any thread. Evaluator::current() is not null.
    [[nodiscard]] virtual Task task() = 0;

protected:
    /// Whether the table depends on α and the threshold.
    [[nodiscard]] virtual bool followsSliders() const { return true; }
    void addControls(QWidget* controls);
    void refresh();
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    [[nodiscard]] Workbench& bench() const { return m_bench; }

private:
    [[nodiscard]] QString lane() const;

    Workbench& m_bench;
    QLabel* m_title;
    GridView* m_table;
    Analysis m_analysis;
    QUuid m_dataset;
};

} // namespace subsume
