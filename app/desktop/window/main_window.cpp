#include "app/desktop/window/main_window.h"

#include "app/desktop/evaluate/evaluate_page.h"
#include "app/desktop/explore/explore_page.h"
#include "app/desktop/models/models_dialog.h"
#include "app/desktop/panels/control_bar.h"
#include "app/desktop/panels/pair_list_panel.h"
#include "app/desktop/panels/problems_panel.h"
#include "app/desktop/panels/rules_panel.h"
#include "app/desktop/panels/status_bar.h"
#include "app/desktop/partial/partial_page.h"
#include "app/desktop/state/language.h"
#include "app/desktop/state/user_settings.h"
#include "app/desktop/teach/lesson_files.h"
#include "app/desktop/teach/teach_page.h"
#include "app/desktop/window/manual.h"
#include "app/desktop/window/menus.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QDropEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSplitter>
#include <QStackedWidget>
#include <QStyle>
#include <QTabBar>
#include <QTabWidget>

namespace subsume {
namespace {

constexpr int narrowList = 290;
constexpr QMargins windowMargins{4, 4, 4, 0};

} // namespace

void applyTheme() {
    const bool dark = UserSettings().value("dark", theme::isDark(QApplication::palette())).toBool();
    // Setting a style again would reset the spacing of the tool bar.
    if (!QApplication::style()->inherits("QProxyStyle"))
        QApplication::setStyle(theme::makeStyle());
    QApplication::setPalette(theme::palette(dark));
}

MainWindow::MainWindow()
    : m_opener(new FileOpener(m_bench, this)),
      m_controls(new ControlBar(m_bench.document, m_bench.scores, m_bench.selection)),
      m_pairList(new PairListPanel(m_bench.document, m_bench.scores, m_bench.selection, m_bench.listing,
                                   m_bench.partial)),
      m_side(new QTabWidget) {
    Exports exports;
    m_explore = new ExplorePage(m_bench, exports);
    auto* evaluate = new EvaluatePage(m_bench, exports);
    auto* partial = new PartialPage(m_bench, exports);
    m_teach = new TeachPage(m_bench);
    auto* pages = new QStackedWidget;
    for (QWidget* page :
         std::initializer_list<QWidget*>{m_explore, evaluate, partial, m_teach}) // As Page lists them.
        pages->addWidget(page);
    auto* columns = new QSplitter;
    columns->setObjectName("windowColumns");
    columns->setContentsMargins(windowMargins);
    m_side->setObjectName("side");
    m_side->setDocumentMode(true);
    m_side->tabBar()->setDrawBase(false);
    m_side->addTab(m_pairList, tr("P&airs"));
    m_side->addTab(new RulesPanel(m_bench.document, m_bench.scores, m_bench.evaluator), tr("Cover's r&ules"));
    columns->addWidget(m_side);
    columns->addWidget(pages);
    columns->setStretchFactor(1, 1);
    columns->setSizes({narrowList, 1070});
    auto* problems = new ProblemsPanel(m_bench.document, m_bench.selection, m_bench.notices, this);
    m_problems = problems;

    addToolBar(m_controls);
    setCentralWidget(columns);
    addDockWidget(Qt::BottomDockWidgetArea, problems);
    setStatusBar(new StatusBar(m_bench.scores, m_bench.saver, m_bench.jobs, m_bench.notices));
    setAcceptDrops(true);
    m_exporter = new Exporter(
        m_bench, std::move(exports), [evaluate] { return evaluate->focus(); }, this);
    m_actions.add(Actions::Swap, m_controls->swapAction());
    m_actions.add(Actions::ShowProblems, problems->toggleViewAction());
    buildMenus(*this);
    // A hidden menu bar takes its shortcuts with it.
    for (const Actions::Id id :
         {Actions::FullScreen, Actions::Quit, Actions::Explore, Actions::Evaluate, Actions::Partial})
        addAction(m_actions[id]);

    connect(m_controls->pages(), &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    // A stack is as wide as its widest page, which would take the list's room on a small screen.
    const auto fitPages = [pages] {
        for (int page = 0; page < pages->count(); ++page)
            pages->widget(page)->setSizePolicy(page == pages->currentIndex() ? QSizePolicy::Preferred
                                                                             : QSizePolicy::Ignored,
                                               QSizePolicy::Preferred);
    };
    fitPages();
    connect(pages, &QStackedWidget::currentChanged, m_side, [=, this] {
        fitPages();
        // Partial's digit keys would otherwise be typed into the field for a name.
        const bool focusesList = m_side->isHidden() || pages->currentWidget() == partial;
        m_side->setVisible(pages->currentWidget() != m_teach);
        m_pairList->setShowsClasses(pages->currentWidget() == partial);
        if (focusesList)
            m_pairList->setFocus();
        emit pageChanged(static_cast<Page>(pages->currentIndex()));
    });
    connect(m_opener, &FileOpener::lessonChosen, &m_teach->files(), &LessonFiles::open);
    connect(&m_teach->files(), &LessonFiles::opened, this, [this](const QString& path) {
        m_opener->remember(path);
        showPage(Page::Teach);
    });
    connect(m_opener, &FileOpener::answersChosen, this, [this](const QString& folder) {
        showPage(Page::Teach);
        m_teach->markFolder(folder);
    });
    connect(this, &MainWindow::pageChanged, this, &MainWindow::fitToSlides);
    connect(m_explore, &ExplorePage::wantsToSaveFigure, this,
            [this] { m_exporter->askToSaveFigure("pair"); });
    connect(problems, &ProblemsPanel::jumpedToPair, this, [this] { showPage(Page::Explore); });
    connect(evaluate, &EvaluatePage::wantsCorpus, m_actions[Actions::Open], &QAction::trigger);
    connect(evaluate, &EvaluatePage::wantsVariations, m_actions[Actions::Vary], &QAction::trigger);
    connect(evaluate, &EvaluatePage::wantsWideList, m_pairList, &PairListPanel::setWide);
    connect(m_pairList, &PairListPanel::wantsParsing, m_actions[Actions::ParseMissing], &QAction::trigger);
    connect(m_pairList, &PairListPanel::widthChosen, columns, [columns](bool isWide) {
        const int width = isWide ? columns->width() * 2 / 5 : narrowList;
        columns->setSizes({width, columns->width() - width});
    });
    connect(partial, &PartialPage::wantsPosts, m_actions[Actions::PairPosts], &QAction::trigger);
    connect(partial, &PartialPage::wantsExamples, m_actions[Actions::OpenPartialExamples], &QAction::trigger);
    connect(m_pairList, &PairListPanel::pairActivated, this, [this] { showPage(Page::Explore); });
    connect(&m_bench.saver, &Autosaver::stateChanged, this, &MainWindow::showTitle);
    connect(&m_bench.selection, &Selection::datasetChanged, this, &MainWindow::showTitle);
    showTitle();
    restoreLayout();
    m_pairList->setFocus();
}

MainWindow::~MainWindow() {
    // The panels refer to the workbench, which as a member would otherwise go before them.
    disconnect(&m_bench.saver, nullptr, this, nullptr);
    while (auto* panel = findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly))
        delete panel;
}

void MainWindow::showPage(Page page) {
    m_controls->pages()->setCurrentIndex(static_cast<int>(page));
}

void MainWindow::addPair(const QString& pasted) {
    m_bench.editor.addPair(pasted.toStdString());
    showPage(Page::Explore);
    m_explore->focusPremise();
}

void MainWindow::composeFigure() {
    showPage(Page::Explore);
    m_explore->composeFigure();
}

void MainWindow::findPairs() {
    m_side->setCurrentWidget(m_pairList);
    m_pairList->focusSearch();
}

void MainWindow::showModels() {
    if (m_models == nullptr) {
        m_models = new ModelsDialog(this);
        connect(m_models, &ModelsDialog::modelsChanged, &m_bench.scores, &Scoreboard::restart);
        connect(m_models, &ModelsDialog::dataChanged, m_explore, &ExplorePage::loadFrames);
        connect(m_models, &ModelsDialog::openCorpusRequested, this, [this](const QString& path) {
            m_opener->open(path);
            showPage(Page::Evaluate);
        });
    }
    m_models->show();
    m_models->activateWindow();
}

void MainWindow::showManual(const QString& page) {
    if (m_manual == nullptr)
        m_manual = new Manual(this);
    m_manual->showPage(page);
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::WindowStateChange)
        fitToSlides();
    QMainWindow::changeEvent(event);
}

