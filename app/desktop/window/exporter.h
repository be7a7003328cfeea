#pragma once

#include "app/desktop/state/workbench.h"
#include "core/support/grid.h"
#include "widgets/figures.h"

class QMenu;

namespace subsume {

/// Gets figures, tables, pairs and the report out of the window. A file's suffix picks its format.
class Exporter : public QObject {
    Q_OBJECT

public:
    /// Finds the window's plots and tables, and gives each a context menu.
    Exporter(Workbench& bench, QWidget* window);

    void fillMenu(QMenu& menu);

    /// "pair", "roc", "pr", "histogram" and "alpha".
    [[nodiscard]] QStringList figureKeys() const;

    // Each throws InputError.
    void saveFigure(const QString& key, const QString& path) const;
    static void saveTable(const Grid& grid, const QString& path);
    /// Writes in the background.
    void savePairs(const PairList& pairs, const QString& path);
    void saveReport(const QString& path);

private:
    struct Exportable {
        QString key;
        QString title;
        QWidget* widget;
        bool isKeptUpHidden = true; ///< Otherwise it is worked out only while it is shown.

        [[nodiscard]] bool isCurrent() const;
    };

    [[nodiscard]] Figure figure(const QString& key) const;
    void addFigureActions(QMenu& menu, const Exportable& item);
    void addTableActions(QMenu& menu, const Exportable& item);
    void askAndSave(const QString& name, const QStringList& filters,
                    const std::function<void(const QString&)>& save);

    Workbench& m_bench;
    QWidget* m_window;
    std::vector<Exportable> m_figures;
    std::vector<Exportable> m_tables;
};

} // namespace subsume
