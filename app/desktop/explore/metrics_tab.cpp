#include "app/desktop/explore/metrics_tab.h"

#include "core/metrics/hybrid.h"
#include "core/support/messages.h"
#include "widgets/layouts.h"
#include "widgets/tables/ledger_view.h"
#include "widgets/tables/score_bars.h"
#include "widgets/theme.h"

#include <QLabel>

namespace subsume {

MetricsTab::MetricsTab(const Scoreboard& scores, Selection& selection, const PairScores& values,
                       QWidget* parent)
    : QWidget(parent),
      m_scores(scores),
      m_selection(selection),
      m_values(values),
      m_heading(theme::plainLabel()),
      m_provenance(theme::plainLabel()),
      m_ledger(new LedgerView),
      m_bars(new ScoreBars) {
    m_heading->setObjectName("reasonsOf");
    m_heading->setFont(theme::bold(font()));
    m_provenance->setObjectName("provenance");
    fillWith(this, {{m_bars, 1}, {columnOf({m_heading, m_provenance, {m_ledger, 1}}), 1}},
             QBoxLayout::LeftToRight);
    connect(m_bars, &ScoreBars::chosen, &selection, &Selection::selectColumn);
    connect(&values, &PairScores::changed, this, &MetricsTab::showScores);
}

void MetricsTab::showScores() {
    const std::shared_ptr<const ExplainedPair>& explained = m_values.explained();
    if (!explained)
        return;
    const Explanation& explanation = explained->explanation;
    if (std::exchange(m_listed, explained).lock() != explained)
        m_ledger->setRows(explanation.ledger);
    const QString name = explained->metric.name();
    const QString score = QString::number(explanation.score, 'f', 3);
    m_heading->setText(!hasValue(explained->status) ? QString()
                       : name == m_selection.columnName()
                           ? tr("How %1 comes to %2:").arg(name, score)
                           : tr("For comparison, %1 gives %2, for these reasons:")
                                 .arg(name, explanation.verdict
                                                ? score + " (" + labelName(explanation.verdict) + u')'
                                                : score));
    m_provenance->setText(explained->provenance);
    m_provenance->setVisible(!explained->provenance.isEmpty());

    std::vector<ScoreBar> bars;
    for (const QString& column : m_scores.columnNames(m_selection.dataset().key)) {
        const std::optional<MetricId> metric = findMetric(column);
        if (metric && metric->family->hasDirections && metric->direction != explained->metric.direction)
            continue;
        const PairScores::Value bar = m_values.valueOf(column);
        const QString meaning = metric                 ? metric->summary()
                                : column == hybridName ? m_values.hybridFormula()
                                                       : tr("Imported scores");
        bars.push_back({column, hasValue(bar.status) ? std::optional(bar.score) : std::nullopt,
                        (meaning + u'\n' + describeStatus(bar.status)).trimmed(),
                        metric ? fill("%1 (%2)", metric->family->title(), column) : column});
    }
    m_bars->setBars(bars, m_selection.columnName());
}

} // namespace subsume
