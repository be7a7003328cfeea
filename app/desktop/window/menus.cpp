#include "app/desktop/window/menus.h"

#include "app/desktop/dialogs/file_dialogs.h"
#include "app/desktop/dialogs/label_order_dialog.h"
#include "app/desktop/dialogs/program_dialogs.h"
#include "app/desktop/dialogs/settings_dialog.h"
#include "app/desktop/dialogs/tag_dialog.h"
#include "app/desktop/panels/pair_list_panel.h"
#include "app/desktop/partial/partial_dialogs.h"
#include "app/desktop/state/examples.h"
#include "app/desktop/state/language.h"
#include "app/desktop/state/pair_editor.h"
#include "app/desktop/state/user_settings.h"
#include "app/desktop/teach/lesson_files.h"
#include "app/desktop/teach/teach_page.h"
#include "app/desktop/window/help.h"
#include "app/desktop/window/main_window.h"
#include "app/desktop/window/predictions.h"
#include "app/desktop/window/subset.h"
#include "app/desktop/window/varying.h"
#include "core/support/messages.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QFileInfo>
#include <QMenuBar>
#include <QMessageBox>

namespace subsume {
namespace {

class MenuBuilder {
public:
    MenuBuilder(MainWindow& window, const QString& title)
        : m_window(window), m_menu(window.menuBar()->addMenu(title)) {}

    QAction* add(Actions::Id id, const QString& text, const QKeySequence& keys,
                 const std::function<void()>& act) {
        return m_window.registeredActions().add(id, m_menu->addAction(text, keys, &m_window, act));
    }

    /// An action that asks for a file first.
    void addForFile(Actions::Id id, const QString& text, const QKeySequence& keys,
                    const std::function<void(const QString&)>& act) {
        add(id, text, keys, [&window = m_window, title = QString(text).remove(u'&').remove(u'…'), act] {
            if (const QString path = askForInputFile(&window, title); !path.isEmpty())
                act(path);
        });
    }

