#pragma once

#include "app/desktop/window/exporter.h"
#include "app/desktop/window/file_opener.h"

#include <QMainWindow>

namespace subsume {

class ControlBar;
class ExplorePage;
class Manual;
class ModelsDialog;
class PairListPanel;
class TeachPage;

/// Wires the panels to one Workbench.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    enum class Page { Explore, Evaluate, Partial, Teach };

    MainWindow();
    ~MainWindow() override;

    [[nodiscard]] Workbench& bench() { return m_bench; }
    [[nodiscard]] Actions& registeredActions() { return m_actions; }
    [[nodiscard]] FileOpener& opener() { return *m_opener; }
    [[nodiscard]] Exporter& exporter() { return *m_exporter; }
    [[nodiscard]] PairListPanel& pairList() { return *m_pairList; }
    [[nodiscard]] TeachPage& teachPage() { return *m_teach; }
    void showPage(Page page);
    /// Opens it for typing.
    void addPair(const QString& pasted);
    void composeFigure();
    void findPairs();
    /// Not modal, so that work goes on during a long download.
    void showModels();
    /// Such as "docs/tour.md".
    void showManual(const QString& page);
    /// Another window in the newly chosen language, which takes over the project and closes this one.
    /// Null if the project could not be saved.
    [[nodiscard]] std::unique_ptr<MainWindow> translated();

signals:
    void languageChosen();
    void pageChanged(subsume::MainWindow::Page page);

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// In full screen, Teach shows nothing but the slide.
    void fitToSlides();
    void showTitle();
    void restoreLayout();
    void saveLayout() const;

    Workbench m_bench;
    Actions m_actions;
    FileOpener* m_opener;
    ControlBar* m_controls;
    PairListPanel* m_pairList;
    QTabWidget* m_side;
    QWidget* m_problems = nullptr;
    QWidgetList m_hiddenForSlides;
    ExplorePage* m_explore = nullptr;
    TeachPage* m_teach = nullptr;
    Exporter* m_exporter = nullptr;
    ModelsDialog* m_models = nullptr;
    Manual* m_manual = nullptr;
};

/// Light or dark as the user last chose, else as the desktop is.
void applyTheme();

} // namespace subsume
