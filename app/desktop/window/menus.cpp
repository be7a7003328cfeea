#include "app/desktop/window/menus.h"

#include "app/desktop/dialogs/file_dialogs.h"
#include "app/desktop/dialogs/label_order_dialog.h"
#include "app/desktop/dialogs/parser_dialog.h"
#include "app/desktop/dialogs/prediction_dialogs.h"
#include "app/desktop/dialogs/settings_dialog.h"
#include "app/desktop/dialogs/tag_dialog.h"
#include "app/desktop/evaluate/subset.h"
#include "app/desktop/explore/explore_page.h"
#include "app/desktop/models/models_dialog.h"
#include "app/desktop/panels/control_bar.h"
#include "app/desktop/panels/pair_list_panel.h"
#include "app/desktop/partial/partial_dialogs.h"
#include "app/desktop/state/examples.h"
#include "app/desktop/state/language.h"
#include "app/desktop/state/pair_edits.h"
#include "app/desktop/state/user_settings.h"
#include "app/desktop/teach/lesson_files.h"
#include "app/desktop/window/help.h"
#include "app/desktop/window/main_window.h"
#include "app/desktop/window/manual.h"
#include "core/support/messages.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QDockWidget>
#include <QFileInfo>
#include <QMenuBar>
#include <QMessageBox>
#include <QTabWidget>

namespace subsume {
namespace {

class MenuBuilder {
public:
    MenuBuilder(MainWindow& window, const QString& title)
        : m_window(window), m_menu(window.menuBar()->addMenu(title)) {}

    QAction* add(const QString& name, const QString& text, const QKeySequence& keys,
                 const std::function<void()>& act) {
        QAction* action = m_menu->addAction(text, keys, &m_window, act);
        action->setObjectName(name);
        return action;
    }