    QMenu* operator->() const { return m_menu; }
    QMenu* operator*() const { return m_menu; }

private:
    MainWindow& m_window;
    QMenu* m_menu;
};

void listRecentFiles(QMenu& menu, FileOpener& opener) {
    menu.clear();
    for (const QString& path : FileOpener::recentFiles())
        menu.addAction(theme::plainMenuText(path), &opener, [&opener, path] { opener.open(path); });
    for (const QString& path : Autosaver::abandonedProjects())
        menu.addAction(fill(Tr::tr("Untitled work of %1"),
                            QLocale().toString(QFileInfo(path).lastModified(), QLocale::ShortFormat)),
                       &opener, [&opener, path] { opener.open(path); });
    menu.setEnabled(!menu.isEmpty());
}

void buildFileMenu(MainWindow& window) {
    FileOpener& opener = window.opener();
    MenuBuilder menu(window, Tr::tr("&File"));
    menu.add(Actions::NewProject, Tr::tr("&New project"), Qt::CTRL | Qt::SHIFT | Qt::Key_N,
             [&opener] { opener.startAfresh(); });
    menu.addForFile(Actions::Open, Tr::tr("&Open corpus, project or lesson…"), QKeySequence::Open,
                    [&opener](const QString& path) { opener.open(path); });
    menu.addForFile(Actions::OpenWithColumns, Tr::tr("Open a table, &choosing its columns…"), {},
                    [&opener](const QString& path) { opener.askHowToRead(opener.sourceAt(path)); });
    menu.add(Actions::OpenGraphs, Tr::tr("Open two &PENMAN files…"), {}, [&window, &opener] {
        const QString premises = askForInputFile(&window, Tr::tr("First, the premises"));
        if (const QString hypotheses =
                premises.isEmpty() ? QString() : askForInputFile(&window, Tr::tr("Now, the hypotheses"));
            !hypotheses.isEmpty())
            opener.openCorpus({{}, {premises, hypotheses}});
    });
    menu.addForFile(Actions::PairPosts, Tr::tr("&Make pairs from posts…"), {},
                    [&window](const QString& path) {
                        askToPairPosts(window.bench(), path, &window);
                        window.showPage(MainWindow::Page::Partial);
                    });
    menu.add(Actions::OpenPartialExamples, Tr::tr("Open the examples of par&tial entailment"), {}, [&window] {
        window.bench().addDataset(partialExamples());
        window.showPage(MainWindow::Page::Partial);
    });
    QMenu* recent = menu->addMenu(Tr::tr("Open &recent"));
    QObject::connect(*menu, &QMenu::aboutToShow, recent,
                     [recent, &opener] { listRecentFiles(*recent, opener); });
    menu->addSeparator();
    menu.add(Actions::Save, Tr::tr("&Save project"), QKeySequence::Save, [&opener] { opener.save(); });
    menu.add(Actions::SaveAs, Tr::tr("Save project &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
             [&opener] { opener.saveAs(); });
    menu.add(Actions::PairFigure, Tr::tr("&Figure of this pair…"), Qt::CTRL | Qt::Key_E,
             [&window] { window.composeFigure(); });
    window.exporter().fillMenu(*menu->addMenu(Tr::tr("&Export")), window.registeredActions());
    menu->addSeparator();
    menu.add(Actions::Quit, Tr::tr("&Quit"), Qt::CTRL | Qt::Key_Q, [&window] { window.close(); });
}

void buildEditMenu(MainWindow& window) {
    Workbench& bench = window.bench();
    MenuBuilder menu(window, Tr::tr("&Edit"));
    QAction* undo = bench.document.undoStack().createUndoAction(&window, Tr::tr("&Undo"));
    QAction* redo = bench.document.undoStack().createRedoAction(&window, Tr::tr("&Redo"));
    window.registeredActions().add(Actions::Undo, undo)->setShortcuts(QKeySequence::Undo);
    window.registeredActions()
        .add(Actions::Redo, redo)
        ->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu->addActions({undo, redo});
    menu->addSeparator();
    menu.add(Actions::NewPair, Tr::tr("&New pair"), QKeySequence::New, [&window] { window.addPair({}); });
    menu.add(Actions::PastePair, Tr::tr("New pair from two &pasted graphs"), Qt::CTRL | Qt::SHIFT | Qt::Key_V,
             [&window] { window.addPair(QApplication::clipboard()->text()); });
    QAction* tidy = menu.add(Actions::Tidy, Tr::tr("Tid&y PENMAN"), Qt::CTRL | Qt::Key_I,
                             [&bench] { bench.editor.tidyGraphs(); });
    menu->addSeparator();
    QAction* tag = menu.add(Actions::AddTag, Tr::tr("&Tag selected pairs…"), Qt::CTRL | Qt::Key_T, [&window] {
        askForTag(window.bench().document, window.bench().editor, window.pairList().chosenPairs(), true,
                  &window);
    });
    QAction* untag = menu.add(Actions::RemoveTag, Tr::tr("Unta&g selected pairs…"),
                              Qt::CTRL | Qt::SHIFT | Qt::Key_T, [&window] {
                                  askForTag(window.bench().document, window.bench().editor,
                                            window.pairList().chosenPairs(), false, &window);
                              });
    QAction* dispute =
        menu.add(Actions::Dispute, Tr::tr("Mark gold as &disputed, or not"), Qt::CTRL | Qt::Key_D,
                 [&window] { window.bench().editor.toggleDisputed(window.pairList().chosenPairs()); });
    menu.add(Actions::MakeLesson, Tr::tr("Make a &lesson from selected pairs…"), {},
             [&window] { window.teachPage().files().makeFromPairs(window.pairList().chosenPairs()); });
    menu->addSeparator();
    menu.add(Actions::Find, Tr::tr("&Find pairs"), QKeySequence::Find, [&window] { window.findPairs(); });
    // A lesson hides the project, which must not change unseen.
    QObject::connect(&window, &MainWindow::pageChanged, *menu, [=](MainWindow::Page page) {
        for (QAction* action : {undo, redo, tidy, tag, untag, dispute})
            action->setVisible(page != MainWindow::Page::Teach);
    });
}

void fillLanguageMenu(MainWindow& window, QMenu& menu) {
    // Each in its own language, for a user who cannot read the present one.
    const QMap<QString, QString> names{{{}, Tr::tr("As the system")},
                                       {"en", "English"},
                                       {"bn", "বাংলা (ভাষা-মডেলের অনুবাদ)"},
                                       {"de", "Deutsch (von einem Sprachmodell übersetzt)"}};
    auto* group = new QActionGroup(&menu);
    for (const QString& language : QStringList(QString()) + interfaceLanguages()) {
        QAction* action = menu.addAction(names[language], &window, [&window, language] {
            chooseLanguage(language);
            emit window.languageChosen();
        });
        action->setObjectName("language " + language);
        group->addAction(action)->setCheckable(true);
        action->setChecked(language == chosenLanguage());
    }
}

void buildViewMenu(MainWindow& window) {
    MenuBuilder menu(window, Tr::tr("&View"));
    menu.add(Actions::Explore, Tr::tr("&Explore"), Qt::CTRL | Qt::Key_1,
             [&window] { window.showPage(MainWindow::Page::Explore); });
    menu.add(Actions::Evaluate, Tr::tr("E&valuate"), Qt::CTRL | Qt::Key_2,
             [&window] { window.showPage(MainWindow::Page::Evaluate); });
    menu.add(Actions::Partial, Tr::tr("P&artial entailment"), Qt::CTRL | Qt::Key_3,
             [&window] { window.showPage(MainWindow::Page::Partial); });
    menu.add(Actions::Teach, Tr::tr("&Teach"), Qt::CTRL | Qt::Key_4,
             [&window] { window.showPage(MainWindow::Page::Teach); });
    menu->addSeparator();
    menu.add(Actions::PreviousPair, Tr::tr("&Previous pair"), Qt::ALT | Qt::Key_Up,
             [&window] { window.pairList().stepBy(-1); });
    menu.add(Actions::NextPair, Tr::tr("&Next pair"), Qt::ALT | Qt::Key_Down,
             [&window] { window.pairList().stepBy(1); });
    menu->addAction(window.registeredActions()[Actions::Swap]);
    menu->addSeparator();
    menu->addAction(window.registeredActions()[Actions::ShowProblems]);
    QAction* dark = menu.add(Actions::DarkTheme, Tr::tr("&Dark theme"), {}, [] {
        UserSettings().setValue("dark", !theme::isDark(QApplication::palette()));
        applyTheme();
    });
    menu.add(Actions::FullScreen, Tr::tr("&Full screen"), Qt::Key_F11,
             [&window] { window.setWindowState(window.windowState() ^ Qt::WindowFullScreen); });
    fillLanguageMenu(window, *menu->addMenu(Tr::tr("&Language")));
    dark->setCheckable(true);
    dark->setChecked(theme::isDark(QApplication::palette()));
}

void removeDataset(Workbench& bench, QWidget* parent) {
    const QUuid key = bench.selection.dataset().key;
    // Undo brings it back only until the project is closed.
    if (bench.selection.dataset().hasWork() &&
        QMessageBox::question(parent, Tr::tr("Remove data set"),
                              Tr::tr("Remove it together with your edits, tags and imported scores?"),
                              QMessageBox::Yes | QMessageBox::Cancel,
                              QMessageBox::Cancel) != QMessageBox::Yes)
        return;
    bench.document.change(Tr::tr("Remove data set"), [&](Project& project) {
        std::erase_if(project.datasets, [&](const Dataset& dataset) { return dataset.key == key; });
    });
}

void buildDataMenu(MainWindow& window) {
    Workbench& bench = window.bench();
    MenuBuilder menu(window, Tr::tr("&Data"));
    menu.add(Actions::Settings, Tr::tr("Metric &settings…"), Qt::CTRL | Qt::Key_Comma, [&window, &bench] {
        SettingsDialog dialog(bench.document.project().metricSettings, &window);
        if (dialog.exec() == QDialog::Accepted)
            bench.document.setMetricSettings(dialog.settings());
    });
    menu.add(Actions::Models, Tr::tr("&Models and data…"), {}, [&window] { window.showModels(); });
    menu->addSeparator();
    menu.add(Actions::ParseMissing, Tr::tr("Parse missing &graphs"), Qt::CTRL | Qt::Key_G,
             [&bench] { bench.parsing.parseMissing(bench.selection.dataset().key); });
    menu.add(Actions::Parser, Tr::tr("P&arser…"), {},
             [&window, &bench] { askForParser(bench.parsing, &window); });
    menu->addSeparator();
    menu.addForFile(Actions::ImportPredictions, Tr::tr("&Import predictions…"), {},
                    [&window, &bench](const QString& path) { askToImportPredictions(bench, path, &window); });
    menu.add(Actions::ColumnAsScores, Tr::tr("Use a &column as scores…"), {},
             [&window, &bench] { askToUseColumnAsScores(bench, &window); });
    QAction* removeScores = menu.add(Actions::RemovePredictions, Tr::tr("Remove &predictions…"), {},
                                     [&window, &bench] { askToRemovePredictions(bench, &window); });
    menu.add(Actions::LiveModel, Tr::tr("&Your model, live…"), {},
             [&window, &bench] { askForLiveModel(bench.scores, bench.selection, &window); });
    menu->addSeparator();
    menu.add(Actions::Vary, Tr::tr("Make &variations…"), {},
             [&window, &bench] { askToVary(bench, window.pairList().chosenPairs(), &window); });
    menu.addForFile(Actions::Subset, Tr::tr("&Evaluate a subset…"), {}, [&window](const QString& path) {
        evaluateSubset(window.bench(), path, [&window] { window.showPage(MainWindow::Page::Evaluate); });
    });
    QAction* labels = menu.add(Actions::IntegerLabels, Tr::tr("Integer &labels…"), {}, [&window, &bench] {
        askForLabelOrder(bench.document, bench.selection, &window);
    });
    QAction* removeData = menu.add(Actions::RemoveDataset, Tr::tr("&Remove this data set"), {},
                                   [&window, &bench] { removeDataset(bench, &window); });
    const auto enable = [=, &bench] {
        removeScores->setEnabled(!bench.selection.dataset().imports.empty());
        labels->setEnabled(!bench.selection.dataset().corpus->integerLabels.empty());
        removeData->setEnabled(bench.document.project().datasets.size() > 1);
    };
    QObject::connect(&bench.selection, &Selection::columnChanged, &window, enable);
    enable();
}

void buildHelpMenu(MainWindow& window) {
    MenuBuilder menu(window, Tr::tr("&Help"));
    menu.add(Actions::Manual, Tr::tr("&Manual"), QKeySequence::HelpContents,
             [&window] { window.showManual("README.md#manual"); });
    menu.add(Actions::Tour, Tr::tr("Guided &tour"), {}, [&window] { window.showManual("docs/tour.md"); });
    menu.add(Actions::Key, Tr::tr("&How to read the window"), QKeySequence::WhatsThis,
             [&window] { showKey(&window); });
    menu.add(Actions::About, Tr::tr("&About Subsume"), {}, [&window] { showAbout(&window); });
}

} // namespace

void buildMenus(MainWindow& window) {
    buildFileMenu(window);
    buildEditMenu(window);
    buildViewMenu(window);
    buildDataMenu(window);
    buildHelpMenu(window);
}

} // namespace subsume
