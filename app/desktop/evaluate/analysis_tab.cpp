#include "app/desktop/evaluate/analysis_tab.h"

#include "core/metrics/hybrid.h"
#include "widgets/layouts.h"
#include "widgets/tables/grid_view.h"
#include "widgets/theme.h"

#include <QLabel>

namespace subsume {

AnalysisTab::AnalysisTab(Workbench& bench, const QString& name, QWidget* parent)
    : QWidget(parent), m_bench(bench), m_title(theme::plainLabel()), m_table(new GridView) {
    m_table->setObjectName(name);
    m_title->setObjectName(name + "Title");
    fillWith(this, {m_title, {m_table, 1}});
    layout()->setContentsMargins(4, 4, 4, 4);
    connect(&bench.evaluator, &Evaluator::evaluated, this, &AnalysisTab::refresh);
    const auto followSlider = [this] {
        if (followsSliders())
            refresh();
    };
    connect(&bench.scores, &Scoreboard::alphaChanged, this, followSlider);
    connect(&bench.selection, &Selection::columnChanged, this, &AnalysisTab::refresh);
    connect(&bench.selection, &Selection::thresholdChanged, this, followSlider);
    connect(m_table, &GridView::opened, this, [this](int row, int column) {
        if (!m_analysis.pairsAt || m_dataset != m_bench.selection.dataset().key)
            return;
        if (std::optional<OpenedList> list = m_analysis.pairsAt(row, column))
            m_bench.listing.open(std::move(list));
    });
}

void AnalysisTab::addControls(QWidget* controls) {
    static_cast<QBoxLayout*>(layout())->insertWidget(0, controls);
}

void AnalysisTab::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void AnalysisTab::hideEvent(QHideEvent* /*event*/) {
    m_bench.jobs.cancel(lane());
}

QString AnalysisTab::lane() const {
    return "analysis " + m_table->objectName();
}

void AnalysisTab::refresh() {
    if (m_dataset != m_bench.selection.dataset().key) {
        m_analysis = {};
        m_title->clear();
        m_table->setGrid({});
    }
    if (!isVisible() || m_bench.evaluator.ranking(m_bench.selection.columnName()) == nullptr)
        return;
    if (m_analysis.grid.rows.empty())
        m_title->setText(tr("Working…"));
    m_bench.jobs.start(lane(), {}, task(), [this, key = m_bench.selection.dataset().key](Analysis analysis) {
        m_analysis = std::move(analysis);
        m_dataset = key;
        m_title->setText(m_analysis.grid.title);
        m_table->setGrid(m_analysis.grid);
    });
}

} // namespace subsume
