#pragma once

#include "app/desktop/window/exporter.h"
#include "app/desktop/window/file_opener.h"

#include <QMainWindow>

namespace subsume {

class ControlBar;
class PairListPanel;

/// Wires the panels to one Workbench.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    enum class Page { Explore, Evaluate, Partial, Teach };

    MainWindow();
    ~MainWindow() override;

    [[nodiscard]] Workbench& bench() { return m_bench; }
    [[nodiscard]] FileOpener& opener() { return *m_opener; }
    [[nodiscard]] Exporter& exporter() { return *m_exporter; }
    [[nodiscard]] PairListPanel& pairList() { return *m_pairList; }
    void showPage(Page page);
    /// Another window in the newly chosen language, which takes over the project and closes this one.
    /// Null if the project could not be saved.
    [[nodiscard]] std::unique_ptr<MainWindow> translated();

signals:
    void languageChosen();
    void pageChanged(subsume::MainWindow::Page page);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void showTitle();
    void restoreLayout();
    void saveLayout() const;

    Workbench m_bench;
    FileOpener* m_opener;
    ControlBar* m_controls;
    PairListPanel* m_pairList;
    Exporter* m_exporter = nullptr;
};

/// Light or dark as the user last chose, else as the desktop is.
void applyTheme();

} // namespace subsume