void MainWindow::fitToSlides() {
    const bool isBare =
        isFullScreen() && static_cast<Page>(m_controls->pages()->currentIndex()) == Page::Teach;
    if (isBare == !m_hiddenForSlides.isEmpty())
        return;
    if (isBare)
        for (QWidget* part : QWidgetList{menuBar(), m_controls, statusBar(), m_problems})
            if (!part->isHidden())
                m_hiddenForSlides << part;
    for (QWidget* part : isBare ? m_hiddenForSlides : std::exchange(m_hiddenForSlides, {}))
        part->setHidden(isBare);
    centralWidget()->setContentsMargins(isBare ? QMargins() : windowMargins);
    m_teach->setBare(isBare);
}

void MainWindow::showTitle() {
    const QString path = m_bench.saver.path();
    setWindowTitle(
        tr("%1 – Subsume")
            .arg(path.isEmpty() ? m_bench.selection.dataset().name() : QFileInfo(path).fileName()));
}

void MainWindow::restoreLayout() {
    const UserSettings settings;
    if (!restoreGeometry(settings.value("layout/window").toByteArray())) {
        resize(QSize(1366, 768).boundedTo(screen()->availableSize()));
        // With its title bar it would reach past a small screen.
        if (height() + 40 > screen()->availableSize().height())
            setWindowState(Qt::WindowMaximized);
    }
    for (QSplitter* splitter : findChildren<QSplitter*>())
        splitter->restoreState(settings.value("layout/" + splitter->objectName()).toByteArray());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(m_teach->finishEditing() && m_opener->releaseProject());
    if (!event->isAccepted())
        return;
    m_bench.saver.stop();
    m_bench.jobs.cancelAll();
    saveLayout();
}

std::unique_ptr<MainWindow> MainWindow::translated() {
    m_opener->finishExports();
    m_bench.rememberView();
    if (!m_teach->finishEditing() || !m_bench.saver.flush())
        return nullptr;
    saveLayout();
    applyLanguage();
    auto next = std::make_unique<MainWindow>();
    m_bench.saver.stop();
    m_bench.jobs.cancelAll();
    next->bench().open(m_bench.document.project(), m_bench.saver.release());
    next->m_teach->continueFrom(*m_teach);
    next->showPage(static_cast<Page>(m_controls->pages()->currentIndex()));
    next->show();
    hide();
    return next;
}

void MainWindow::saveLayout() const {
    UserSettings settings;
    settings.setValue("layout/window", saveGeometry());
    for (const QSplitter* splitter : findChildren<QSplitter*>())
        settings.setValue("layout/" + splitter->objectName(), splitter->saveState());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->hasUrls() && event->mimeData()->urls().front().isLocalFile());
}

void MainWindow::dropEvent(QDropEvent* event) {
    // A table dropped together with its graph files is opened once: the same lane serves all three.
    for (const QUrl& url : event->mimeData()->urls())
        if (url.isLocalFile())
            m_opener->open(url.toLocalFile());
}

} // namespace subsume
