#include "app/desktop/panels/problems_panel.h"

#include "widgets/layouts.h"
#include "widgets/theme.h"

#include <QFileInfo>
#include <QListWidget>
#include <QPushButton>
#include <QStyle>

namespace subsume {
namespace {

constexpr int problemDatasetRole = Qt::UserRole;
constexpr int problemPairRole = Qt::UserRole + 1;

} // namespace

ProblemsPanel::ProblemsPanel(const Document& document, Selection& selection, const Notices& notices,
                             QWidget* parent)
    : QDockWidget(parent), m_list(new QListWidget) {
    setObjectName("problemsDock");
    setFeatures(QDockWidget::DockWidgetClosable);
    m_list->setObjectName("problems");
    m_list->setAccessibleName(tr("Problems"));
    m_list->setWordWrap(true);
    m_list->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    auto* dismiss = new QPushButton(tr("Dismiss"));
    auto* dismissAll = new QPushButton(tr("Dismiss all"));
    setWidget(rowOf({{m_list, 1}, columnOf({dismiss, dismissAll, {nullptr, 1}})}));

    connect(dismiss, &QPushButton::clicked, this, [this] {
        delete m_list->takeItem(std::max(0, m_list->currentRow()));
        showCount();
    });
    connect(dismissAll, &QPushButton::clicked, this, [this] {
        m_list->clear();
        showCount();
    });
    const auto jump = [this, &document, &selection](const QListWidgetItem* item) {
        const QUuid dataset = item->data(problemDatasetRole).toUuid();
        if (document.find(dataset) == nullptr || item->data(problemPairRole).toInt() < 0)
            return;
        selection.selectDataset(dataset);
        selection.selectPair(item->data(problemPairRole).toInt());
        emit jumpedToPair();
    };
    connect(m_list, &QListWidget::itemClicked, this, jump);
    connect(m_list, &QListWidget::itemActivated, this, jump);
    connect(&notices, &Notices::problemsFound, this, &ProblemsPanel::add);
    showCount();
}

void ProblemsPanel::add(const Problems& problems, const QUuid& dataset) {
    constexpr std::size_t mostListed = 1000;
    constexpr std::array icons{QStyle::SP_MessageBoxInformation, QStyle::SP_MessageBoxWarning,
                               QStyle::SP_MessageBoxCritical};
    const int first = m_list->count();
    for (const Problem& problem : std::span(problems).first(std::min(problems.size(), mostListed))) {
        Problem shown = problem;
        shown.file = QFileInfo(problem.file).fileName();
        auto* item =
            new QListWidgetItem(style()->standardIcon(icons.at(static_cast<std::size_t>(problem.severity))),
                                shown.toString(), m_list);
        item->setToolTip(theme::plainTooltip(problem.toString()));
        item->setData(problemDatasetRole, dataset);
        item->setData(problemPairRole, problem.pair);
    }
    if (problems.size() > mostListed)
        m_list->addItem(
            tr("And %1 more; subsume-cli check lists them all.").arg(problems.size() - mostListed));
    showCount();
    m_list->scrollToItem(m_list->item(first), QAbstractItemView::PositionAtTop);
}

void ProblemsPanel::showCount() {
    setWindowTitle(tr("Problems and notes (%1)").arg(m_list->count()));
    setVisible(m_list->count() > 0);
}

} // namespace subsume
