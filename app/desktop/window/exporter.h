#pragma once

#include "app/desktop/registry/actions.h"
#include "app/desktop/registry/exports.h"
#include "app/desktop/state/workbench.h"
#include "core/evaluation/html_report.h"
#include "core/support/grid.h"

class QMenu;

namespace subsume {

/// Gets figures, tables, pairs and the report out of the window. A file's suffix picks its format.
class Exporter : public QObject {
    Q_OBJECT

public:
    /// Gives each plot and table a context menu. `focus` says what a report should look at.
    Exporter(Workbench& bench, Exports exports, std::function<Focus()> focus, QWidget* window);

    void fillMenu(QMenu& menu, Actions& actions);

    /// "pair", "roc", "pr", "histogram" and "alpha".
    [[nodiscard]] QStringList figureKeys() const;

    void askToSaveFigure(const QString& key);

    // Each throws InputError. `key` is one of figureKeys().
    void saveFigure(const QString& key, const QString& path) const;
    static void saveTable(const Grid& grid, const QString& path);
    /// Writes in the background.
    void savePairs(const PairList& pairs, const QString& path);
    void saveReport(const QString& path, const std::set<ReportSection>& leftOut = {});

private:
    [[nodiscard]] Figure figure(const QString& key) const;
    void addFigureActions(QMenu& menu, const Exports::Item& item);
    void addTableActions(QMenu& menu, const Exports::Item& item);
    void askAndSave(const QString& name, const QStringList& filters,
                    const std::function<void(const QString&)>& save);

    Workbench& m_bench;
    QWidget* m_window;
    Exports m_exports;
    std::function<Focus()> m_focus;
    std::map<const Exports::Item*, QMenu*> m_menus;
};

} // namespace subsume
