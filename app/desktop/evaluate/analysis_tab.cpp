#include "app/desktop/evaluate/analysis_tab.h"

#include "widgets/layouts.h"
#include "widgets/tables/grid_view.h"
#include "widgets/theme.h"

#include <QLabel>

namespace subsume {

AnalysisTab::AnalysisTab(const Sources& sources, const QString& name, Analyse analyse)
    : m_sources(sources), m_analyse(analyse), m_title(theme::plainLabel()), m_table(new GridView) {
    m_table->setObjectName(name);
    m_title->setObjectName(name + "Title");
    fillWith(this, {m_title, {m_table, 1}});
    layout()->setContentsMargins(4, 4, 4, 4);
    connect(&sources.evaluator, &Evaluator::evaluated, this, &AnalysisTab::refresh);
    const auto followSlider = [this] {
        if (followsSliders())
            refresh();
    };
    connect(&sources.scores, &Scoreboard::alphaChanged, this, followSlider);
    connect(&sources.selection, &Selection::columnChanged, this, &AnalysisTab::refresh);
    connect(&sources.selection, &Selection::thresholdChanged, this, followSlider);
    connect(m_table, &GridView::opened, this, [this](int row, int column) {
        if (!m_analysis.pairsAt || m_dataset != selection().dataset().key)
            return;
        if (std::optional<OpenedList> list = m_analysis.pairsAt(row, column))
            m_sources.listing.open(std::move(list));
    });
}

Focus AnalysisTab::commonFocus() const {
    return {.column = selection().columnName(),
            .thresholds = selection().chosenThresholds(),
            .scorer = m_sources.scores.scorer()};
}

void AnalysisTab::addControls(QWidget* controls) {
    static_cast<QBoxLayout*>(layout())->insertWidget(0, controls);
}

void AnalysisTab::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void AnalysisTab::hideEvent(QHideEvent* /*event*/) {
    m_sources.jobs.cancel(lane());
}

QString AnalysisTab::lane() const {
    return "analysis " + m_table->objectName();
}

void AnalysisTab::refresh() {
    if (m_dataset != selection().dataset().key) {
        m_analysis = {};
        m_title->clear();
        m_table->setGrid({});
    }
    if (!isVisible() || m_sources.evaluator.ranking(selection().columnName()) == nullptr)
        return;
    if (m_analysis.grid.rows.empty())
        m_title->setText(tr("Working…"));
    Focus focus = commonFocus();
    addChoices(focus);
    m_sources.jobs.start(
        lane(), {},
        [analyse = m_analyse, input = *m_sources.evaluator.current(),
         gold = m_sources.evaluator.currentResult().gold,
         focus](const Work& work) { return analyse(input, gold, focus, work); },
        [this, key = selection().dataset().key](Analysis analysis) {
            m_analysis = std::move(analysis);
            m_dataset = key;
            const QString advice = m_analysis.grid.rows.empty() ? adviceIfEmpty() : QString();
            m_title->setText(advice.isEmpty() ? m_analysis.grid.title : advice);
            m_table->setGrid(m_analysis.grid);
        });
}

} // namespace subsume