    /// An action that asks for a file first.
    void addForFile(const QString& name, const QString& text, const QKeySequence& keys,
                    const std::function<void(const QString&)>& act) {
        add(name, text, keys, [&window = m_window, title = QString(text).remove(u'&').remove(u'…'), act] {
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
    menu.add("newProject", Tr::tr("&New project"), Qt::CTRL | Qt::SHIFT | Qt::Key_N,
             [&opener] { opener.startAfresh(); });
    menu.addForFile("open", Tr::tr("&Open corpus, project or lesson…"), QKeySequence::Open,
                    [&opener](const QString& path) { opener.open(path); });
    menu.addForFile("openWithColumns", Tr::tr("Open a table, &choosing its columns…"), {},
                    [&opener](const QString& path) { opener.chooseColumns(CorpusSource::around(path)); });
    menu.add("openGraphs", Tr::tr("Open two &PENMAN files…"), {}, [&window, &opener] {
        const QString premises = askForInputFile(&window, Tr::tr("First, the premises"));
        if (const QString hypotheses =
                premises.isEmpty() ? QString() : askForInputFile(&window, Tr::tr("Now, the hypotheses"));
            !hypotheses.isEmpty())
            opener.openCorpus({{}, {premises, hypotheses}});
    });
    menu.addForFile("pairPosts", Tr::tr("&Make pairs from posts…"), {}, [&window](const QString& path) {
        askToPairPosts(window.bench(), path, &window);
        window.showPage(MainWindow::Page::Partial);
    });
    menu.add("openPartialExamples", Tr::tr("Open the examples of par&tial entailment"), {}, [&window] {
        window.bench().addDataset(partialExamples());
        window.showPage(MainWindow::Page::Partial);
    });
    QMenu* recent = menu->addMenu(Tr::tr("Open &recent"));
    QObject::connect(*menu, &QMenu::aboutToShow, recent,
                     [recent, &opener] { listRecentFiles(*recent, opener); });
    menu->addSeparator();
    menu.add("save", Tr::tr("&Save project"), QKeySequence::Save, [&opener] { opener.save(); });
    menu.add("saveAs", Tr::tr("Save project &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
             [&opener] { opener.saveAs(); });
    window.exporter().fillMenu(*menu->addMenu(Tr::tr("&Export")));
    menu->addSeparator();
    menu.add("quit", Tr::tr("&Quit"), Qt::CTRL | Qt::Key_Q, [&window] { window.close(); });
}

void buildEditMenu(MainWindow& window) {
    Workbench& bench = window.bench();
    MenuBuilder menu(window, Tr::tr("&Edit"));
    QAction* undo = bench.document.undoStack().createUndoAction(&window, Tr::tr("&Undo"));
    QAction* redo = bench.document.undoStack().createRedoAction(&window, Tr::tr("&Redo"));
    undo->setObjectName("undo");
    undo->setShortcuts(QKeySequence::Undo);
    redo->setObjectName("redo");
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu->addActions({undo, redo});
    menu->addSeparator();
    const auto addPair = [&window](const QString& pasted) {
        edits::addPair(window.bench(), pasted.toStdString());
        window.showPage(MainWindow::Page::Explore);
        window.findChild<QWidget*>("premiseSentence")->setFocus();
    };
    menu.add("newPair", Tr::tr("&New pair"), QKeySequence::New, [addPair] { addPair({}); });
    menu.add("pastePair", Tr::tr("New pair from two &pasted graphs"), Qt::CTRL | Qt::SHIFT | Qt::Key_V,
             [addPair] { addPair(QApplication::clipboard()->text()); });
    QAction* tidy = menu.add("tidy", Tr::tr("Tid&y PENMAN"), Qt::CTRL | Qt::Key_I,
                             [&bench] { edits::tidyGraphs(bench); });
    menu->addSeparator();
    QAction* tag = menu.add("addTag", Tr::tr("&Tag selected pairs…"), Qt::CTRL | Qt::Key_T, [&window] {
        askForTag(window.bench(), window.pairList().chosenPairs(), true, &window);
    });
    QAction* untag =
        menu.add("removeTag", Tr::tr("Unta&g selected pairs…"), Qt::CTRL | Qt::SHIFT | Qt::Key_T,
                 [&window] { askForTag(window.bench(), window.pairList().chosenPairs(), false, &window); });
    QAction* dispute =
        menu.add("dispute", Tr::tr("Mark gold as &disputed, or not"), Qt::CTRL | Qt::Key_D,
                 [&window] { edits::toggleDisputed(window.bench(), window.pairList().chosenPairs()); });
    menu.add("makeLesson", Tr::tr("Make a &lesson from selected pairs…"), {},
             [&window] { window.findChild<LessonFiles*>()->makeFromPairs(window.pairList().chosenPairs()); });
    menu->addSeparator();
    menu.add("find", Tr::tr("&Find pairs"), QKeySequence::Find, [&window] {
        window.findChild<QTabWidget*>("side")->setCurrentWidget(&window.pairList());
        window.pairList().focusSearch();
    });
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
    menu.add("explore", Tr::tr("&Explore"), Qt::CTRL | Qt::Key_1,
             [&window] { window.showPage(MainWindow::Page::Explore); });
    menu.add("evaluate", Tr::tr("E&valuate"), Qt::CTRL | Qt::Key_2,
             [&window] { window.showPage(MainWindow::Page::Evaluate); });
    menu.add("partial", Tr::tr("P&artial entailment"), Qt::CTRL | Qt::Key_3,
             [&window] { window.showPage(MainWindow::Page::Partial); });
    menu.add("teach", Tr::tr("&Teach"), Qt::CTRL | Qt::Key_4,
             [&window] { window.showPage(MainWindow::Page::Teach); });
    menu->addSeparator();
    menu.add("previousPair", Tr::tr("&Previous pair"), Qt::ALT | Qt::Key_Up,
             [&window] { window.pairList().stepBy(-1); });
    menu.add("nextPair", Tr::tr("&Next pair"), Qt::ALT | Qt::Key_Down,
             [&window] { window.pairList().stepBy(1); });
    menu->addAction(window.findChild<ControlBar*>()->swapAction());
    menu->addSeparator();
    menu->addAction(window.findChild<QDockWidget*>()->toggleViewAction());
    QAction* dark = menu.add("darkTheme", Tr::tr("&Dark theme"), {}, [] {
        UserSettings().setValue("dark", !theme::isDark(QApplication::palette()));
        applyTheme();
    });
    menu.add("fullScreen", Tr::tr("&Full screen"), Qt::Key_F11,
             [&window] { window.setWindowState(window.windowState() ^ Qt::WindowFullScreen); });
    fillLanguageMenu(window, *menu->addMenu(Tr::tr("&Language")));
    dark->setCheckable(true);
    dark->setChecked(theme::isDark(QApplication::palette()));
}

/// Not modal, so that work goes on during a long download.
void showModelsDialog(MainWindow& window) {
    auto* dialog = window.findChild<ModelsDialog*>();
    if (dialog == nullptr) {
        dialog = new ModelsDialog(&window);
        QObject::connect(dialog, &ModelsDialog::modelsChanged, &window.bench().scores, &Scoreboard::restart);
        QObject::connect(dialog, &ModelsDialog::dataChanged, window.findChild<ExplorePage*>(),
                         &ExplorePage::loadFrames);
        QObject::connect(dialog, &ModelsDialog::openCorpusRequested, &window, [&window](const QString& path) {
            window.opener().open(path);
            window.showPage(MainWindow::Page::Evaluate);
        });
    }
    dialog->show();
    dialog->activateWindow();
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
    menu.add("settings", Tr::tr("Metric &settings…"), Qt::CTRL | Qt::Key_Comma, [&window, &bench] {
        SettingsDialog dialog(bench.document.project().metricSettings, &window);
        if (dialog.exec() == QDialog::Accepted)
            bench.document.setMetricSettings(dialog.settings());
    });
    menu.add("models", Tr::tr("&Models and data…"), {}, [&window] { showModelsDialog(window); });
    menu->addSeparator();
    menu.add("parseMissing", Tr::tr("Parse missing &graphs"), Qt::CTRL | Qt::Key_G,
             [&bench] { bench.parsing.parseMissing(bench.selection.dataset().key); });
    menu.add("parser", Tr::tr("P&arser…"), {}, [&window, &bench] { askForParser(bench.parsing, &window); });
    menu->addSeparator();
    menu.addForFile("importPredictions", Tr::tr("&Import predictions…"), {},
                    [&window, &bench](const QString& path) { askToImportPredictions(bench, path, &window); });
    menu.add("columnAsScores", Tr::tr("Use a &column as scores…"), {},
             [&window, &bench] { askToUseColumnAsScores(bench, &window); });
    QAction* removeScores = menu.add("removePredictions", Tr::tr("Remove &predictions…"), {},
                                     [&window, &bench] { askToRemovePredictions(bench, &window); });
    menu->addSeparator();
    menu.addForFile("subset", Tr::tr("&Evaluate a subset…"), {}, [&window](const QString& path) {
        evaluateSubset(window.bench(), path, [&window] { window.showPage(MainWindow::Page::Evaluate); });
    });
    QAction* labels = menu.add("labelOrder", Tr::tr("Integer &labels…"), {},
                               [&window, &bench] { askForLabelOrder(bench, &window); });
    QAction* removeData = menu.add("removeDataset", Tr::tr("&Remove this data set"), {},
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
    const auto showManual = [&window](const QString& page) {
        auto* manual = window.findChild<Manual*>();
        (manual != nullptr ? manual : new Manual(&window))->showPage(page);
    };
    menu.add("manual", Tr::tr("&Manual"), QKeySequence::HelpContents,
             [showManual] { showManual("README.md#manual"); });
    menu.add("tour", Tr::tr("Guided &tour"), {}, [showManual] { showManual("docs/tour.md"); });
    menu.add("key", Tr::tr("&How to read the window"), QKeySequence::WhatsThis,
             [&window] { showKey(&window); });
    menu.add("about", Tr::tr("&About Subsume"), {}, [&window] { showAbout(&window); });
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
