#include "app/desktop/evaluate/analysis_tab.h"

#include "widgets/layouts.h"
#include "widgets/tables/grid_view.h"
#include "widgets/theme.h"

#include <QLabel>
#include <QPushButton>

namespace subsume {

AnalysisTab::AnalysisTab(const Sources& sources, const QString& name, Analyse analyse,
                         const QString& activity)
    : m_sources(sources),
      m_analyse(analyse),
      m_activity(activity),
      m_again(new QPushButton(tr("Start again"))),
      m_title(theme::plainLabel()),
      m_table(new GridView) {
    m_table->setObjectName(name);
    m_title->setObjectName(name + "Title");
    fillWith(this, {rowOf({{m_title, 1}, m_again}), {m_table, 1}});
    m_again->setObjectName(name + "Again");
    m_again->hide();
    layout()->setContentsMargins(4, 4, 4, 4);
    connect(&sources.evaluator, &Evaluator::evaluated, this, &AnalysisTab::followEvaluation);
    connect(m_again, &QPushButton::clicked, this, &AnalysisTab::refresh);
    connect(&sources.jobs, &Jobs::aboutToCancel, this, [this] {
        if (m_activity.isEmpty() || !m_sources.jobs.isRunning(lane()))
            return;
        m_analysis = {};
        m_table->setGrid({});
        m_title->setText(tr("Stopped."));
        m_again->show();
    });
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
        if (std::optional<OpenedList> list = m_analysis.pairsAt(row, column)) {
            m_sources.listing.open(std::move(list));
            emit listOpened();
        }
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

std::function<Analysis(const Work&)> AnalysisTab::task(const Focus& focus) const {
    return [analyse = m_analyse, input = *m_sources.evaluator.current(),
            gold = m_sources.evaluator.currentResult().gold,
            focus](const Work& work) { return analyse(input, gold, focus, work); };
}

void AnalysisTab::followEvaluation() {
    // While scores keep arriving, long work is left to finish, or it never would.
    if (!m_activity.isEmpty() && m_sources.jobs.isRunning(lane()) && m_started == selection().dataset().key)
        m_isOutdated = true;
    else if (m_again->isHidden() || m_started != selection().dataset().key)
        refresh();
}

void AnalysisTab::refresh() {
    m_isOutdated = false;
    m_again->hide();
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
    m_started = selection().dataset().key;
    m_sources.jobs.start(
        lane(), m_activity, task(focus), [this, key = selection().dataset().key](Analysis analysis) {
            m_analysis = std::move(analysis);
            m_dataset = key;
            const QString advice = m_analysis.grid.rows.empty() ? adviceIfEmpty() : QString();
            m_title->setText(advice.isEmpty() ? m_analysis.grid.title : advice);
            m_table->setGrid(m_analysis.grid);
            emit analysed();
            if (m_isOutdated)
                refresh();
        });
}

} // namespace subsume
