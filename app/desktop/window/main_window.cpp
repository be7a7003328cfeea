#include "app/desktop/window/main_window.h"

#include "app/desktop/evaluate/evaluate_page.h"
#include "app/desktop/explore/explore_page.h"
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
#include "app/desktop/window/menus.h"
#include "widgets/theme.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QStyle>
#include <QTabBar>
#include <QTabWidget>

namespace subsume {

void applyTheme() {
    const bool dark = UserSettings().value("dark", theme::isDark(QApplication::palette())).toBool();
    // Setting a style again would reset the spacing of the tool bar.
    if (!QApplication::style()->inherits("QProxyStyle"))
        QApplication::setStyle(theme::makeStyle());
    QApplication::setPalette(theme::palette(dark));
}

MainWindow::MainWindow()
    : m_opener(new FileOpener(m_bench, this)),
      m_controls(new ControlBar(m_bench)),
      m_pairList(new PairListPanel(m_bench)) {
    auto* evaluate = new EvaluatePage(m_bench);
    auto* pages = new QStackedWidget;
    pages->addWidget(new ExplorePage(m_bench));
    pages->addWidget(evaluate);
    auto* partial = new PartialPage(m_bench);
    pages->addWidget(partial);
    auto* teach = new TeachPage(m_bench);
    pages->addWidget(teach);
    auto* columns = new QSplitter;
    columns->setObjectName("windowColumns");
    columns->setContentsMargins(4, 4, 4, 0);
    auto* side = new QTabWidget;
    side->setObjectName("side");
    side->setDocumentMode(true);
    side->tabBar()->setDrawBase(false);
    side->addTab(m_pairList, tr("P&airs"));
    side->addTab(new RulesPanel(m_bench), tr("Cover's r&ules"));
    columns->addWidget(side);
    columns->addWidget(pages);
    columns->setStretchFactor(1, 1);
    columns->setSizes({330, 1030});
    auto* problems = new ProblemsPanel(m_bench, this);

    addToolBar(m_controls);
    setCentralWidget(columns);
    addDockWidget(Qt::BottomDockWidgetArea, problems);
    setStatusBar(new StatusBar(m_bench));
    setAcceptDrops(true);
    m_exporter = new Exporter(m_bench, this);
    buildMenus(*this);

    connect(m_controls->pages(), &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    connect(pages, &QStackedWidget::currentChanged, side, [=, this] {
        // Partial's digit keys would otherwise be typed into the field for a name.
        const bool focusesList = side->isHidden() || pages->currentWidget() == partial;
        side->setVisible(pages->currentWidget() != teach);
        if (focusesList)
            findChild<QWidget*>("pairs")->setFocus();
        emit pageChanged(static_cast<Page>(pages->currentIndex()));
    });
    connect(m_opener, &FileOpener::lessonChosen, &teach->files(), &LessonFiles::open);
    connect(&teach->files(), &LessonFiles::lessonRead, this,
            [this](const lessons::Lesson&, const QString& path) {
                m_opener->remember(path);
                showPage(Page::Teach);
            });
    connect(problems, &ProblemsPanel::jumpedToPair, this, [this] { showPage(Page::Explore); });
    connect(evaluate, &EvaluatePage::wantsCorpus, findChild<QAction*>("open"), &QAction::trigger);
    connect(partial, &PartialPage::wantsPosts, findChild<QAction*>("pairPosts"), &QAction::trigger);
    connect(partial, &PartialPage::wantsExamples, findChild<QAction*>("openPartialExamples"),
            &QAction::trigger);
    connect(findChild<QAbstractItemView*>("pairs"), &QAbstractItemView::activated, this,
            [this] { showPage(Page::Explore); });
    connect(&m_bench.saver, &Autosaver::stateChanged, this, &MainWindow::showTitle);
    connect(&m_bench.selection, &Selection::datasetChanged, this, &MainWindow::showTitle);
    showTitle();
    restoreLayout();
    findChild<QWidget*>("pairs")->setFocus();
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
    event->setAccepted(m_opener->releaseProject());
    if (!event->isAccepted())
        return;
    m_bench.saver.stop();
    m_bench.jobs.cancelAll();
    saveLayout();
}

std::unique_ptr<MainWindow> MainWindow::translated() {
    m_opener->finishExports();
    m_bench.rememberView();
    if (!m_bench.saver.flush())
        return nullptr;
    saveLayout();
    applyLanguage();
    auto next = std::make_unique<MainWindow>();
    m_bench.saver.stop();
    m_bench.jobs.cancelAll();
    next->bench().open(m_bench.document.project(), m_bench.saver.release());
    next->findChild<TeachPage*>()->continueFrom(*findChild<TeachPage*>());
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
